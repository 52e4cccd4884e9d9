import type { AnyStateNode } from 'xstate';
import { actorsOf, pathOf } from '../../../model/structure.js';

/** The schema allows only the letters of Unicode 2. These are their main ranges, in the common scripts. */
const LETTERS =
  'A-Za-zÀ-ÖØ-öø-ıĴ-ľŁ-ňŊ-žΈ-ΊΎ-ΡΣ-ώЁ-ЌЎ-яё-ќў-ҁҐ-ӄ\u05d0-\u05ea\u0621-\u063a\u0641-\u064aぁ-ゔァ-ヺ一-龥가-힣';
const NOT_IN_EVENT = new RegExp(`[^${LETTERS}\\d_:.-]|(?<=^|\\.)(?=\\.|$)`, 'gu');
const NOT_IN_VARIABLE = new RegExp(`[^${LETTERS}\\d]+`, 'gu');

/** Words that JavaScript, SCXML or the SCION interpreter reserves. */
const KEYWORDS = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function getDelayInMs if implements import in In Infinity instanceof interface let
  NaN new null package parseFloat private protected public return static super switch this throw true try
  typeof undefined var void while with yield`.split(/\s+/),
);

export const eventNameOf = (text: string): string => text.replace(NOT_IN_EVENT, '_');

/** An id is part of some event names, so it must follow their rules too. */
const idNameOf = (text: string): string =>
  eventNameOf(text)
    .replaceAll(':', '_')
    .replace(/^(?=[\d-])/, '_');

function variableNameOf(text: string): string {
  const name = text.replace(NOT_IN_VARIABLE, '_').replace(/^_|_$/g, '');
  return /^\D/.test(name) && !KEYWORDS.has(name) ? name : `guard_${name}`;
}

/** Hands out each name once. */
export class Namespace {
  readonly #used = new Set<string>();

  claim(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.#used.has(name); number++) name = `${wanted}_${number}`;
    this.#used.add(name);
    return name;
  }
}

/** Sorts first the names that need no change, so that no altered name takes one of them. */
export const unchangedFirst = <Item>(items: readonly Item[], isUnchanged: (item: Item) => boolean): Item[] =>
  [...items].sort((a, b) => Number(isUnchanged(b)) - Number(isUnchanged(a)));

export interface Invocation {
  readonly node: AnyStateNode;
  /** XState's id for the actor. */
  readonly actor: string;
  readonly id: string;
}

/** The ids of a document. States, actors, timers and variables all share one set. */
export class Ids {
  readonly #names = new Namespace();
  readonly #states = new Map<AnyStateNode, string>();
  readonly invocations: readonly Invocation[];

  constructor(nodes: readonly AnyStateNode[]) {
    const isUnchanged = (node: AnyStateNode): boolean => idNameOf(pathOf(node)) === pathOf(node);
    for (const node of unchangedFirst(nodes, isUnchanged))
      this.#states.set(node, this.claim(pathOf(node) || node.key));
    this.invocations = nodes.flatMap((node) =>
      actorsOf(node).map(({ id, name }) => ({ node, actor: id, id: this.claim(`${this.of(node)}.${name}`) })),
    );
  }

  /** The states' ids, separated by spaces as in an attribute. */
  of(...nodes: AnyStateNode[]): string {
    return nodes.map((node) => this.#states.get(node)).join(' ');
  }

  claim(text: string): string {
    return this.#names.claim(idNameOf(text));
  }

  claimVariable(text: string): string {
    return this.#names.claim(variableNameOf(text));
  }
}
