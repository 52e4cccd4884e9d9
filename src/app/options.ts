import { newDeck } from '../game/deck.js';
import { DIFFICULTIES, type Difficulty, wordProblem } from '../game/entry.js';
import { baseLanguage, isKnownLanguage } from '../game/letters/letters.js';
import { isName, LONGEST_NAME } from '../game/player.js';
import { ART_NAMES, type Art, DEFAULT_ART, MAX_TIMER } from '../game/preferences.js';
import { isDay } from '../game/record/days.js';
import { DEFAULT_RULES, MAX_LIVES, RULE_SETS, type RuleSet } from '../game/rules.js';
import { messageOf, tidy } from '../game/text.js';
import type { Input } from '../machines/context.js';
import type { Start } from '../machines/plan.js';
import { DEFAULT_SETTINGS, type Settings } from '../machines/settings.js';
import { UsageError } from '../statechart/errors.js';
import { numberIn, type OptionSpec, oneOf } from '../statechart/options.js';
import type { DisplayOptions } from '../view/display-options.js';
import { type Catalogue, en } from '../view/locales/en/index.js';
import { repliesOf, UI_LANGUAGES } from '../view/locales/languages.js';
import { say } from '../view/problems.js';

/** The play options that name no file or port, parsed. */
export interface PlayOptions {
  rules?: RuleSet;
  lives?: number | 'unlimited';
  word?: readonly string[];
  category?: readonly string[];
  length?: { min: number; max: number };
  difficulty?: Difficulty;
  dictionary?: boolean;
  evil?: boolean;
  timer?: number;
  count?: number;
  wholeWords?: boolean;
  date?: string;
  seed?: string;
  lang?: string;
  exact?: boolean;
  oneAlphabet?: boolean;
  ui?: string;
  art?: Art;
  player?: string;
  plain?: boolean;
  screenReader?: boolean;
  spell?: boolean;
  json?: boolean;
  trace?: boolean;
}

function parseLives(text: string): number | 'unlimited' {
  if (text === 'unlimited') return text;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_LIVES) return Number(text);
  throw new UsageError(`Give a number from 1 to ${MAX_LIVES}, or unlimited.`);
}

/** Appends in place: the earlier list is never used again, and copying it each time would be quadratic. */
function repeated(value: string, previous: readonly string[] = []): readonly string[] {
  (previous as string[]).push(value);
  return previous;
}

function parseWord(text: string, previous?: readonly string[]): readonly string[] {
  const problem = wordProblem(tidy(text));
  if (problem) throw new UsageError(`That cannot be a word: ${say(problem)}.`);
  return repeated(text, previous);
}

function parseLength(text: string): { min: number; max: number } {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (Number(from) >= 1 && Number(from) <= Number(to)) return { min: Number(from), max: Number(to) };
  throw new UsageError('Give a number of letters, such as 5, or a range, such as 4-7.');
}

function parsePlayer(text: string): string {
  if (isName(tidy(text))) return tidy(text);
  throw new UsageError(`Give a name of 1 to ${LONGEST_NAME} characters.`);
}

function parseCount(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new UsageError('Give a number of words, from 1 up.');
}

function parseDay(text: string): string {
  if (isDay(text)) return text;
  throw new UsageError('Give a day of the calendar, such as 2026-12-25.');
}

export function parseLanguage(text: string): string {
  if (isKnownLanguage(text)) return text;
  throw new UsageError('Give a language tag whose alphabet is known, such as en, fr, de, es, sv or tr.');
}

export const parseShippedLanguage = (text: string): string => oneOf(UI_LANGUAGES)(baseLanguage(text));

/**
 * Each play option's flags, help and parser. The command line, scenarios and the library all use this table.
 */
export const PLAY_OPTIONS: {
  [Key in keyof Required<PlayOptions>]: OptionSpec<NonNullable<PlayOptions[Key]>>;
} = {
  rules: {
    flags: '--rules <name>',
    help: `${RULE_SETS.map(({ name }) => name).join(', ')} (default: ${DEFAULT_RULES.name})`,
    parse: oneOf(RULE_SETS, ({ name }) => name),
  },
  lives: {
    flags: '--lives <n>',
    help: `1 to ${MAX_LIVES} or unlimited, whatever the rules say`,
    parse: parseLives,
  },
  word: { flags: '--word <text>', help: 'deal this word first (repeatable)', parse: parseWord },
  category: {
    flags: '--category <name>',
    help: 'deal from this category (repeatable)',
    parse: (text, previous) => repeated(tidy(text), previous),
  },
  length: { flags: '--length <n[-m]>', help: 'deal words with this many letters', parse: parseLength },
  difficulty: {
    flags: '--difficulty <level>',
    help: `deal from one third: ${DIFFICULTIES.join(', ')}`,
    parse: oneOf(DIFFICULTIES),
  },
  dictionary: { flags: '--dictionary', help: 'deal from the large dictionary' },
  evil: { flags: '--evil', help: 'play against a keeper that dodges your guesses' },
  timer: {
    flags: '--timer <seconds>',
    help: `1 to ${MAX_TIMER}: a life for each guess that takes longer`,
    parse: numberIn(1, MAX_TIMER),
  },
  count: {
    flags: '--count <n>',
    help: 'at most so many words (default on a terminal: 20, if there are over 40)',
    parse: parseCount,
  },
  wholeWords: {
    flags: '--whole-words',
    help: 'a line of several letters is /word (default on a terminal with no --rules)',
  },
  date: { flags: '--date <yyyy-mm-dd>', help: "an earlier day's word", parse: parseDay },
  seed: { flags: '--seed <text>', help: 'deal in the same order every time', parse: String },
  lang: {
    flags: '--lang <tag>',
    help: 'whose alphabet decides which letters are the same',
    parse: parseLanguage,
  },
  exact: { flags: '--exact', help: 'accents count: a plain letter does not reveal an accented one' },
  oneAlphabet: {
    flags: '--one-alphabet',
    help: "refuse a letter of another script than the word's (default on a terminal)",
  },
  ui: {
    flags: '--ui <tag>',
    help: `the language of the screens: ${UI_LANGUAGES.join(', ')}`,
    parse: parseShippedLanguage,
  },
  art: {
    flags: '--art <name>',
    help: `${ART_NAMES.join(', ')} (default: ${DEFAULT_ART})`,
    parse: oneOf(ART_NAMES),
  },
  player: { flags: '--player <name>', help: 'whose record to use', parse: parsePlayer },
  plain: { flags: '--plain', help: 'one input a line, and no redrawing' },
  screenReader: { flags: '--screen-reader', help: 'say what changed in sentences, with no redrawing' },
  spell: { flags: '--spell', help: 'like --screen-reader, with letters named Alfa, Bravo and so on' },
  json: { flags: '--json', help: 'print one JSON object for each line read' },
  trace: { flags: '--trace', help: 'show the guards tried and the transitions taken' },
};

/** Adds an option as a scenario or the library gives it: its text, or true or false for a switch. An error begins with `name`. */
export function withOption(
  options: PlayOptions,
  key: keyof PlayOptions,
  value: unknown,
  name: string = key,
): PlayOptions {
  const { parse }: OptionSpec<unknown> = PLAY_OPTIONS[key];
  try {
    return { ...options, [key]: parse ? parse(String(value), options[key]) : value === true };
  } catch (error) {
    throw new Error(`${name}: ${messageOf(error)}`);
  }
}

/** Throws a UsageError for options that do not go together. */
export function settingsOf(options: PlayOptions): Settings {
  if (options.evil && options.word?.length)
    throw new UsageError('--evil commits to no word, so it cannot go with --word.');
  const pairs = Object.entries(DEFAULT_SETTINGS).map(([key, usual]) => [
    key,
    options[key as keyof Settings] ?? usual,
  ]);
  return Object.fromEntries(pairs) as Settings;
}

/** The machine's input. With no seed given, every run deals the same words. */
export function inputOf(options: PlayOptions, start: Start, text: Catalogue = en): Input {
  if (options.evil && (start === 'practice' || start === 'review'))
    throw new UsageError('--evil commits to no word, so it cannot go with practice.');
  return {
    settings: settingsOf(options),
    start,
    replies: repliesOf(text),
    deck: newDeck(options.seed, options.word),
  };
}

/** `text` is the catalogue for `options.ui`. The caller loads it, since loading is asynchronous. */
export function displayOf(options: PlayOptions, text: Catalogue = en): DisplayOptions {
  const { art = DEFAULT_ART, spell = false, screenReader = spell } = options;
  return { art, screenReader, spells: spell, text };
}
