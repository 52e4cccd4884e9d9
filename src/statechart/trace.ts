import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { type Microstep, statesEntered, statesLeft } from './microsteps.js';
import { branchesOf, describe } from './structure.js';

/** One event, or one try of the `always` transitions, and what came of it. */
export interface TraceEntry {
  /** Null for `always`. */
  event: string | null;
  /** In the order they stand. The verdict is null for one that was not tried. */
  guards: { name: string; verdict: boolean | null }[];
  /** Null when none was taken. */
  transition: { id: string; source: string | null; target: string | null } | null;
  left: string[];
  entered: string[];
}

/** The transitions that could take an event, in the order XState tries them: innermost state first. */
function candidates(node: AnyStateNode | undefined, event: string | null): AnyTransitionDefinition[] {
  return node ? [...branchesOf(node, event), ...candidates(node.parent, event)] : [];
}

/** The first guard to hold wins, so the transition taken gives every verdict, with no need to spy on guards. */
function entryFor(event: string | null, step: Microstep): TraceEntry {
  const all = candidates(step.from, event);
  const winner = step.taken ? all.indexOf(step.taken) : all.length;
  const guards = all
    .map(describe)
    .flatMap(({ guard }, at) => (guard ? { name: guard, verdict: at > winner ? null : at === winner } : []));
  const taken = step.taken && describe(step.taken);
  return {
    event,
    guards,
    transition: taken ? { id: taken.id, source: taken.source, target: taken.target } : null,
    left: statesLeft(step),
    entered: statesEntered(step),
  };
}

const isAlways = (step: Microstep | undefined): boolean => step?.taken?.eventType === '';

export function traceOf(microsteps: readonly Microstep[]): TraceEntry[] {
  return microsteps.flatMap((step, at) => {
    const entry = entryFor(isAlways(step) ? null : step.event, step);
    // XState tries the `always` transitions after every step, but reports only one that it takes.
    const triedInVain = !isAlways(microsteps[at + 1]) && candidates(step.to, null).length > 0;
    return triedInVain ? [entry, entryFor(null, { ...step, taken: undefined, from: step.to })] : [entry];
  });
}
