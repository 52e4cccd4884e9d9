import type { AnyEventObject } from 'xstate';
import { StandInUse } from '../run/stand-in-usage.js';
import type { Search } from '../search/search.js';
import type { Edge } from '../search/state-space.js';
import type { Claim } from './claims.js';
import type { ClaimEvaluator, ClaimPredicate } from './evaluator.js';

/** A shortest run that shows something: a claim being true or false, a crash or a dead end. */
export interface Witness {
  readonly lines: string;
  /** The run's last input. */
  readonly event: AnyEventObject | null;
  readonly isGuessed: boolean;
  readonly error?: unknown;
}

/** A claim, and the evidence that the search has found for it so far. */
export interface TrackedClaim {
  readonly claim: Claim;
  readonly evaluate: ClaimPredicate;
  /** The first run that makes an `always` claim false, or any other claim true. */
  witness?: Witness;
  /** For a `recoverable` claim, the numbers of the nodes in which it is true. */
  readonly goals: Set<number>;
}

/** Everything that one search found. */
export interface Evidence {
  readonly trackedClaims: readonly TrackedClaim[];
  readonly reached: ReadonlySet<string>;
  /** A crash on payloads that the user gave is preferred to a crash on guessed ones. */
  crash?: Witness;
  deadEnd?: Witness;
}

/** The machine's code had to be stopped. The search ends too, or it would meet the same loop again. */
export class Stopped extends Error {}

/** Runs a search to its end, and evaluates the claims on every edge, even an edge to a node already seen. */
export async function collectEvidence(
  search: Search,
  claims: readonly Claim[],
  evaluator: ClaimEvaluator,
  onProgress?: (snapshots: number) => unknown,
): Promise<Evidence & { readonly wasStopped: boolean }> {
  const trackedClaims = claims.map(
    (claim): TrackedClaim => ({ claim, evaluate: evaluator.predicateFor(claim), goals: new Set() }),
  );
  const reached = new Set<string>();
  const found: Evidence = { trackedClaims, reached };

  for (let expansion = await search.next(); expansion; expansion = await search.next()) {
    const { from, edges } = expansion;
    const before = from && trackedClaims.length > 0 ? evaluator.scopeOf(from.searchNode.snapshot) : null;
    const witness = ({ lines, event, isGuessed, error }: Partial<Edge>): Witness => ({
      lines: search.wayTo(from) + (lines ?? ''),
      event: event ?? null,
      isGuessed: isGuessed === true || search.isGuessed(from),
      error,
    });
    // A search that restarts numbers its nodes afresh.
    if (!from) for (const { goals } of trackedClaims) goals.clear();
    if (from?.searchNode.snapshot.status === 'active' && edges.every(({ isIdle }) => isIdle))
      found.deadEnd ??= witness({});

    for (const edge of edges) {
      const { to, event } = edge;
      for (const part of edge.reached) reached.add(part);
      if (!to) {
        // Using a stand-in is not a crash, and already counts as an uncertainty.
        if (edge.error instanceof StandInUse) continue;
        if (edge.error instanceof Stopped) return { ...found, crash: witness(edge), wasStopped: true };
        if (!found.crash || (found.crash.isGuessed && !edge.isGuessed && !search.isGuessed(from)))
          found.crash = witness(edge);
        continue;
      }
      const now = trackedClaims.length > 0 ? evaluator.scopeOf(to.snapshot) : null;
      for (const tracked of trackedClaims) {
        const { verb } = tracked.claim;
        if (!now || (tracked.witness && verb !== 'recoverable')) continue;
        if (tracked.evaluate(now, event, before) === (verb === 'always')) continue;
        tracked.witness ??= witness(edge);
        if (verb === 'recoverable') tracked.goals.add(search.numberOf(to) ?? 0);
      }
    }
    const pause = onProgress?.(search.size);
    if (pause) await pause;
  }
  return { ...found, wasStopped: false };
}
