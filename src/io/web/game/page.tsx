import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameSource } from '../../../app/game-source.js';
import type { Start } from '../../../machines/plan.js';
import { Button } from '../../../statechart/page/button.js';
import { Workspace } from '../../../statechart/page/edit/workspace.js';
import type { TimedFrame } from '../../../statechart/page/engine/api.js';
import { useModel } from '../../../statechart/page/hooks.js';
import { Clock } from '../../../statechart/page/run/controls.js';
import { RunPage } from '../../../statechart/page/run/page.js';
import type { MachineSource } from '../../../statechart/page-contents.js';
import type { Frame } from '../../../statechart/run/frame.js';
import { Controls } from './controls.js';
import { FAILURES, type Failure, Failures } from './failures.js';
import type { AskingFrame } from './program.js';
import { GameScreen } from './screen.js';
import { openingOf, stepLinesOf } from './step-lines.js';

export function GamePage({ machineSource, brand }: { machineSource: MachineSource; brand: VNode }): VNode {
  const { options } = machineSource as GameSource;
  const workspace = useModel(
    (onChange) =>
      new Workspace<AskingFrame & TimedFrame>(machineSource, () => openingOf(options, 'menu'), onChange),
  );
  const { controller } = workspace;
  const frame = controller.frames[controller.index];
  const [showsSecret, setShowsSecret] = useState(false);
  const reveal = (shown: Frame): Frame =>
    showsSecret ? { ...shown, ...(shown as AskingFrame).revealed } : shown;

  const failures = useModel((onChange) => new Failures(onChange));
  const settle = (): void => failures.turn(controller.frames[controller.index]?.used ?? [], false);
  const send = (line: string): void =>
    void controller.send(() => stepLinesOf(line, failures.lines)).then(settle);
  const restart = (start: Start): void =>
    void controller.restart(() => openingOf(options, start, failures.lines)).then(settle);
  const failureSwitch = ({ name, label, line }: Failure): VNode => (
    <label>
      <input
        type="checkbox"
        data-fault={name}
        checked={failures.lines.includes(line)}
        onChange={({ currentTarget }) => failures.turn([line], currentTarget.checked)}
      />{' '}
      {label}
    </label>
  );

  const switches = (
    <div class="switches">
      <label>
        <input
          type="checkbox"
          id="reveal"
          checked={showsSecret}
          onChange={() => setShowsSecret(!showsSecret)}
        />{' '}
        Show the secret <b id="secret">{showsSecret && frame?.secret}</b>
      </label>
      {FAILURES.filter(({ name }) => name === 'save').map(failureSwitch)}
      <details open={failures.lines.some((line) => line !== 'fail save') || undefined}>
        <summary>More ways to fail</summary>
        <div class="switches">
          <Button text="Send a line over 64 KiB" onClick={() => send('overlong')} />
          {FAILURES.filter(({ name }) => name !== 'save').map(failureSwitch)}
        </div>
      </details>
    </div>
  );
  const startsInRound = <Button text="Start in a round" id="restart-round" onClick={() => restart('play')} />;
  return (
    <RunPage
      workspace={workspace}
      brand={brand}
      onRestart={() => restart('menu')}
      buttons={startsInRound}
      switches={switches}
      reveal={reveal}
    >
      {frame && <GameScreen screen={frame.screen} />}
      {frame && (
        <Controls frame={frame} requests={controller.requests} onLine={(line) => send(`> ${line}`)} />
      )}
      <Clock controller={controller} onLine={send} />
    </RunPage>
  );
}
