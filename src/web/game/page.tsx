import type { VNode } from 'preact';
import { Button } from '../button.js';
import { useModel } from '../hooks.js';
import { Page } from '../page.js';
import { Clock, RunButtons } from '../run/controls.js';
import { Player } from '../run/player.js';
import { Controls } from './controls.js';
import type { Fault } from './faults.js';
import type { HangmanProgram } from './program.js';
import { GameScreen } from './screen.js';

function faultSwitch(fault: Fault): VNode {
  const toggle = (): void => {
    fault.isOn = !fault.isOn;
  };
  return (
    <label>
      <input type="checkbox" data-fault={fault.name} checked={fault.isOn} onChange={toggle} /> {fault.label}
    </label>
  );
}

export function GamePage({ program, brand }: { program: HangmanProgram; brand: VNode }): VNode {
  const player = useModel((onChange) => new Player(program, onChange));
  const frame = player.frames[player.index];
  const faults = program.faults.all;
  const toggleSecret = (): void => {
    program.showsSecret = !program.showsSecret;
    player.remakeFrames();
  };
  const buttons = (
    <RunButtons player={player}>
      <Button
        text="Start in a round"
        id="restart-round"
        onClick={() => player.restart(program.opening('play'))}
      />
    </RunButtons>
  );
  const switches = (
    <div class="switches">
      <label>
        <input type="checkbox" id="reveal" checked={program.showsSecret} onChange={toggleSecret} /> Show the
        secret <b id="secret">{frame?.secret}</b>
      </label>
      {faults.filter(({ name }) => name === 'save').map(faultSwitch)}
      <details>
        <summary>More ways to fail</summary>
        <div class="switches">
          <Button text="Send a line over 64 KiB" onClick={() => player.send('overlong')} />
          {faults.filter(({ name }) => name !== 'save').map(faultSwitch)}
        </div>
      </details>
    </div>
  );
  return (
    <Page chart={player.chart} playback={player} brand={brand} buttons={buttons} switches={switches}>
      {frame && <GameScreen frame={frame} />}
      {frame && (
        <Controls frame={frame} requests={player.requests} onLine={(line) => player.send(`> ${line}`)} />
      )}
      <Clock player={player} />
    </Page>
  );
}
