import { isExact } from '../game/letters/letters.js';
import type { Replies } from '../game/replies.js';
import { nextHint } from '../game/round.js';
import { type Context, roundOf, takesWords } from './context.js';
import type { GameEvent } from './events.js';
import { text } from './params.js';

export interface Choice {
  /** What is typed to choose it, and sent in JSON. It is the same in every language. */
  readonly id: string;
  readonly event: GameEvent;
  /** What it is called in every language, as a category is. */
  readonly name?: string;
  /** One that comes and goes has its own, so that the others keep theirs. The rest are counted from 1. */
  readonly number?: number;
}

export interface MenuPrompt {
  readonly kind: 'menu';
  /** The catalogue words a prompt by this. */
  readonly id: string;
  /** A choice that no transition takes just now is not offered. */
  readonly choices: readonly Choice[];
  /** The id of the choice that the cursor starts on. */
  readonly initial?: string | null;
  readonly names?: Replies['names'];
}

export interface TextPrompt {
  readonly kind: 'text';
  readonly id: string;
  readonly event: 'GUESS' | 'ANSWER';
  /** What is wanted: a line, several pasted ones, one character, a key with no Enter, a search, or a line unseen. */
  readonly entry: 'line' | 'lines' | 'character' | 'key' | 'search' | 'secret';
  /** The usual answers, for a driver that has buttons. */
  readonly answers?: readonly string[];
  /** Whether a sign and a letter are one guess, as in :o for ö. */
  readonly takesSigns?: boolean;
  /** What the line holds to begin with, for a driver that can edit it. */
  readonly draft?: string;
  /** What `?` gives next. */
  readonly hint?: ReturnType<typeof nextHint>;
}

/** What a waiting state asks for. */
export type Prompt = MenuPrompt | TextPrompt;

/** An id such as "column 2" in a language that has those names. */
export const translated = (id: string, names: Replies['names'] = {}): string =>
  id.replace(/^\w+/, (word) => (Object.hasOwn(names, word) && names[word]) || word);

/** The choices as a menu shows them, in a language that has those names. */
export function labelled(choices: readonly Choice[], names: Replies['names']): Required<Choice>[] {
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

/** Makes a state one that waits for input. The notice of the last input stands for as long as it does. */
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

/** The first branch for typed text. */
export const ignoreBlank = {
  guard: { type: 'isBlank', params: text },
  description: 'A blank line never happened.',
} as const;
