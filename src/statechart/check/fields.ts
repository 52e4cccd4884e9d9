// Tells a field that is only sometimes there from one that never is, and so may be misspelt.

import { type AnyActorRef, isMachineSnapshot } from 'xstate';
import type { Link } from '../model/syntax.js';
import { withoutBefore } from './mentions.js';

/** Follows one chain through many snapshots. */
export class FieldTracker {
  readonly #chain: readonly Link[];
  /** The most links that a snapshot has had, and whether one has had an object without the next link. */
  #found = 0;
  #wasAbsent = false;

  constructor(chain: readonly Link[]) {
    this.#chain = withoutBefore(chain);
  }

  /** The name of a field that no snapshot has had. */
  get missing(): string | undefined {
    const links = this.#chain.slice(0, this.#found + 1);
    const text = links
      .map((link) => (typeof link === 'string' ? `.${link}` : `('${link.argument}')`))
      .join('');
    return this.#wasAbsent ? text.slice(1) : undefined;
  }

  see(scope: object, event: unknown): void {
    if (this.#found === this.#chain.length) return;
    let value: unknown = { ...scope, event };
    for (const [at, link] of this.#chain.entries()) {
      if (value === null || value === undefined) return;
      if (typeof link === 'string' && !(link in Object(value))) {
        this.#wasAbsent ||= at === this.#found;
        return;
      }
      value =
        typeof link === 'string' ? Object(value)[link] : (value as (id: unknown) => unknown)(link.argument);
      if (at < this.#found) continue;
      this.#found = at + 1;
      this.#wasAbsent = false;
    }
  }
}

const snapshotOf = (actor: unknown): unknown => (actor as AnyActorRef | undefined)?.getSnapshot();

function partsOf(value: object): unknown[] {
  if (isMachineSnapshot(value))
    return [value.context, value.value, value.output, ...Object.values(value.children).map(snapshotOf)];
  if ('getSnapshot' in value && 'send' in value) return [snapshotOf(value)];
  return value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
}

/** Looks all through many snapshots for the fields to which no chain leads. */
export class InnerFields {
  /** The names that nothing has had so far. */
  readonly missing: Set<string>;

  constructor(names: readonly string[]) {
    this.missing = new Set(names);
  }

  /** The fields of a snapshot or an event itself, such as `status` and `type`, say nothing about the machine's data. */
  see(snapshot: object, event: object | null): void {
    if (this.missing.size === 0) return;
    const values = new Set([snapshot, ...Object.values(event ?? {})]);
    for (const value of values) {
      if (typeof value !== 'object' || value === null) continue;
      for (const name of isMachineSnapshot(value) ? [] : this.missing)
        if (name in value) this.missing.delete(name);
      for (const part of partsOf(value)) values.add(part);
    }
  }
}
