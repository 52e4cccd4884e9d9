import type { Problem } from '../../game/problem.js';
import type { Notice } from '../../machines/context.js';
import type { GameEvent } from '../../machines/events.js';

/** A fixed text, or one that facts are filled into. */
export type Wording<Facts> = string | ((facts: Facts) => string);

export function filled<Facts>(wording: Wording<Facts>, facts: Facts): string {
  return typeof wording === 'string' ? wording : wording(facts);
}

/** A reason and a bank's name are put into words before they reach a catalogue. */
type InWords<Facts> = { [Name in keyof Facts]: Name extends 'reason' | 'bank' ? string : Facts[Name] };

export type ProblemWordings = {
  [One in Problem as One['code']]?: One extends { facts: infer Facts } ? Wording<InWords<Facts>> : string;
};

export type NoticeWordings = { [One in Notice as One['code']]?: Wording<InWords<One>> };

export type ChoiceWordings = Partial<Record<GameEvent['type'], string>>;

/** All the words of a state that waits for input. */
export interface QuestionWording {
  /**
   * The question. `guess` describes one guess under the rules, and `letter` is the guess in a reverse round.
   */
  readonly ask: Wording<{ guess: string; letter: string }>;
  /** Asked instead where a key is sent with no Enter. */
  readonly askForKey?: Wording<{ guess: string }>;
  readonly askInPractice?: string;
  /** The lines above the question. */
  readonly help?: readonly string[];
  /** What /help says to type. Without it, there is a general text. */
  readonly onHelp?: Wording<{ guess: string }>;
}

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/**
 * With a language's rule, turns plural forms into a function of the count, for which `#` stands.
 * The rule is CLDR's, from make-plural, since `Intl.PluralRules` costs milliseconds of start-up.
 */
export function pluralsBy(
  rule: (count: number) => Intl.LDMLPluralRule,
): (forms: Forms) => (count: number) => string {
  return (forms) => (count) => (forms[rule(count)] ?? forms.other).replace('#', String(count));
}

/** For a language that goes on in lower case after a colon. */
export const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
