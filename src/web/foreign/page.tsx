import type { TargetedEvent, VNode } from 'preact';
import { useModel } from '../hooks.js';
import { Page } from '../page.js';
import { Clock, RunButtons } from '../run/controls.js';
import { Player } from '../run/player.js';
import { MachineControls } from './controls.js';
import type { ForeignProgram } from './program.js';

interface MachinePageProps {
  readonly program: ForeignProgram;
  readonly source: string;
  readonly brand: VNode;
}

export function MachinePage({ program, source, brand }: MachinePageProps): VNode {
  const player = useModel((onChange) => new Player(program, onChange));
  const frame = player.frames[player.index];
  const setInput = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    program.input = currentTarget.value;
  };
  const buttons = <RunButtons player={player} />;
  const switches = (
    <div class="switches">
      <label class="row">
        Input for Start over
        <input
          id="machine-input"
          class="json"
          placeholder="JSON"
          data-takes-any-key
          value={program.input}
          onInput={setInput}
        />
      </label>
      <details>
        <summary>Source</summary>
        <pre id="source" tabindex={0}>
          {source}
        </pre>
      </details>
    </div>
  );
  return (
    <Page chart={player.chart} playback={player} brand={brand} buttons={buttons} switches={switches}>
      {frame && (
        <MachineControls frame={frame} events={program.events} onLine={(line) => player.send(line)} />
      )}
      <Clock player={player} />
    </Page>
  );
}
