import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseJson } from '../../scenario/json.js';
import type { StepLines, TimedFrame } from '../engine/api.js';
import { InputButtons } from '../run/input-buttons.js';
import type { MachineFrame, OfferedEvents } from './frames.js';

interface ControlsProps {
  readonly frame: MachineFrame & TimedFrame;
  onSend(stepLines: () => StepLines): void;
}

/** Makes a scenario line from the JSON typed in a field. Its errors are worded for that field. */
function lineWith(start: string, typed: string): string {
  const json = typed.trim();
  if (json === '') return start;
  parseJson(json);
  if (/^(to .* )?>/.test(start) && !json.startsWith('{'))
    throw new Error('A payload has named fields in braces, as in {"by": 2}');
  return `${start} ${json}`;
}

/** A button for each event of the machine and of its children, and two for each other actor, with a field for their JSON. */
export function MachineControls({ frame, onSend }: ControlsProps): VNode {
  const { states, isOver, actors, children } = frame;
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
    const label = `${name}: ${hint}`;
    const json = typed.get(label) ?? '';
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const { value } = event.submitter as HTMLButtonElement;
      onSend(() => [lineWith(value, json)]);
    };
    return (
      <form key={label} class="row" onSubmit={submit}>
        {buttons}
        <input
          class="json"
          placeholder={hint}
          aria-label={label}
          spellcheck={false}
          data-takes-any-key
          value={json}
          onInput={({ currentTarget }) => setTyped(new Map(typed).set(label, currentTarget.value))}
        />
      </form>
    );
  };
  // Every event keeps its place, so that the buttons stay put. One that is not heard can still be sent.
  const eventRows = ({ events, heard }: OfferedEvents, to = ''): VNode[] =>
    events.map((event) => row(to + event, 'payload', sends(event, `${to}> ${event}`, heard.includes(event))));
  return (
    <>
      <h2>
        In <b id="active">{(states.join(', ') || 'the root') + (isOver ? ' (it has ended)' : '')}</b>
      </h2>
      <InputButtons>
        <div id="events" class="buttons">
          {eventRows(frame)}
          {children.flatMap((child) => [
            <p class="break child">
              The child <b>{child.name}</b> is in <b>{child.states.join(', ') || 'its root'}</b>.
            </p>,
            ...eventRows(child, `to ${child.name} `),
          ])}
        </div>
        {actors.flatMap((id) => [
          <p class="break">
            The actor <b>{id}</b> is running.
          </p>,
          row(id, 'output or error', sends('resolve', `resolve ${id}`), sends('reject', `reject ${id}`)),
        ])}
      </InputButtons>
    </>
  );
}
