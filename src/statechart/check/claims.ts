import { millisecondsIn } from '../duration.js';
import { freeNamesIn } from '../model/syntax.js';
import { messageOf } from '../plain.js';
import { contentsOf, firstWord, known } from '../scenario/syntax.js';
import type { StateSpaceSetup } from '../search/state-space.js';
import { BLANK, type ParsedLine, parseLine, wordsIn } from '../user-machine/lines.js';
import { type Condition, Definitions, type Place, seesInput, syntaxErrorIn } from './conditions.js';

const VERBS = ['always', 'never', 'reachable', 'recoverable', 'eventually', 'whenever', 'first'] as const;

const NAME_LISTS = { internal: 'PAID', succeeds: 'save', stub: 'document', fair: 'STEP' };

/** The claims that have two parts, with the words between them. */
const TWO_PARTS = {
  whenever: {
    between: /(?<![\w$.])(?:eventually|within\s+(\d[\d.]*(?: (?:ms|s|min|h)\b|\w*)))(?![\w$])/g,
    example:
      "whenever matches('asked') eventually matches('served'), or with within 3s in the place of eventually",
  },
  first: { between: /(?<![\w$.])then(?![\w$])/g, example: "first matches('paid') then matches('shipped')" },
};

const MOST_LINES = 10_000;

/** The text of a `.claims` file, and what to call it in a message. */
export interface ClaimsFile {
  readonly name: string;
  readonly text: string;
}

export interface Claim extends Place {
  readonly verb: (typeof VERBS)[number];
  /** The whole line. */
  readonly text: string;
  /** Its only expression, or its second. */
  readonly condition: Condition;
  /** The first expression of a `whenever` or a `first`. */
  readonly premise?: Condition;
  /** The milliseconds after `within`. */
  readonly deadline?: number | undefined;
}

export const conditionsOf = ({ premise, condition }: Claim): Condition[] =>
  premise ? [premise, condition] : [condition];

/** Whether it is about whole runs, and not about one snapshot at a time. */
export const isTemporal = ({ verb }: { readonly verb: string }): boolean =>
  verb === 'eventually' || verb in TWO_PARTS;

/** The claims, and what their files say about the search. */
export interface Claims extends Required<Omit<StateSpaceSetup, 'skipsOwnEvents' | 'guesses' | 'onRun'>> {
  readonly claims: readonly Claim[];
  readonly ends: readonly Condition[];
  readonly bounds: readonly Condition[];
  /** The names of the `fair` lines. */
  readonly fair: readonly string[];
}

/** A claim that cannot be parsed or evaluated. This is an error, and never a verdict. */
export class ClaimError extends Error {
  readonly line: number;
  readonly reason: string;

  constructor({ file, line }: Place, reason: string) {
    super(`${file}:${line}: ${reason}`);
    this.line = line;
    this.reason = reason;
  }
}

function conditionOf(verb: string, expression: string, place: Place, definitions: Definitions): Condition {
  if (expression === '') throw new Error(`Give an expression, as in: ${verb} matches('open')`);
  if (syntaxErrorIn(expression) && /\b(eventually|within)\s/.test(expression))
    throw new Error(`A claim about whole runs is written as in: ${TWO_PARTS.whenever.example}`);
  const code = definitions.codeFor(expression);
  const input = freeNamesIn(code).find(({ name }) => name === 'event' || name === 'before');
  if (input && !seesInput(verb)) throw new Error(`Only always and never can read ${input.name}.`);
  return { verb, expression, code, ...place };
}

function claimOf(verb: Claim['verb'], rest: string, place: Place, definitions: Definitions): Claim {
  const claim = { verb, text: `${verb} ${rest}`, ...place };
  const part = (text: string): Condition => conditionOf(verb, text, place, definitions);
  if (verb !== 'whenever' && verb !== 'first') return { ...claim, condition: part(rest) };
  const { between, example } = TWO_PARTS[verb];
  const splits = [...rest.matchAll(between)].map(({ 0: words, 1: duration, index }) => ({
    parts: [rest.slice(0, index).trim(), rest.slice(index + words.length).trim()] as const,
    duration,
  }));
  // The same word may also be in a string, and then what comes before it is no expression.
  const split = splits.find(({ parts }) => !syntaxErrorIn(parts[0])) ?? splits[0];
  if (!split || split.parts.includes('')) throw new Error(`Give two expressions, as in: ${example}`);
  const deadline = split.duration === undefined ? undefined : millisecondsIn(split.duration, 'within');
  return { ...claim, premise: part(split.parts[0]), condition: part(split.parts[1]), deadline };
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
  const names = {
    internal: [] as string[],
    succeeds: [] as string[],
    stub: [] as string[],
    fair: [] as string[],
  };
  const definitions = new Definitions();
  let count = 0;
  const read = (content: string, place: Place): void => {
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
      'fair',
      'let',
      'end',
      'bound',
    ]);
    if (verb === 'try') tries.push(checkedTry(rest));
    else if (verb === 'tick') ticks.push(tickIn(rest));
    else if (verb === 'ignore') ignored.push(pathIn(rest));
    else if (verb === 'internal' || verb === 'succeeds' || verb === 'stub' || verb === 'fair')
      names[verb].push(...namesIn(verb, rest));
    else if (verb === 'input') {
      if (parsed(content).value === undefined) throw new Error('Give JSON, as in: input {"limit": 3}');
      tries.push(content);
    } else if (verb === 'let') definitions.define(rest);
    else if (verb === 'end' || verb === 'bound')
      conditions[verb].push(conditionOf(verb, rest, place, definitions));
    else claims.push(claimOf(verb, rest, place, definitions));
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
  const { stub: stubs, ...others } = names;
  const asked = [...claims.flatMap(conditionsOf), ...ends, ...bounds].map(({ code }) => code).join('\n');
  const hasDeadline = claims.some(({ deadline }) => deadline !== undefined);
  return { claims, ends, bounds, tries, ticks, ignored, stubs, asked, hasDeadline, ...others };
}
