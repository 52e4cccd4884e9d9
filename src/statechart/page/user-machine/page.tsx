import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Exhibit } from '../../page-contents.js';
import { Workshop } from '../edit/workshop.js';
import type { TimedFrame } from '../engine/api.js';
import { useModel } from '../hooks.js';
import { Clock } from '../run/controls.js';
import { RunPage } from '../run/page.js';
import { lineWith, MachineControls } from './controls.js';
import type { MachineFrame } from './program.js';

export function MachinePage({ exhibit, brand }: { exhibit: Exhibit; brand: VNode }): VNode {
  // The first input that its claims give is one that its author chose.
  const given = /^input .*/m.exec(exhibit.claims) ?? [];
  const workshop = useModel(
    (onChange) => new Workshop<MachineFrame & TimedFrame>(exhibit, [...given], onChange),
  );
  const { player } = workshop;
  const frame = player.frames[player.index];

  const [typed, setTyped] = useState<string>();
  const input = typed ?? player.wantedInput ?? player.steps[0]?.lines[0]?.replace('input ', '') ?? '';
  const restart = (): void => void player.restart(() => (input.trim() ? [lineWith('input', input)] : []));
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
    <RunPage workshop={workshop} brand={brand} onRestart={restart} switches={switches}>
      {frame && <MachineControls frame={frame} onSend={(stanza) => player.send(stanza)} />}
      <Clock player={player} onLine={(line) => player.send(() => [line])} />
    </RunPage>
  );
}
