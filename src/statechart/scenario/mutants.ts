import { type AnyStateMachine, and } from 'xstate';
import { guardsOf, partsOf } from '../model/guards.js';
import { nameOf } from '../model/names.js';
import { mapValues, variantOf } from '../model/variant.js';

/** A machine in which one guard always gives the same verdict. */
export interface Mutant {
  readonly guard: string;
  readonly verdict: boolean;
  /** The ids of the transitions that use the guard. */
  readonly transitions: readonly string[];
}

export interface MutantResult extends Mutant {
  /** The index of the first scenario that failed with this mutant, or null if none did. */
  readonly noticedBy: number | null;
}

export function mutantsOf(machine: AnyStateMachine): Mutant[] {
  return [...guardsOf(machine)].flatMap(([key, transitions]) =>
    [true, false].map((verdict) => ({ guard: nameOf(key), verdict, transitions })),
  );
}

/** One copy of a machine that can be any of its mutants, since a copy for each would cost the square of its size. */
export class MutableMachine {
  readonly machine: AnyStateMachine;
  /** The index in `mutantsOf` of the mutant that it is now, if any. */
  mutant: number | undefined;
  /** The mutants that would have given another verdict, since this was last cleared. */
  readonly differing = new Set<number>();

  constructor(readonly original: AnyStateMachine) {
    const places = new Map([...guardsOf(original).keys()].map((key, at) => [key, at]));
    const inline = (written: unknown): unknown => {
      const guards = partsOf(written)?.map(inline);
      if (guards) return Object.assign(() => false, written, { guards });
      return typeof written === 'function' ? this.#switchable(written, places.get(written)) : written;
    };
    const named = mapValues(original.implementations.guards, (guard, name) =>
      this.#switchable(inline(typeof guard === 'function' ? guard : and([guard as never])), places.get(name)),
    );
    this.machine = variantOf(original, { guard: inline }, { guards: Object(named) });
  }

  #switchable(guard: unknown, place: number | undefined): unknown {
    if (place === undefined) return guard;
    // XState's own guards, such as `not` and `stateIn`, do their work in this method.
    const { check } = Object(guard);
    const decide = (...args: unknown[]): boolean => {
      if (this.mutant === 2 * place || this.mutant === 2 * place + 1) return this.mutant === 2 * place;
      const verdict = Boolean(Reflect.apply(check ?? guard, guard, args));
      this.differing.add(2 * place + Number(verdict));
      return verdict;
    };
    return check ? Object.assign(() => false, guard, { check: decide }) : decide;
  }
}

/** What trying the mutants needs of the tools. A mutant goes by its index in `mutants`. */
export interface MutantTools {
  mutants(): Promise<Mutant[]>;
  /** The mutants that could run a scenario differently. */
  mutantsMetIn(text: string): Promise<number[]>;
  passesWith(mutant: number, text: string): Promise<boolean>;
}

/** Tries each mutant until a scenario fails. All the scenarios must pass on the original machine. */
export async function tryMutants(
  tools: MutantTools,
  scenarios: readonly { readonly text: string; readonly transitions: readonly string[] }[],
  onProgress?: (done: number, all: number) => void,
): Promise<MutantResult[]> {
  const mutants = await tools.mutants();
  const runs = [];
  for (const [at, { text, transitions }] of scenarios.entries())
    runs.push({ at, text, taken: new Set(transitions), met: new Set(await tools.mutantsMetIn(text)) });
  const results: MutantResult[] = [];
  for (const [index, mutant] of mutants.entries()) {
    onProgress?.(index, mutants.length);
    const nearness = ({ taken }: { taken: ReadonlySet<string> }): number =>
      Number(mutant.transitions.some((id) => taken.has(id)));
    let noticedBy: number | null = null;
    for (const { at, text } of runs
      .filter(({ met }) => met.has(index))
      .sort((a, b) => nearness(b) - nearness(a))) {
      if (await tools.passesWith(index, text)) continue;
      noticedBy = at;
      break;
    }
    results.push({ ...mutant, noticedBy });
  }
  return results;
}
