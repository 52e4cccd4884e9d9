import type { RefObject, TargetedInputEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { search } from '../../../app/ports/bank.js';
import type { Entry } from '../../../game/entry.js';
import { formatWord } from '../../../game/notation.js';
import { BACK, GIVE_UP, HELP, HINT, isSentAtOnce, QUIT } from '../../../machines/input.js';
import { useListener } from '../../../statechart/page/hooks.js';
import { InputButtons } from '../../../statechart/page/run/input-buttons.js';
import type { AskingFrame } from './program.js';

const MOST_MATCHES = 6;

interface ControlsProps {
  readonly frame: AskingFrame;
  /**
   * Counts the requests, each of which clears the field. Text typed during a request is for the next
   * question.
   */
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

/**
 * Where an arrow key moves the focus: in a circle through the field and the choices. Down from the field goes
 * to the menu's initial choice, if it has one.
 */
function stopAfter(from: Element, step: number, field: HTMLElement): HTMLElement | undefined {
  const choices = [...document.querySelectorAll<HTMLElement>('#offers .choice')];
  const initial = from === field && step > 0 && choices.find((one) => one.matches('.initial'));
  const stops = [field, ...choices];
  return initial || stops.at((stops.indexOf(from as HTMLElement) + step) % stops.length);
}

function buttonsFor(frame: AskingFrame, typed: string, onLine: (line: string) => void): VNode[] {
  const { asked, alphabet, step, searchable, found } = frame;
  if (!asked) return [];
  const { prompt, choices } = asked;
  const types = (line: string, label = line, style = '', summary = ''): VNode => (
    <button type="button" key={line} class={style} onClick={() => onLine(line)}>
      {label}
      {summary && <span>{summary}</span>}
    </button>
  );
  const choose = (word: string): void => {
    // An entry that a search found is listed above the menu. Clicking it searches for that word, which opens
    // it.
    if (prompt.kind === 'menu') onLine('search');
    onLine(formatWord(word));
  };
  const names = ({ word, clue }: Entry): VNode => (
    <button type="button" key={`entry ${word}`} class="choice" onClick={() => choose(word)}>
      {word}
      {clue && <span>{clue}</span>}
    </button>
  );
  const commands = [types(BACK), types(QUIT)];
  if (prompt.kind === 'menu') {
    const menu = choices.map(({ id, name, summary }) =>
      types(id, name, id === prompt.initial ? 'choice initial' : 'choice', summary),
    );
    return [...found.map(names), ...menu, ...commands];
  }
  commands.push(types(HELP));
  if (prompt.event !== 'GUESS') {
    const matches = search(searchable, typed, MOST_MATCHES).map(names);
    return [...matches, ...(prompt.answers ?? []).map((answer) => types(answer)), ...commands];
  }
  const letters = alphabet.map((one) => types(one, one, step.used?.includes(one) ? 'letter used' : 'letter'));
  return [...letters, <div class="break" />, types(HINT, 'Hint'), types(GIVE_UP, 'Give up'), ...commands];
}

/** The page's way to ask: a text field for the keyboard, and buttons that type for the mouse. */
export function Controls({ frame, requests, onLine }: ControlsProps): VNode {
  const prompt = frame.asked?.prompt;
  const { entry, draft = '' } = prompt?.kind === 'text' ? prompt : {};
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  /** The draft that the field was given. It is null from when a line is sent until the answer comes. */
  const given = useRef<string | null>('');
  const fill = (text: string): void => {
    if (field.current) field.current.value = text;
    setTyped(text);
  };
  const send = (line: string): void => {
    given.current = null;
    onLine(line);
  };
  useTypingIn(field);
  useLayoutEffect(() => fill(given.current ?? ''), [requests]);
  // A secret word must be cleared before the field stops hiding it.
  useLayoutEffect(() => (entry === 'secret' ? () => fill('') : undefined), [entry === 'secret']);
  useLayoutEffect(() => {
    const old = given.current ?? '';
    const text = field.current?.value ?? '';
    given.current = draft;
    if (draft === old) return;
    // What was typed ahead stays, after the draft.
    fill(draft + (text.startsWith(old) ? text.slice(old.length) : ''));
  }, [frame]);
  // The focus moves to the field, so that a second Enter does not remove whichever entry is offered first.
  useLayoutEffect(() => {
    if ((draft || entry === 'search') && document.activeElement?.closest('#offers'))
      field.current?.focus({ preventScroll: true });
  }, [prompt?.id]);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (prompt) send(field.current?.value ?? '');
  };
  const sendIfWhole = ({
    currentTarget: { value },
    isComposing,
  }: TargetedInputEvent<HTMLInputElement>): void => {
    setTyped(value);
    if (prompt && !isComposing && isSentAtOnce(value, prompt)) send(value);
  };
  // The field would run a pasted list together into one phrase.
  const sendIfList = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text').replace(/\r\n?/g, '\n').trimEnd() ?? '';
    if (entry !== 'lines' || !pasted.includes('\n') || !field.current) return;
    event.preventDefault();
    send(field.current.value.slice(0, field.current.selectionStart ?? 0) + pasted);
  };
  useListener('keydown', (event) => {
    const target = event.target as Element;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !field.current || !target.closest('#answer, #offers')) return;
    if (event.key === 'Escape' && frame.asked?.canGoBack && !document.querySelector(':popover-open'))
      send(BACK);
    if (!step) return;
    event.preventDefault();
    stopAfter(target, step, field.current)?.focus();
  });
  return (
    <>
      <form id="answer" onSubmit={submit}>
        <label id="question" for="line">
          {frame.question}
        </label>
        <input
          id="line"
          ref={field}
          {...(entry === 'secret' ? { type: 'password' } : { type: 'text' })}
          readonly={!prompt}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          data-takes-any-key={prompt?.kind === 'text' && !['guess', 'again'].includes(prompt.id)}
          onInput={sendIfWhole}
          onPaste={sendIfList}
        />
        <button type="submit">Send</button>
      </form>
      <InputButtons>{buttonsFor(frame, typed, send)}</InputButtons>
    </>
  );
}
