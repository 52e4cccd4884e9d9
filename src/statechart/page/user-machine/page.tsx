import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MachineSource } from '../../page-contents.js';
import { Workspace } from '../edit/workspace.js';
import type { StepLines, TimedFrame } from '../engine/api.js';
import { useModel } from '../hooks.js';
import { Clock } from '../run/controls.js';
import { RunPage } from '../run/page.js';
import { useStored } from '../stored.js';
import { MachineControls } from './controls.js';
import type { MachineFrame } from './frames.js';

/** The JSON of the first `input` line, which the machine's author chose. */
const inputIn = (claims: string): string | undefined => /^[ \t]*input[ \t]+(.*)/m.exec(claims)?.[1]?.trim();

const startWith = (input = ''): StepLines => ['children', ...(input.trim() ? [`input ${input.trim()}`] : [])];

export function MachinePage({ machineSource, brand }: { machineSource: MachineSource; brand: VNode }): VNode {
  const workspace = useModel(
    (onChange) =>
      new Workspace<MachineFrame & TimedFrame>(
        machineSource,
        (claims) => startWith(inputIn(claims)),
        onChange,
      ),
  );
  const { controller } = workspace;
  const frame = controller.frames[controller.index];

  const [typed, setTyped] = useStored<string>(`input of ${machineSource.name}`);
  const given = inputIn(workspace.followed.claims);
  const input = typed ?? given ?? controller.wantedInput ?? '';
  const givenBefore = useRef(given);
  useEffect(() => {
    if (given === givenBefore.current) return;
    givenBefore.current = given;
    setTyped(null);
    controller.replayFrom(startWith(given));
  }, [given]);

  const restart = (): void => {
    // The sample is on offer only until the machine has started.
    if (input === controller.wantedInput) setTyped(input);
    controller.restart(() => startWith(input));
  };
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
    <RunPage
      workspace={workspace}
      brand={brand}
      startLines={() => startWith(typed ?? given)}
      onRestart={restart}
      switches={switches}
    >
      {frame && <MachineControls frame={frame} onSend={(stepLines) => controller.send(stepLines)} />}
      <Clock controller={controller} onLine={(line) => controller.send(() => [line])} />
    </RunPage>
  );
}
