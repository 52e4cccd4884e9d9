import { keyOf } from '../game/entry.js';
import { isSign, markedLetter } from '../game/letters/marks.js';
import { graphemes, tidy } from '../game/text.js';
import type { GameEvent } from './events.js';
import { type Choice, labelled, type MenuPrompt, type Prompt, type TextPrompt } from './prompts.js';

export const MAX_LINE_BYTES = 64 * 1024;

export const OVERLONG_LINE = 'x'.repeat(MAX_LINE_BYTES + 1);

export const HINT = '?';
export const GIVE_UP = '!';
export const BACK = '/back';
export const QUIT = '/quit';
export const HELP = '/help';
export const SAY = '/say';
export const WORD = '/word';
export const REVIEW = '/review';
/**
 * A driver puts this before a menu choice that was pasted. The chart decides whether to accept the choice.
 */
export const PASTED = '/pasted';

/** Turns a leading full-width ？ or ！, as a Chinese or Japanese keyboard types it, into the ASCII command. */
export const withAsciiCommand = (text: string): string => text.replace(/^？/, HINT).replace(/^！/, GIVE_UP);

function isOverLimit(line: string): boolean {
  // A code unit is at most three bytes, so most lines need no encoding.
  return line.length * 3 > MAX_LINE_BYTES && new TextEncoder().encode(line).length > MAX_LINE_BYTES;
}

/**
 * Whether the text starts like a command. A command needs Enter, so that one stray key cannot end a round.
 */
function isCommand(typed: string): boolean {
  return typed.startsWith('/') || withAsciiCommand(typed).startsWith(GIVE_UP);
}

/** Whether the text typed so far should be sent now, without waiting for Enter. */
export function isSentAtOnce(typed: string, prompt: Prompt): boolean {
  const text = typed.trim();
  if (prompt.kind !== 'text' || prompt.entry !== 'key') return false;
  return text !== '' && !isCommand(text) && !(prompt.takesSigns && isSign(text));
}

/**
 * What the input line holds after a key that would change it from `typed` to `next`. A prompt for one
 * character drops a second character.
 */
export function lineAfterKey(typed: string, next: string, { entry, takesSigns }: TextPrompt): string {
  const text = next.trimStart();
  const [first = '', second] = graphemes(text.slice(0, 32));
  const mayBeLonger = first === '/' || (takesSigns && markedLetter(text) !== null);
  return entry !== 'character' || second === undefined || mayBeLonger ? next : typed || first;
}

/** The menu choice whose id, name or number the line gives. */
export function choiceFor(line: string, { choices, names }: MenuPrompt): Choice | undefined {
  const text = keyOf(tidy(line));
  const all = labelled(choices, names);
  return (
    all.find(({ id }) => keyOf(id) === text) ??
    all.find(({ name }) => keyOf(name) === text) ??
    all.find(({ number }) => /^\d+$/.test(text) && number === Number(text))
  );
}

/** Turns a line of input into an event, or into null if there is nothing to send. Every driver uses this. */
export function eventFor(line: string, prompt: Prompt): GameEvent | null {
  if (isOverLimit(line)) return { type: 'LINE_TOO_LONG' };
  if (prompt.kind === 'text' || !line.startsWith(`${PASTED} `)) return plainEventFor(line, prompt);
  const event = plainEventFor(line.slice(PASTED.length), prompt);
  return event && Object.assign({ isPasted: true }, event);
}

function plainEventFor(line: string, prompt: Prompt): GameEvent | null {
  const text = withAsciiCommand(line.trim());
  const [command = '', rest] = text.toLowerCase().split(/\s+/, 2);
  const isWord = command === WORD && prompt.id === 'guess';
  if ((command === HELP || isWord) && rest === undefined)
    return { type: 'HELP', prompt: prompt.id, isMenu: prompt.kind === 'menu' };
  if (isWord) return { type: 'GUESS', text: text.slice(WORD.length), isWhole: true };
  if (text.toLowerCase() === REVIEW) return { type: 'REVIEW' };
  if (text === SAY) return { type: 'SAY' };
  if (text === BACK) return { type: 'BACK' };
  if (text === QUIT) return { type: 'QUIT' };
  if (prompt.kind === 'menu')
    return text ? (choiceFor(line, prompt)?.event ?? { type: 'UNKNOWN_CHOICE' }) : null;
  if (prompt.event === 'GUESS' && text === HINT) return { type: 'HINT' };
  if (prompt.event === 'GUESS' && text === GIVE_UP) return { type: 'GIVE_UP' };
  return { type: prompt.event, text: line };
}
