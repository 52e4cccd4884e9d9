import { expressionOf, freeNamesIn } from '../model/syntax.js';
import { messageOf } from '../plain.js';
import { unknown } from '../scenario/syntax.js';

/** A line of a claims file. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** One expression of such a line. */
export interface Condition extends Place {
  /** The first word of its line. */
  readonly verb: string;
  /** As it was written. */
  readonly expression: string;
  /** With each name of a `let` line replaced by what it stands for. */
  readonly code: string;
}

export const OF_A_SNAPSHOT = ['matches', 'hasTag', 'can', 'child', 'context', 'status'];

/** Names that stand for other names could otherwise double an expression's length with each line. */
const LONGEST_CODE = 100_000;

export const seesInput = (verb: string): boolean => verb === 'always' || verb === 'never';

/** Only a `bound` can use `timers`. */
export function compileCondition({
  verb,
  code,
}: Pick<Condition, 'verb' | 'code'>): (...values: unknown[]) => unknown {
  const names = [
    `{ ${OF_A_SNAPSHOT}${verb === 'bound' ? ', timers' : ''} }`,
    ...(seesInput(verb) ? ['event', 'before'] : []),
  ];
  return new Function(`'use strict'; return (${names}) => (${code}\n);`)();
}

/** Why a text is no expression, or undefined if it is one. */
export function syntaxErrorIn(code: string): string | undefined {
  try {
    compileCondition({ verb: 'always', code });
    expressionOf(code);
    return undefined;
  } catch (error) {
    return `It is not a JavaScript expression: ${messageOf(error)}.`;
  }
}

/** The `let` lines so far. A name is replaced by its expression, so that a check sees all that a claim mentions. */
export class Definitions {
  readonly #codes = new Map<string, string>();

  define(text: string): void {
    const [, name = '', expression] = /^([a-z_$][\w$]*)\s*=(?!=)(.*)/i.exec(text) ?? [];
    if (!expression?.trim())
      throw new Error("Give a name and an expression, as in: let isOpen = matches('open')");
    if ([...OF_A_SNAPSHOT, 'event', 'before', 'timers', ...this.#codes.keys()].includes(name))
      throw new Error(`The name ${name} is taken.`);
    this.#codes.set(name, this.codeFor(expression.trim().replace(/;$/, '')));
  }

  /** Throws if it is no expression. */
  codeFor(expression: string): string {
    const error = syntaxErrorIn(expression);
    if (error) throw new Error(error);
    let code = expression;
    for (const { name, start, end, field, isShorthand } of freeNamesIn(expression).reverse()) {
      const own = this.#codes.get(name);
      if (own) code = `${code.slice(0, start)}${isShorthand ? `${name}: ` : ''}(${own}\n)${code.slice(end)}`;
      else if (name === 'before' && field && !OF_A_SNAPSHOT.includes(field.name))
        code = code.slice(0, start) + this.#earlier(field.name, field.isOptional) + code.slice(field.end);
      if (own && code.length > LONGEST_CODE)
        throw new Error(`With its names written out, it has over ${LONGEST_CODE} characters.`);
    }
    return code;
  }

  /** The code for `before.NAME`, which asks the same of the earlier snapshot. */
  #earlier(defined: string, isOptional: boolean): string {
    let code = this.#codes.get(defined);
    if (!code) throw new Error(unknown('name', defined, [...OF_A_SNAPSHOT, ...this.#codes.keys()]));
    for (const { name, start, isShorthand } of freeNamesIn(code).reverse()) {
      if (name === 'event' || name === 'before')
        throw new Error(`${defined} reads ${name}, so it has no earlier value.`);
      if (OF_A_SNAPSHOT.includes(name))
        code = `${code.slice(0, start)}${isShorthand ? `${name}: ` : ''}before.${code.slice(start)}`;
    }
    return isOptional ? `(before ? (${code}\n) : undefined)` : `(${code}\n)`;
  }
}
