import type { BankName, Problem, Reason } from '../../game/problem.js';
import type { Context, GameEvent, Notice } from '../../machines/context.js';
import type { PromptId } from '../../machines/prompts.js';

/** Words what stands inside a message: a cause, or a bank's name. */
export type Say = (what: Reason | BankName) => string;

/** A fixed text, or one made from facts. */
export type Wording<Facts> = string | ((facts: Facts, say: Say) => string);

export type ProblemWordings = {
  [One in Problem as One['code']]: Wording<One extends { facts: infer Facts } ? Facts : undefined>;
};

export type NoticeWordings = { [One in Notice as One['code']]: Wording<One> };

/** These never stand on a menu. */
type Typed =
  'GUESS' | 'ANSWER' | 'HINT' | 'HELP' | 'SAY' | 'GIVE_UP' | 'CONTINUE' | 'UNKNOWN_CHOICE' | 'LINE_TOO_LONG';

/** A choice is summed up by its event. The others that a menu has take facts, and stand beside these. */
export type PlainChoice = Exclude<
  GameEvent['type'],
  Typed | 'PICK' | 'LIST' | 'RETRY' | 'UNDO' | 'READ_AS' | 'PRACTISE'
>;

/** `isOneKey` is true where a key is sent with no Enter. `help` stands above the question. */
export type Questions = Record<
  PromptId,
  { ask: string | ((context: Context, isOneKey: boolean) => string); help?: string[] }
>;

export function forEachOf<Key extends string>(keys: readonly Key[], text: string): Record<Key, string> {
  return Object.fromEntries(keys.map((key) => [key, text])) as Record<Key, string>;
}

/** Such as "2, 5 and 7". */
export function listed(items: readonly (string | number)[], and: string): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(` ${and} `);
}

type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/**
 * Makes the function that picks a form by a language's plural rule. `#` stands for the number.
 * The rule is CLDR's, from make-plural, since `Intl.PluralRules` costs milliseconds of start-up.
 */
export function pluralsBy(
  rule: (amount: number) => Intl.LDMLPluralRule,
): (amount: number, forms: Forms) => string {
  return (amount, forms) => (forms[rule(amount)] ?? forms.other).replace('#', String(amount));
}
