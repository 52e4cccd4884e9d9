import { namesOf } from '../game/deck.js';
import { markedLetter } from '../game/letters/marks.js';
import { formatEntry } from '../game/notation.js';
import { RULE_SETS } from '../game/rules.js';
import { graphemes } from '../game/text.js';
import type { Context, Settings } from '../machines/context.js';
import type { Snapshot } from '../machines/hangman.js';
import { BACK, GIVE_UP, HELP, HINT, isCommand, narrowed, QUIT } from '../machines/input.js';
import type { Choice, Prompt, TextPrompt } from '../machines/prompts.js';
import type { Catalogue } from './locales/en/index.js';

/** A prompt, in words. */
export interface Question {
  readonly prompt: Prompt;
  readonly message: string;
  readonly canGoBack: boolean;
  /** What `?` gives next. */
  readonly hint: 'clue' | 'advice' | null;
  /** Empty unless it is a menu. */
  readonly choices: readonly { readonly id: string; readonly summary: string }[];
}

function pickSummary({ rules, category, difficulty, evil }: Partial<Settings>, text: Catalogue): string {
  if (rules) return text.ruleSummary(rules);
  if (evil !== undefined) return text.menus.turnEvil(evil);
  // A choice's name is English in every language, so it needs a gloss in the others.
  const level =
    difficulty === undefined ? '' : difficulty ? text.menus.difficulty(difficulty) : text.menus.any;
  if (level) return level === (difficulty ?? 'any') ? '' : level;
  return category === null ? text.menus.wholeBank : '';
}

function summaryOf(
  { event }: Choice,
  { settings, edit, undo, opening, standing }: Context,
  text: Catalogue,
): string {
  const { menus } = text;
  const summaries: Partial<Record<typeof event.type, string>> = text.choices;
  const summary = summaries[event.type] ?? '';
  switch (event.type) {
    case 'PICK':
      return pickSummary(event.settings, text);
    case 'RESUME':
      return `${summary} ${standing?.waiting ?? ''}`;
    case 'DAILY':
      return standing ? menus.daily(standing) : summary;
    case 'LIST':
      return event.turn === 0 ? menus.list : menus.turnPage;
    case 'RETRY':
      return edit ? menus.retry(edit, formatEntry(edit.entry)) : '';
    case 'PRACTISE':
      return event.isReview ? menus.review(standing?.due ?? 0) : menus.practice;
    case 'UNDO':
      return undo ? menus.undo(undo) : '';
    case 'READ_AS':
      return opening?.doubt?.ways.find(({ way }) => way === event.way)?.sample ?? '';
    case 'CHOOSE_CATEGORY':
      return `${summary} ${namesOf(settings.category).join(', ') || menus.any}`;
    case 'CHOOSE_DIFFICULTY':
      return `${summary} ${settings.difficulty ? menus.difficulty(settings.difficulty) : menus.any}`;
    default:
      return summary;
  }
}

export function questionOf(prompt: Prompt, snapshot: Snapshot, text: Catalogue, hasKeys = false): Question {
  const { context } = snapshot;
  const round = prompt.id === 'guess' ? context.round : null;
  const { ask } = text.questions[prompt.id];
  const choices = prompt.kind === 'menu' ? prompt.choices : [];
  return {
    prompt,
    message:
      typeof ask === 'string'
        ? ask
        : ask(context, hasKeys && prompt.kind === 'text' && prompt.entry === 'key'),
    canGoBack: snapshot.can({ type: 'BACK' }),
    hint: round?.entry.clue && !round.isClueShown ? 'clue' : round && !round.isAdviceGiven ? 'advice' : null,
    choices: choices.map((choice) => ({ id: choice.id, summary: summaryOf(choice, context, text) })),
  };
}

/** The keys on offer, as a terminal has them or as lines to type. */
export function keysText(
  { prompt, canGoBack, hint }: Question,
  mode: 'terminal' | 'lines',
  { keys }: Catalogue,
): string {
  const isGuess = prompt.kind === 'text' && prompt.event === 'GUESS';
  const arrows = prompt.kind === 'menu' ? [keys.choose] : prompt.entry === 'search' ? [keys.pickMatch] : [];
  return [
    ...(hint ? [`${HINT} ${keys[hint]}`] : []),
    ...(isGuess ? [`${GIVE_UP} ${keys.giveUp}`] : []),
    ...(mode === 'terminal' ? arrows : []),
    ...(canGoBack ? [mode === 'terminal' ? keys.back : BACK] : []),
    ...(mode === 'terminal' ? [keys.quit] : [QUIT]),
    ...(prompt.kind === 'text' ? [HELP] : []),
  ].join('   ');
}

/** What to say of a one-letter guess before it is sent. */
export function remarkOn(typed: string, { entry, takesSigns }: TextPrompt, { keys }: Catalogue): string {
  if (entry === 'key') return narrowed(typed) === GIVE_UP ? keys.enterGivesUp : '';
  const isCut =
    !isCommand(typed) &&
    !(takesSigns && markedLetter(typed)) &&
    graphemes(typed.trim().slice(0, 32)).length > 1;
  return isCut ? keys.oneLetter(RULE_SETS.find(({ longerInput }) => longerInput === 'word')?.name) : '';
}
