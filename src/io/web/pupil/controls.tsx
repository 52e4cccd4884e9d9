import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasLetter } from '../../../game/letters/letters.js';
import { graphemes } from '../../../game/text.js';
import { GIVE_UP, HINT, WORD } from '../../../machines/input.js';
import type { TextPrompt } from '../../../machines/prompts.js';
import { Button } from '../../../statechart/page/button.js';
import { useListener } from '../../../statechart/page/hooks.js';
import { outcomeOf, type RoundView } from '../../../view/parts/round-view.js';
import { Field } from './field.js';
import type { PupilSession } from './pupil-session.js';

interface ControlsProps {
  readonly pupilSession: PupilSession;
  readonly prompt: TextPrompt;
  readonly roundView: RoundView;
  readonly board: readonly string[];
  readonly lang: string;
}

const MOST_LARGE_KEYS = 28;

/** Whether the last guess was typed in the field. If so, the field gets the focus in the next round. */
let isTyping = false;

const isLetter = (text: string): boolean => graphemes(text).length === 1 && hasLetter(text);

/** The ways to guess. Each only sends the line that a terminal would. */
export function Controls({ pupilSession, prompt, roundView, board, lang }: ControlsProps): VNode {
  const words = pupilSession.display.text.page;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (isTyping) field.current?.focus({ preventScroll: true });
    isTyping = false;
  }, []);
  useListener('keydown', (event) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    // Windows reports AltGr, which makes many accented letters, as Ctrl and Alt.
    const isShortcut = metaKey || (ctrlKey && !altKey);
    if (key === 'Enter' && (target as Element).matches('body, #board .hit, #board .miss')) {
      event.preventDefault();
      event.stopPropagation();
      field.current?.focus();
    }
    if (target === field.current || repeat || isShortcut || !(isLetter(key) || key === HINT)) return;
    event.preventDefault();
    pupilSession.send(key);
  });
  const submit = (text: string): void => {
    const typed = text.trim();
    isTyping = true;
    if (typed) pupilSession.send(isLetter(typed) ? typed : `${WORD} ${typed}`);
    if (field.current) field.current.value = '';
  };
  // A button that was clicked gives up the focus, so that Enter leads to the field and does not press it again.
  useListener('click', ({ detail, target }) => {
    if (detail > 0) (target as Element).closest<HTMLElement>('#controls button')?.blur();
  });
  const keyFor = (letter: string): VNode => {
    const outcome = outcomeOf(letter, roundView);
    const label = outcome ? `${letter}, ${words[outcome]}` : letter;
    return (
      <Button
        key={letter}
        text={letter}
        class={outcome ?? ''}
        aria-label={label}
        onClick={() => pupilSession.send(letter)}
      />
    );
  };
  return (
    <div id="controls">
      <fieldset
        id="board"
        dir="auto"
        aria-label={words.letters}
        data-is-crowded={board.length > MOST_LARGE_KEYS}
      >
        {board.map(keyFor)}
      </fieldset>
      <Field
        field={field}
        lang={lang}
        aria-label={words.wholeWord}
        placeholder={words.wholeWord}
        autocapitalize="off"
        button={words.guess}
        onText={submit}
      />
      <div class="row">
        <Button text={words.hint} aria-disabled={!prompt.hint} onClick={() => pupilSession.send(HINT)} />
        <Button text={words.giveUp} onClick={() => pupilSession.send(GIVE_UP)} />
      </div>
    </div>
  );
}
