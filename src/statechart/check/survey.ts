import type { AnyEventObject } from 'xstate';
import { StandInUse } from '../run/uses.js';
import type { Search } from '../search/search.js';
import type { Edge } from '../search/state-space.js';
import type { Claim } from './claims.js';
import type { Question, Questions } from './questions.js';

/** A shortest run that shows something: a claim being true or false, a crash or a dead end. */
export interface Sighting {
  readonly lines: string;
  /** The run's last input. */
  readonly event: AnyEventObject | null;
  readonly isGuessed: boolean;
  readonly error?: unknown;
}

/** A claim, and the evidence that the search has found for it so far. */
export interface Watch {
  readonly claim: Claim;
  readonly ask: Question;
  /** The first run that makes an `always` claim false, or any other claim true. */
  sighting?: Sighting;
  /** For a `recoverable` claim, the numbers of the nodes in which it is true. */
  readonly goals: Set<number>;
}

/** Everything that one search found. */
export interface Survey {
  readonly watches: readonly Watch[];
  readonly reached: ReadonlySet<string>;
  /** A crash on payloads that the user gave is preferred to a crash on guessed ones. */
  crash?: Sighting;
  deadEnd?: Sighting;
}

/** The machine's code had to be stopped. The search ends too, or it would meet the same loop again. */
export class Stopped extends Error {}

/** Runs a search to its end, and evaluates the claims on every edge, even an edge to a node already seen. */
export async function survey(
  search: Search,
  claims: readonly Claim[],
  questions: Questions,
  onProgress?: (snapshots: number) => unknown,
): Promise<Survey & { readonly wasStopped: boolean }> {
  const watches = claims.map((claim): Watch => ({ claim, ask: questions.for(claim), goals: new Set() }));
  const reached = new Set<string>();
  const found: Survey = { watches, reached };

  for (let expansion = await search.next(); expansion; expansion = await search.next()) {
    const { from, edges } = expansion;
    const before = from && watches.length > 0 ? questions.factsOf(from.searchNode.snapshot) : null;
    const sighting = ({ lines, event, isGuessed, error }: Partial<Edge>): Sighting => ({
      lines: search.wayTo(from) + (lines ?? ''),
      event: event ?? null,
      isGuessed: isGuessed === true || search.isGuessed(from),
      error,
    });
    // A search that restarts numbers its nodes afresh.
    if (!from) for (const { goals } of watches) goals.clear();
    if (from?.searchNode.snapshot.status === 'active' && edges.every(({ isIdle }) => isIdle))
      found.deadEnd ??= sighting({});

    for (const edge of edges) {
      const { to, event } = edge;
      for (const part of edge.reached) reached.add(part);
      if (!to) {
        // Using a stand-in is not a crash, and already counts as an uncertainty.
        if (edge.error instanceof StandInUse) continue;
        if (edge.error instanceof Stopped) return { ...found, crash: sighting(edge), wasStopped: true };
        if (!found.crash || (found.crash.isGuessed && !edge.isGuessed && !search.isGuessed(from)))
          found.crash = sighting(edge);
        continue;
      }
      const now = watches.length > 0 ? questions.factsOf(to.snapshot) : null;
      for (const watch of watches) {
        const { verb } = watch.claim;
        if (!now || (watch.sighting && verb !== 'recoverable')) continue;
        if (watch.ask(now, event, before) === (verb === 'always')) continue;
        watch.sighting ??= sighting(edge);
        if (verb === 'recoverable') watch.goals.add(search.numberOf(to) ?? 0);
      }
    }
    const pause = onProgress?.(search.size);
    if (pause) await pause;
  }
  return { ...found, wasStopped: false };
}
