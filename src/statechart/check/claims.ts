import { millisecondsIn } from '../duration.js';
import { messageOf } from '../plain.js';
import { contentsOf, firstWord, known } from '../scenario/syntax.js';
import type { StateSpaceSetup } from '../search/state-space.js';
import { parseLine } from '../user-machine/lines.js';

const VERBS = ['always', 'never', 'reachable', 'recoverable'] as const;

const MOST_LINES = 10_000;

/** The text of a `.claims` file, and what to call it in a message. */
export interface ClaimsFile {
  readonly name: string;
  readonly text: string;
}

export interface Claim {
  readonly verb: (typeof VERBS)[number];
  readonly expression: string;
  readonly file: string;
  readonly line: number;
}

/** The claims, and what their files say about the search. */
export interface Claims extends Required<Pick<StateSpaceSetup, 'tries' | 'ticks' | 'ignored' | 'asked'>> {
  readonly claims: readonly Claim[];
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

/** Compiles a claim's expression. Only `always` and `never` claims can use `event` and `before`. */
export function compileClaim({
  verb,
  expression,
}: Pick<Claim, 'verb' | 'expression'>): (...values: unknown[]) => unknown {
  const names = [
    'matches',
    'hasTag',
    'context',
    'status',
    ...(verb === 'always' || verb === 'never' ? ['event', 'before'] : []),
  ];
  return new Function(...names, `'use strict'; return (${expression}\n);`) as () => unknown;
}

function checkExpression(verb: Claim['verb'], expression: string): void {
  if (expression === '') throw new Error(`Say what is ${verb} true, as in: ${verb} matches('open')`);
  try {
    compileClaim({ verb, expression });
  } catch (error) {
    throw new Error(`It is not a JavaScript expression: ${messageOf(error)}.`);
  }
}

function checkedTry(line: string): string {
  const verb = line.startsWith('>') ? '>' : firstWord(line)[0];
  if (!['>', 'resolve', 'reject'].includes(verb))
    throw new Error('Give an input that starts with >, resolve or reject, as in: try > SET {"seconds": 3}');
  if (parseLine(line).name === '') throw new Error('Name the event or the actor, as in: try > START');
  return line;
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
  let count = 0;
  const read = (content: string, place: Pick<Claim, 'file' | 'line'>): void => {
    if (++count > MOST_LINES) throw new Error(`A check takes at most ${MOST_LINES} lines, comments apart.`);
    const [word, rest] = firstWord(content);
    const verb = known('line', word, [...VERBS, 'try', 'input', 'tick', 'ignore']);
    if (verb === 'try') tries.push(checkedTry(rest));
    else if (verb === 'tick') ticks.push(tickIn(rest));
    else if (verb === 'ignore') ignored.push(pathIn(rest));
    else if (verb === 'input') {
      if (parseLine(content).value === undefined) throw new Error('Give JSON, as in: input {"limit": 3}');
      tries.push(content);
    } else {
      checkExpression(verb, rest);
      claims.push({ verb, expression: rest, ...place });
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
  return { claims, tries, ticks, ignored, asked: claims.map(({ expression }) => expression).join('\n') };
}
