import { isExact } from '../game/letters/letters.js';
import type { Replies } from '../game/replies.js';
import { nextHint } from '../game/round.js';
import { type Context, roundOf, takesWords } from './context.js';
import type { GameEvent } from './events.js';
import { text } from './params.js';

export interface Choice {
  /** What is typed to make this choice, and what JSON output calls it. It is the same in every language. */
  readonly id: string;
  readonly event: GameEvent;
  /** A label that is never translated, such as a category's name. */
  readonly name?: string;
  /** A fixed number. The other choices are counted from 1, in their order. */
  readonly number?: number;
  /** Whether the choice is offered only at times. A screen reader is told of such a choice each time. */
  readonly comesAndGoes?: true;
}

export interface MenuPrompt {
  readonly kind: 'menu';
  /** The key of this prompt's wording in a language's catalogue. */
  readonly id: string;
  /** `promptOf` leaves out any choice whose event no transition would take just now. */
  readonly choices: readonly Choice[];
  /** The id of the choice that the cursor starts on. */
  readonly initial?: string | null;
  readonly names?: Replies['names'];
}

export interface TextPrompt {
  readonly kind: 'text';
  readonly id: string;
  readonly event: 'GUESS' | 'ANSWER';
  /**
   * The kind of input: a line, several pasted lines, one character, a key with no Enter, a search, or a
   * hidden line.
   */
  readonly entry: 'line' | 'lines' | 'character' | 'key' | 'search' | 'secret';
  /** The usual answers, for a driver that has buttons. */
  readonly answers?: readonly string[];
  /** Whether a sign and a letter are one guess, as in :o for ö. */
  readonly takesSigns?: boolean;
  /** The text that the line starts with, for a driver that can edit it. */
  readonly draft?: string;
  /** What `?` gives next. */
  readonly hint?: ReturnType<typeof nextHint>;
}

/** What a waiting state asks for. */
export type Prompt = MenuPrompt | TextPrompt;

/** Translates the first word of an id such as "column 2", using a language's names for the choices. */
export const translated = (id: string, names: Replies['names'] = {}): string =>
  id.replace(/^\w+/, (word) => (Object.hasOwn(names, word) && names[word]) || word);

export type LabelledChoice = Required<Omit<Choice, 'comesAndGoes'>>;

/** Gives each choice the name and the number that the menu shows. */
export function labelled(choices: readonly Choice[], names: Replies['names']): LabelledChoice[] {
  let count = 0;
  return choices.map(({ id, event, name, number }) => ({
    id,
    event,
    name: name ?? translated(id, names),
    number: number ?? ++count,
  }));
}

export interface Meta {
  prompt(context: Context): Prompt;
}

/** The config of a state that waits for input. Leaving the state clears the notice about the last input. */
function waits(prompt: Meta['prompt']): { meta: Meta; exit: 'clearNotice' } {
  return { meta: { prompt }, exit: 'clearNotice' };
}

type Waiting = ReturnType<typeof waits>;

export function offers(id: string, menu: (context: Context) => Omit<MenuPrompt, 'kind' | 'id'>): Waiting {
  return waits((context) => ({ kind: 'menu', id, ...menu(context) }));
}

export function asks(id: string, entry: TextPrompt['entry'] = 'line', answers?: string[]): Waiting {
  return waits(() => ({ kind: 'text', id, event: 'ANSWER', entry, answers }));
}

export function asksToChange(id: string, draft: (context: Context) => string): Waiting {
  return waits((context) => ({ kind: 'text', id, event: 'ANSWER', entry: 'line', draft: draft(context) }));
}

export const asksForGuess: Waiting = waits((context) => {
  const round = roundOf(context);
  const { sentBy, longerInput } = round.rules;
  const entry = sentBy === 'key' ? 'key' : longerInput === 'dropped' ? 'character' : 'line';
  return {
    kind: 'text',
    id: 'guess',
    event: 'GUESS',
    entry: takesWords(context) ? 'line' : entry,
    takesSigns: isExact(round.lang),
    hint: nextHint(round),
  };
});

export const back: Choice = { id: 'back', event: { type: 'BACK' } };

/** A transition that ignores a blank line. It goes first in a list of transitions for typed text. */
export const ignoreBlank = {
  guard: { type: 'isBlank', params: text },
  description: 'A blank line is ignored.',
} as const;
