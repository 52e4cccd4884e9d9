import type { AnyStateMachine } from 'xstate';
import { guardsOf, partsOf } from '../model/guards.js';
import { nameOf } from '../model/names.js';
import { variantOf } from '../model/variant.js';

/** A machine in which one guard always gives the same verdict. */
export interface Mutant {
  readonly guard: string;
  readonly verdict: boolean;
  /** The ids of the transitions that use the guard. */
  readonly transitions: readonly string[];
}

export function mutantsOf(machine: AnyStateMachine): Mutant[] {
  return [...guardsOf(machine)].flatMap(([key, transitions]) =>
    [true, false].map((verdict) => ({ guard: nameOf(key), verdict, transitions })),
  );
}

/** Builds the machine for the mutant at that index in `mutantsOf`. */
export function mutated(machine: AnyStateMachine, index: number): AnyStateMachine {
  const key = [...guardsOf(machine).keys()][Math.floor(index / 2)];
  const forced = (): boolean => index % 2 === 0;
  if (typeof key === 'string') return machine.provide({ guards: { [key]: forced } });
  const guard = (written: unknown): unknown => {
    const guards = partsOf(written)?.map(guard);
    return guards ? Object.assign(() => false, written, { guards }) : written === key ? forced : written;
  };
  const named = Object.entries(machine.implementations.guards).map(([name, one]) => [name, guard(one)]);
  return variantOf(machine, { guard }, { guards: Object.fromEntries(named) });
}

export interface MutantResult extends Mutant {
  /** The index of the first scenario that failed with this mutant, or null if none did. */
  readonly noticedBy: number | null;
}

/**
 * Tries each mutant until a scenario fails. `taken` has the transitions of each scenario, all of which pass
 * on the original machine, and `passes` runs one scenario on a mutant.
 */
export async function tryMutants(
  mutants: readonly Mutant[],
  taken: readonly (readonly string[])[],
  passes: (scenario: number, mutant: number) => Promise<boolean>,
): Promise<MutantResult[]> {
  const results: MutantResult[] = [];
  for (const [index, mutant] of mutants.entries()) {
    const isNear = (scenario: number): number =>
      Number(taken[scenario]?.some((id) => mutant.transitions.includes(id)));
    let noticedBy: number | null = null;
    for (const scenario of [...taken.keys()].sort((a, b) => isNear(b) - isNear(a))) {
      if (await passes(scenario, index)) continue;
      noticedBy = scenario;
      break;
    }
    results.push({ ...mutant, noticedBy });
  }
  return results;
}
