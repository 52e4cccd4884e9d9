import type { AnyEventObject, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { pathOf, statesByPath } from '../model/structure.js';
import { messageOf } from '../plain.js';
import { unknown } from '../scenario/syntax.js';
import { type Claim, ClaimError, compileClaim } from './claims.js';

/** The variables that a claim's expression can read from a snapshot. */
export interface ClaimScope {
  matches(path: unknown): boolean;
  hasTag(tag: string): boolean;
  readonly context: unknown;
  readonly status: string;
}

/** Evaluates a claim's expression. Throws a `ClaimError` if the expression throws. */
export type ClaimPredicate = (
  now: ClaimScope,
  event: AnyEventObject | null,
  before: ClaimScope | null,
) => boolean;

/** Evaluates claims against the snapshots of one machine. */
export class ClaimEvaluator {
  readonly #paths: ReadonlySet<string>;

  constructor(machine: AnyStateMachine) {
    const states = [...statesByPath(machine)].filter(([, { type }]) => type !== 'history');
    this.#paths = new Set(states.map(([path]) => path));
  }

  scopeOf(snapshot: AnyMachineSnapshot): ClaimScope {
    return {
      // XState's own `matches` would read a dot in a state's name as a separator.
      matches: (path) => snapshot._nodes.map(pathOf).includes(this.#known(path)),
      hasTag: (tag) => snapshot.hasTag(tag),
      // The copy is frozen, so that a claim which has = in place of === cannot change the run.
      context: Object.freeze({ ...snapshot.context }),
      status: snapshot.status,
    };
  }

  /** Throws at once if the claim names an unknown state, even where no run would evaluate that part. */
  predicateFor(claim: Claim): ClaimPredicate {
    const expression = compileClaim(claim);
    try {
      for (const [, , path] of claim.expression.matchAll(/(?<![\w$])matches\(\s*(['"`])([^'"`$\\]*)\1\s*\)/g))
        this.#known(path);
    } catch (error) {
      throw new ClaimError(claim, messageOf(error));
    }
    return ({ matches, hasTag, context, status }, event, before) => {
      try {
        return Boolean(expression(matches, hasTag, context, status, event, before));
      } catch (error) {
        const isStart =
          event === null && /of null/.test(messageOf(error)) && /\b(event|before)\./.test(claim.expression);
        const advice = isStart
          ? ' At the start, event and before are null: write event?.type, or !before || ...'
          : '';
        throw new ClaimError(claim, `The claim threw: ${messageOf(error).replace(/\.?$/, '.')}${advice}`);
      }
    };
  }

  #known(path: unknown): string {
    if (typeof path !== 'string')
      throw new Error("matches takes a state's dotted path, as in: matches('door.open')");
    if (!this.#paths.has(path)) throw new Error(unknown('state', path, [...this.#paths]));
    return path;
  }
}
