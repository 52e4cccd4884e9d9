import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Offers } from '../run/offers.js';
import type { MachineFrame } from './program.js';

interface ControlsProps {
  readonly frame: MachineFrame;
  readonly events: readonly string[];
  onLine(line: string): void;
}

/** A button for each event, and two for each actor that is running, with a field for their JSON. */
export function MachineControls({ frame, events, onLine }: ControlsProps): VNode {
  const { states, isOver, heard, actors } = frame;
  // Kept here, so that what was typed for an actor is still there when it runs again.
  const [typed, setTyped] = useState(new Map<string, string>());

  const sends = (label: string, line: string, isHeard = true): VNode => (
    <button
      type="submit"
      class={isHeard ? 'repeats heard' : 'repeats unheard'}
      value={line}
      disabled={isOver}
    >
      {label}
    </button>
  );
  const row = (name: string, hint: string, ...buttons: VNode[]): VNode => {
    const json = typed.get(name) ?? '';
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      onLine(`${(event.submitter as HTMLButtonElement).value} ${json.trim()}`.trim());
    };
    return (
      <form key={`${name}: ${hint}`} class="row" onSubmit={submit}>
        {buttons}
        <input
          class="json"
          placeholder={hint}
          aria-label={`${name}: ${hint}`}
          spellcheck={false}
          data-takes-any-key
          value={json}
          onInput={({ currentTarget }) => setTyped(new Map(typed).set(name, currentTarget.value))}
        />
      </form>
    );
  };
  return (
    <>
      <h2>
        In <b id="active">{(states.join(', ') || 'the root') + (isOver ? ' (it has ended)' : '')}</b>
      </h2>
      <Offers>
        {/* Every event keeps its place, so that the buttons stay put. One that is not heard can still be sent. */}
        {events.map((event) => row(event, 'payload', sends(event, `> ${event}`, heard.includes(event))))}
        {actors.flatMap((id) => [
          <p class="break">
            The actor <b>{id}</b> is running.
          </p>,
          row(id, 'output or error', sends('resolve', `resolve ${id}`), sends('reject', `reject ${id}`)),
        ])}
      </Offers>
    </>
  );
}
