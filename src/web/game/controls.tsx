import type { RefObject, TargetedInputEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BACK, GIVE_UP, HINT, isSentAtOnce, QUIT } from '../../machines/input.js';
import { useListener } from '../hooks.js';
import { Offers } from '../run/offers.js';
import type { AskingFrame } from './program.js';

interface ControlsProps {
  readonly frame: AskingFrame;
  /** Each request empties the field. What is typed while one is answered is for the next question. */
  readonly requests: number;
  onLine(line: string): void;
}

/** After a click with the mouse, and at any letter typed elsewhere, typing goes to the field and not to a button. */
function useTypingIn(field: RefObject<HTMLInputElement | null>): void {
  const focusFrom = (target: Element): void => {
    if (!target.closest('input:not([type=checkbox]), select')) field.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (matchMedia('(pointer: fine)').matches) field.current?.focus();
  }, []);
  useListener('click', ({ target, detail, pointerType }) => {
    const isSelecting = getSelection()?.isCollapsed === false && !(target as Element).closest('button');
    if (detail > 0 && pointerType !== 'touch' && !isSelecting) focusFrom(target as Element);
  });
  useListener('keydown', ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey) focusFrom(target as Element);
  });
}

function buttonsFor({ asked, alphabet, step }: AskingFrame, onLine: (line: string) => void): VNode[] {
  if (!asked) return [];
  const { prompt, choices } = asked;
  const types = (line: string, label = line, style = '', summary = ''): VNode => (
    <button type="button" key={line} class={style} onClick={() => onLine(line)}>
      {label}
      {summary && <span>{summary}</span>}
    </button>
  );
  const commands = [types(BACK), types(QUIT)];
  if (prompt.kind === 'menu')
    return [...choices.map(({ id, summary }) => types(id, id, 'choice', summary)), ...commands];
  if (prompt.event !== 'GUESS')
    return [...(prompt.answers ?? []).map((answer) => types(answer)), ...commands];
  const letters = alphabet.map((one) => types(one, one, step.used?.includes(one) ? 'letter used' : 'letter'));
  return [...letters, <div class="break" />, types(HINT, 'Hint'), types(GIVE_UP, 'Give up'), ...commands];
}

/** The page's way to ask: a text field for the keyboard, and buttons that type for the mouse. */
export function Controls({ frame, requests, onLine }: ControlsProps): VNode {
  const prompt = frame.asked?.prompt;
  const isSecret = prompt?.kind === 'text' && prompt.entry === 'secret';
  const field = useRef<HTMLInputElement>(null);
  const empty = (): void => field.current?.form?.reset();
  useTypingIn(field);
  useLayoutEffect(empty, [requests]);
  // What was typed unseen must not show when the field stops hiding it.
  useLayoutEffect(() => (isSecret ? empty : undefined), [isSecret]);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (prompt) onLine(field.current?.value ?? '');
  };
  const sendIfWhole = ({
    currentTarget: { value },
    isComposing,
  }: TargetedInputEvent<HTMLInputElement>): void => {
    if (prompt && !isComposing && isSentAtOnce(value, prompt)) onLine(value);
  };
  return (
    <>
      <form id="answer" onSubmit={submit}>
        <label id="question" for="line">
          {frame.question}
        </label>
        <input
          id="line"
          ref={field}
          {...(isSecret ? { type: 'password' } : { type: 'text' })}
          readonly={!prompt}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          data-takes-any-key={prompt?.kind === 'text' && !['guess', 'again'].includes(prompt.id)}
          onInput={sendIfWhole}
        />
        <button type="submit">Send</button>
      </form>
      <Offers>{buttonsFor(frame, onLine)}</Offers>
    </>
  );
}
