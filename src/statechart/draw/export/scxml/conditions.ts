import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { combinatorOf, nameOf } from '../../../model/names.js';
import { defaultTargetsOf } from '../../../model/structure.js';
import type { LeftOut } from './left-out.js';
import type { Ids } from './names.js';
import { childrenOf } from './shape.js';
import { element, type Xml } from './xml.js';

const joined = (parts: readonly string[], operator: string, ifNone: string): string =>
  parts.length > 1 ? `(${parts.join(` ${operator} `)})` : (parts[0] ?? ifNone);

export const allOf = (parts: readonly string[]): string => joined(parts, '&&', 'true');
const anyOf = (parts: readonly string[]): string => joined(parts, '||', 'false');

/** Writes guards as expressions. Each can follow a `!` with no more brackets. */
export class Conditions {
  readonly #variables = new Map<unknown, string>();
  readonly #machine: AnyStateMachine;
  readonly #ids: Ids;
  readonly #leftOut: LeftOut;

  constructor(machine: AnyStateMachine, ids: Ids, leftOut: LeftOut) {
    this.#machine = machine;
    this.#ids = ids;
    this.#leftOut = leftOut;
  }

  get datamodel(): Xml {
    const data = [...this.#variables.values()].map((id) => element('data', { id, expr: 'false' }));
    return element('datamodel', {}, data);
  }

  of(guard: unknown): string {
    const resolved = this.#resolved(guard);
    const { guards, stateValue } = Object(resolved) as { guards?: unknown[]; stateValue?: unknown };
    if (guards) {
      const parts = guards.map((part) => this.of(part));
      return { not: `!${parts[0]}`, and: allOf(parts), or: anyOf(parts) }[combinatorOf(resolved)];
    }
    if (typeof stateValue === 'string' && stateValue.startsWith('#'))
      return this.#isInId(stateValue) ?? this.#variableFor(guard);
    return stateValue === undefined
      ? this.#variableFor(guard)
      : this.#matches(this.#machine.root, stateValue);
  }

  isIn(node: AnyStateNode): string {
    return node.parent ? `In('${this.#ids.of(node)}')` : 'true';
  }

  isFinished(node: AnyStateNode): string {
    if (node.type === 'parallel')
      return allOf(defaultTargetsOf(node).map((region) => this.isFinished(region)));
    const finals = [node, ...childrenOf(node)].filter(({ type }) => type === 'final');
    return anyOf(finals.map((one) => this.isIn(one)));
  }

  /** A name may stand for another name, or for one of XState's own guards. */
  #resolved(guard: unknown, seen: readonly unknown[] = []): unknown {
    if (typeof guard === 'function' || guard === undefined || seen.includes(guard)) return guard;
    const name = typeof guard === 'string' ? guard : Object(guard).type;
    return this.#resolved(this.#machine.implementations.guards[name], [...seen, guard]);
  }

  /** Returns undefined for an id that no state has, for which XState throws. */
  #isInId(id: string): string | undefined {
    try {
      return this.isIn(this.#machine.getStateNodeById(id));
    } catch {
      return undefined;
    }
  }

  #matches(node: AnyStateNode | undefined, value: unknown): string {
    if (!node) return 'false';
    const child = (key: string): AnyStateNode | undefined => childrenOf(node).find((one) => one.key === key);
    if (typeof value !== 'string') {
      const parts = Object.entries(Object(value)).map(([key, inner]) => this.#matches(child(key), inner));
      return parts.length > 0 ? allOf(parts) : this.isIn(node);
    }
    // A dot goes one level down, unless it is escaped with a backslash.
    const [, first = '', rest] = /^((?:\\.|[^.])*)(?:\.(.*))?$/s.exec(value) ?? [];
    const inner = child(first.replace(/\\(.)/gs, '$1'));
    return inner ? this.#matches(inner, rest ?? {}) : this.#matches(child(value), {});
  }

  #variableFor(guard: unknown): string {
    const name = nameOf(guard);
    // Two functions may have the same text and still behave differently.
    const key = typeof guard === 'function' ? guard : name;
    const variable = this.#variables.get(key) ?? this.#ids.claimVariable(name);
    this.#variables.set(key, variable);
    this.#leftOut.add('guard', variable === name ? name : `${name} as ${variable}`);
    return variable;
  }
}
