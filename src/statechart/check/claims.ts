import { millisecondsIn } from '../duration.js';
import { expressionOf } from '../model/syntax.js';
import { messageOf } from '../plain.js';
import { contentsOf, firstWord, known } from '../scenario/syntax.js';
import type { StateSpaceSetup } from '../search/state-space.js';
import { BLANK, type ParsedLine, parseLine, wordsIn } from '../user-machine/lines.js';

const VERBS = ['always', 'never', 'reachable', 'recoverable'] as const;

const NAME_LISTS = { internal: 'PAID', succeeds: 'save', stub: 'document' };

const MOST_LINES = 10_000;

/** The text of a `.claims` file, and what to call it in a message. */
export interface ClaimsFile {
  readonly name: string;
  readonly text: string;
}

/** A line that has an expression. */
export interface Condition {
  readonly verb: Claim['verb'] | 'end' | 'bound';
  readonly expression: string;
  readonly file: string;
  readonly line: number;
}

export interface Claim extends Condition {
  readonly verb: (typeof VERBS)[number];
}

/** The claims, and what their files say about the search. */
export interface Claims extends Required<Omit<StateSpaceSetup, 'skipsOwnEvents' | 'guesses' | 'onRun'>> {
  readonly claims: readonly Claim[];
  readonly ends: readonly Condition[];
  readonly bounds: readonly Condition[];
}

/** A claim that cannot be parsed or evaluated. This is an error, and never a verdict. */
export class ClaimError extends Error {
  readonly line: number;
  readonly reason: string;

  constructor({ file, line }: Pick<Claim, 'file' | 'line'>, reason: string) {
    super(`${file}:${line}: ${reason}`);
    this.line = line;
    this.reason = reason;
  }
}

/** Only `always` and `never` claims can use `event` and `before`, and only a `bound` can use `timers`. */
export function compileCondition({
  verb,
  expression,
}: Pick<Condition, 'verb' | 'expression'>): (...values: unknown[]) => unknown {
  const names = [
    `{ matches, hasTag, can, child, context, status${verb === 'bound' ? ', timers' : ''} }`,
    ...(verb === 'always' || verb === 'never' ? ['event', 'before'] : []),
  ];
  return new Function(`'use strict'; return (${names}) => (${expression}\n);`)();
}

function checkExpression(verb: Condition['verb'], expression: string): void {
  if (expression === '') throw new Error(`Give an expression, as in: ${verb} matches('open')`);
  try {
    compileCondition({ verb, expression });
    expressionOf(expression);
  } catch (error) {
    throw new Error(`It is not a JavaScript expression: ${messageOf(error)}.`);
  }
}

function parsed(line: string): ParsedLine {
  if (line.replace(/"(\\.|[^"\\])*"/g, '').includes(BLANK))
    throw new Error(`Put a value in the place of each ${BLANK}`);
  return parseLine(line);
}

function checkedTry(line: string): string {
  const { verb, name } = parsed(line);
  if (!['>', 'resolve', 'reject', 'throw'].includes(verb))
    throw new Error(
      'Give an input that starts with >, to, resolve, reject or throw, as in: try > SET {"seconds": 3}',
    );
  if (name === '') throw new Error('Name the event or the actor, as in: try > START');
  return line;
}

function namesIn(verb: keyof typeof NAME_LISTS, text: string): string[] {
  if (text === '') throw new Error(`Give one or more names, as in: ${verb} ${NAME_LISTS[verb]}`);
  return wordsIn(text);
}

function tickIn(text: string): number {
  const ms = /^[\d.]+ ?(ms|s|min|h)$/.test(text) ? millisecondsIn(text) : 0;
  if (ms === 0) throw new Error('Give a time above zero, as in: tick 500ms');
  return ms;
}

function pathIn(text: string): string {
  if (!/^context(\.[^\s.[\]]+)+$/.test(text)) throw new Error('Give one path, as in: ignore context.log');
  return text.slice('context.'.length);
}

/** Throws a `ClaimError` for the first line that is wrong. */
export function readClaims(files: readonly ClaimsFile[]): Claims {
  const claims: Claim[] = [];
  const tries: string[] = [];
  const ticks: number[] = [];
  const ignored: string[] = [];
  const conditions = { end: [] as Condition[], bound: [] as Condition[] };
  const names = { internal: [] as string[], succeeds: [] as string[], stub: [] as string[] };
  let count = 0;
  const read = (content: string, place: Pick<Claim, 'file' | 'line'>): void => {
    if (++count > MOST_LINES) throw new Error(`A check takes at most ${MOST_LINES} lines, comments apart.`);
    const [word, rest] = firstWord(content);
    const verb = known('line', word, [
      ...VERBS,
      'try',
      'input',
      'tick',
      'ignore',
      'internal',
      'succeeds',
      'stub',
      'end',
      'bound',
    ]);
    if (verb === 'try') tries.push(checkedTry(rest));
    else if (verb === 'tick') ticks.push(tickIn(rest));
    else if (verb === 'ignore') ignored.push(pathIn(rest));
    else if (verb === 'internal' || verb === 'succeeds' || verb === 'stub')
      names[verb].push(...namesIn(verb, rest));
    else if (verb === 'input') {
      if (parsed(content).value === undefined) throw new Error('Give JSON, as in: input {"limit": 3}');
      tries.push(content);
    } else {
      checkExpression(verb, rest);
      if (verb === 'end' || verb === 'bound') conditions[verb].push({ verb, expression: rest, ...place });
      else claims.push({ verb, expression: rest, ...place });
    }
  };
  for (const { name, text } of files) {
    for (const [at, content] of contentsOf(text).entries()) {
      const place = { file: name, line: at + 1 };
      try {
        if (content !== '' && !content.startsWith('#')) read(content, place);
      } catch (error) {
        throw new ClaimError(place, messageOf(error));
      }
    }
  }
  const { end: ends, bound: bounds } = conditions;
  const { internal, succeeds, stub: stubs } = names;
  const asked = [...claims, ...ends, ...bounds].map(({ expression }) => expression).join('\n');
  return { claims, ends, bounds, tries, ticks, ignored, internal, succeeds, stubs, asked };
}
