import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MachineSource } from '../../page-contents.js';
import { Workspace } from '../edit/workspace.js';
import type { TimedFrame } from '../engine/api.js';
import { useModel } from '../hooks.js';
import { Clock } from '../run/controls.js';
import { RunPage } from '../run/page.js';
import { lineWith, MachineControls } from './controls.js';
import type { MachineFrame } from './program.js';

export function MachinePage({ machineSource, brand }: { machineSource: MachineSource; brand: VNode }): VNode {
  // If the claims give an `input` line, the machine starts with the first, since its author chose it.
  const given = /^input .*/m.exec(machineSource.claims) ?? [];
  const workspace = useModel(
    (onChange) => new Workspace<MachineFrame & TimedFrame>(machineSource, [...given], onChange),
  );
  const { controller } = workspace;
  const frame = controller.frames[controller.index];

  const [typed, setTyped] = useState<string>();
  const input =
    typed ??
    controller.wantedInput ??
    controller.steps[0]?.lines.find((line) => line.startsWith('input '))?.replace('input ', '') ??
    '';
  const restart = (): void => void controller.restart(() => (input.trim() ? [lineWith('input', input)] : []));
  const start = (event: Event): void => {
    event.preventDefault();
    restart();
  };
  const switches = (
    <form class="row" onSubmit={start}>
      <label for="machine-input">Input</label>
      <input
        id="machine-input"
        class="json"
        placeholder="JSON"
        spellcheck={false}
        data-takes-any-key
        value={input}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button type="submit">Start</button>
    </form>
  );
  return (
    <RunPage workspace={workspace} brand={brand} onRestart={restart} switches={switches}>
      {frame && <MachineControls frame={frame} onSend={(stepLines) => controller.send(stepLines)} />}
      <Clock controller={controller} onLine={(line) => controller.send(() => [line])} />
    </RunPage>
  );
}
