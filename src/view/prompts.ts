import { DIFFICULTIES } from '../game/entry.js';
import { formatEntry } from '../game/notation.js';
import { RULE_SETS, type RuleSet } from '../game/rules.js';
import { type Context, type GameEvent, pageCount, type Settings } from '../machines/context.js';
import type { Snapshot } from '../machines/hangman.js';
import { innermostState } from '../statechart/microsteps.js';
import { pathOf } from '../statechart/structure.js';

export interface Choice {
  readonly name: string;
  readonly summary: string;
  readonly event: GameEvent;
}

export interface MenuPrompt {
  readonly kind: 'menu';
  readonly message: string;
  readonly choices: readonly Choice[];
  /** The name of the choice that the cursor starts on. */
  readonly initial?: string;
}

export interface TextPrompt {
  readonly kind: 'text';
  readonly message: string;
  readonly event: 'GUESS' | 'ANSWER';
  /** How a terminal takes it: a whole line, one character and Enter, the key alone, a search, or unseen. */
  readonly entry: 'line' | 'character' | 'key' | 'search' | 'secret';
  /** The usual answers, for a driver that has buttons. */
  readonly answers?: readonly string[];
}

/** What a waiting state asks for. */
export type Prompt = MenuPrompt | TextPrompt;

export const HINT = '?';
export const GIVE_UP = '!';

const takesWords = RULE_SETS.find(({ longerInput }) => longerInput === 'word');

/** Shown when a one-character prompt drops a key. */
export const ONE_CHARACTER_NOTE = `One letter at a time.${takesWords ? ` The ${takesWords.name} rules take words.` : ''}`;

const choice = (name: string, summary: string, event: GameEvent): Choice => ({ name, summary, event });

const pick = (name: string, summary: string, settings: Partial<Settings>): Choice =>
  choice(name, summary, { type: 'PICK', settings });

const back = choice('back', '', { type: 'BACK' });

const answer = (message: string, entry: TextPrompt['entry'] = 'line'): TextPrompt => ({
  kind: 'text',
  message,
  event: 'ANSWER',
  entry,
});

function guessPrompt({ lettersPerGuess, longerInput, sentBy }: RuleSet): TextPrompt {
  const letters = lettersPerGuess === 1 ? 'a letter' : 'one or two letters';
  const or = { dropped: '', refused: '', solution: ' or the solution', word: ' or a word' }[longerInput];
  const entry = sentBy === 'key' ? 'key' : longerInput === 'dropped' ? 'character' : 'line';
  return {
    kind: 'text',
    message: `${sentBy === 'key' ? 'Press' : 'Guess'} ${letters}${or}:`,
    event: 'GUESS',
    entry,
  };
}

function wordBankMenu(context: Context): MenuPrompt {
  const { page, edit } = context;
  // Extra choices come last, so that the usual four keep their numbers.
  const turns = [
    choice('next', 'page', { type: 'LIST', turn: 1 }),
    choice('previous', 'page', { type: 'LIST', turn: -1 }),
  ];
  return {
    kind: 'menu',
    message: 'Word bank',
    initial: page ? 'next' : 'retry',
    choices: [
      choice('list', 'see the entries', { type: 'LIST', turn: 0 }),
      choice('add', 'a word or phrase', { type: 'ADD' }),
      choice('remove', 'find an entry and take it out', { type: 'REMOVE' }),
      back,
      ...(page && pageCount(context) > 1 ? turns : []),
      ...(edit ? [choice('retry', `${edit.action} ${formatEntry(edit.entry)}`, { type: 'RETRY' })] : []),
    ],
  };
}

/** Steps aside for a category that happens to have the same name. */
function freeName(wanted: string, { bank }: Context): string {
  return bank?.categories.some((name) => name.toLowerCase() === wanted) ? `/${wanted}` : wanted;
}

/** One row for each state that waits for input. */
const PROMPTS: Record<string, (context: Context) => Prompt> = {
  'menu.choosing': () => ({
    kind: 'menu',
    message: 'Menu',
    choices: [
      choice('play', 'start a round', { type: 'PLAY' }),
      choice('friend', 'one types a word, the other guesses', { type: 'FRIEND' }),
      choice('rules', 'choose how to play', { type: 'CHOOSE_RULES' }),
      choice('words', 'see and edit the word bank', { type: 'EDIT_WORDS' }),
      choice('quit', '', { type: 'QUIT' }),
    ],
  }),
  'rules.choosing': ({ settings }) => ({
    kind: 'menu',
    message: 'Rules',
    initial: settings.rules.name,
    choices: [
      ...RULE_SETS.map((rules) => pick(rules.name, rules.summary, { rules })),
      choice('category', `now: ${settings.category ?? 'any'}`, { type: 'CHOOSE_CATEGORY' }),
      choice('difficulty', `now: ${settings.difficulty ?? 'any'}`, { type: 'CHOOSE_DIFFICULTY' }),
      pick('evil', `turn ${settings.evil ? 'off' : 'on'} the keeper that dodges your guesses`, {
        evil: !settings.evil,
      }),
      back,
    ],
  }),
  'rules.category': (context) => ({
    kind: 'menu',
    message: 'Deal from',
    initial: context.settings.category ?? undefined,
    choices: [
      pick(freeName('any', context), 'the whole bank', { category: null }),
      ...(context.bank?.categories ?? []).map((category) => pick(category, '', { category })),
      { ...back, name: freeName('back', context) },
    ],
  }),
  'rules.difficulty': ({ settings }) => ({
    kind: 'menu',
    message: 'Difficulty',
    initial: settings.difficulty ?? undefined,
    choices: [
      pick('any', '', { difficulty: null }),
      ...DIFFICULTIES.map((difficulty) => pick(difficulty, '', { difficulty })),
      back,
    ],
  }),
  'friend.word': () => answer('Secret word:', 'secret'),
  'friend.clue': () => answer('Clue, or Enter for none:'),
  'playing.guessing': ({ settings }) => guessPrompt(settings.rules),
  playAgain: () => ({ ...answer('Play again? (y/n)'), answers: ['yes', 'no'] }),
  'wordBank.choosing': wordBankMenu,
  'wordBank.adding': () => answer('Add:'),
  'wordBank.removing': () => answer('Remove:', 'search'),
};

export function statePath(snapshot: Snapshot): string {
  return pathOf(innermostState(snapshot));
}

/** Null once the program has ended. */
export function promptOf(snapshot: Snapshot): Prompt | null {
  if (snapshot.status !== 'active') return null;
  const path = statePath(snapshot);
  const prompt = PROMPTS[path];
  if (!prompt) throw new Error(`The state ${path} waits for input but has no row in src/view/prompts.ts.`);
  return prompt(snapshot.context);
}
