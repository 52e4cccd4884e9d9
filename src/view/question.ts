import { categoryNames } from '../game/deck.js';
import { formatEntry } from '../game/notation.js';
import { DEFAULT_ART, LANGUAGE_NAMES } from '../game/preferences.js';
import { type Context, takesWords } from '../machines/context.js';
import type { Snapshot } from '../machines/hangman.js';
import { BACK, GIVE_UP, HELP, HINT, QUIT, REVIEW, WORD, withAsciiCommand } from '../machines/input.js';
import type { Edit, PlayerStatus } from '../machines/ports.js';
import {
  type Choice,
  type LabelledChoice,
  labelled,
  type Prompt,
  type TextPrompt,
} from '../machines/prompts.js';
import type { Settings } from '../machines/settings.js';
import type { Catalogue } from './locales/en/index.js';
import { type ChoiceWordings, filled, type QuestionWording } from './locales/wording.js';
import { nameOf, oneGuess, ruleSummary } from './parts/rules.js';

/** A prompt, in words. */
export interface Question {
  readonly prompt: Prompt;
  readonly message: string;
  readonly canGoBack: boolean;
  /** In the order shown. Empty unless it is a menu. */
  readonly choices: readonly (LabelledChoice & { readonly summary: string })[];
}

export function wordingOf(id: string, text: Catalogue): QuestionWording {
  const questions: Partial<Record<string, QuestionWording>> = text.questions;
  const wording = questions[id];
  if (!wording) throw new Error(`Add "${id}" to the questions in src/view/locales/en/index.ts.`);
  return wording;
}

function askedText(prompt: Prompt, context: Context, text: Catalogue, hasKeys: boolean): string {
  const { round, settings, reverse } = context;
  const { plan } = context.dealing;
  const { ask, askForKey = ask, askInPractice = ask } = wordingOf(prompt.id, text);
  const isOneKey = hasKeys && prompt.kind === 'text' && prompt.entry === 'key';
  const facts = {
    guess: oneGuess(
      round && takesWords(context)
        ? { ...round.rules, longerInput: 'word' }
        : (round?.rules ?? settings.rules),
      text,
    ),
    letter: reverse?.guess?.letter ?? '',
  };
  return filled(isOneKey ? askForKey : plan.practice ? askInPractice : ask, facts);
}

function dailySummary({ isDailyDone, dailyStreak }: PlayerStatus, { menus, choices }: Catalogue): string {
  if (dailyStreak === 0) return isDailyDone ? menus.dailyDone : choices.DAILY;
  return `${isDailyDone ? menus.dailyDone : menus.daily} (${menus.dailyStreak(dailyStreak)})`;
}

function retrySummary({ action, entry, others }: Edit, { menus }: Catalogue): string {
  const first = menus.retry(menus.actions[action], formatEntry(entry));
  return others.length > 0 ? `${first} ${menus.andMore(others.length)}` : first;
}

function undoSummary({ entry, others }: Edit, { menus }: Catalogue): string {
  return others.length > 0 ? menus.undoMany(others.length + 1) : menus.undo(formatEntry(entry));
}

function pickSummary({ rules, category, evil }: Partial<Settings>, text: Catalogue): string {
  if (rules) return ruleSummary(rules, text);
  if (evil !== undefined) return evil ? text.menus.turnEvilOn : text.menus.turnEvilOff;
  return category === null ? text.menus.wholeBank : '';
}

function summaryOf(
  { event }: Choice,
  { settings, editor: { edit, undo, opening }, record: { playerStatus } }: Context,
  text: Catalogue,
): string {
  const { menus } = text;
  const summaries: ChoiceWordings = text.choices;
  const summary = summaries[event.type] ?? '';
  switch (event.type) {
    case 'PICK':
      return pickSummary(event.settings, text);
    case 'RESUME':
      return `${summary} ${playerStatus?.waiting ?? ''}`;
    case 'DAILY':
      return playerStatus ? dailySummary(playerStatus, text) : summary;
    case 'LIST':
      return event.turn === 0 ? menus.list : menus.turnPage;
    case 'RETRY':
      return edit ? retrySummary(edit, text) : '';
    case 'PRACTISE':
      return event.isReview ? menus.review(playerStatus?.due ?? 0) : menus.practice;
    case 'UNDO':
      return undo ? undoSummary(undo, text) : '';
    case 'READ_AS':
      return opening?.ambiguity?.ways.find(({ way }) => way === event.way)?.sample ?? '';
    case 'CHOOSE_CATEGORY':
      return `${menus.now} ${categoryNames(settings.category).join(', ') || nameOf('any', text)}`;
    case 'CHOOSE_DIFFICULTY':
      return `${menus.now} ${nameOf(settings.difficulty ?? 'any', text)}`;
    case 'CHOOSE_TIMER':
      return `${menus.now} ${settings.timer ? menus.timer(settings.timer) : nameOf('off', text)}`;
    case 'CHOOSE_LANGUAGE':
      return `${menus.now} ${Reflect.get(LANGUAGE_NAMES, settings.ui ?? 'en')}`;
    case 'CHOOSE_PICTURE':
      return `${menus.now} ${nameOf(settings.art ?? DEFAULT_ART, text)}`;
    case 'CHOOSE_PLAYER':
      return `${menus.now} ${settings.player ?? menus.noName}`;
    default:
      return summary;
  }
}

export function questionOf(prompt: Prompt, snapshot: Snapshot, text: Catalogue, hasKeys = false): Question {
  const { context } = snapshot;
  const isLast = ({ event }: Choice): number => Number(event.type === 'QUIT' || event.type === 'BACK');
  const choices =
    prompt.kind === 'menu' ? labelled(prompt.choices, text.names).sort((a, b) => isLast(a) - isLast(b)) : [];
  return {
    prompt,
    message: askedText(prompt, context, text, hasKeys),
    canGoBack: snapshot.can({ type: 'BACK' }),
    choices: choices.map((choice) => ({ ...choice, summary: summaryOf(choice, context, text) })),
  };
}

/** The keys on offer, as a terminal has them or as lines to type. */
export function keysText(
  { prompt, canGoBack }: Question,
  mode: 'terminal' | 'lines',
  { keys }: Catalogue,
): string {
  const isGuess = prompt.kind === 'text' && prompt.event === 'GUESS';
  const arrows = prompt.kind === 'menu' ? [keys.choose] : prompt.entry === 'search' ? [keys.pickMatch] : [];
  return [
    ...(isGuess && prompt.hint ? [`${HINT} ${keys[prompt.hint]}`] : []),
    ...(isGuess ? [`${WORD} ${keys.word}`, `${GIVE_UP} ${keys.giveUp}`] : []),
    ...(prompt.kind === 'text' && prompt.answers?.includes(REVIEW) ? [`${REVIEW} ${keys.review}`] : []),
    ...(mode === 'terminal' ? arrows : []),
    ...(canGoBack ? [mode === 'terminal' ? keys.back : BACK] : []),
    ...(mode === 'terminal' ? [keys.quit] : [QUIT]),
    ...(prompt.kind === 'text' ? [HELP] : []),
  ].join('   ');
}

/** What to say of a one-letter guess before it is sent. `isCut` is whether a key was not taken in. */
export function remarkOn(typed: string, isCut: boolean, { entry }: TextPrompt, { keys }: Catalogue): string {
  if (entry === 'key') return withAsciiCommand(typed) === GIVE_UP ? keys.enterGivesUp : '';
  return isCut ? keys.oneLetter : '';
}
