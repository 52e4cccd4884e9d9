import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { withEnvironmentTraps } from '../search/environment.js';
import { type Expansion, Search } from '../search/search.js';
import type { Edge, SearchNode, StateSpace, Uncertainty } from '../search/state-space.js';
import type { Claim, Claims } from './claims.js';
import type { ClaimEvaluator } from './evaluator.js';
import { Growth } from './growth.js';
import type { ClaimScope } from './scope.js';

/** A shortest run that shows something: a claim being true or false, a crash or a dead end. */
export interface Witness {
  readonly lines: string;
  /** The run's last input. */
  readonly event: AnyEventObject | null;
  /** It is there only if the machine crashed on that input. */
  readonly crash?: { readonly error: unknown } | undefined;
}

/** A claim, and the evidence that the search has found for it so far. */
export interface TrackedClaim {
  readonly claim: Claim;
  /** The first run that makes an `always` claim false, or any other claim true. */
  witness?: Witness;
  /** For a `recoverable` claim, the numbers of the nodes in which it is true. */
  readonly goals: Set<number>;
}

/** The machine's code had to be stopped. The search ends too, or it would meet the same loop again. */
export class Stopped extends Error {}

/** With no claims, a search that can no longer prove anything stops after this many snapshots. */
const FIRST_LOOK = 3000;

const openSnapshot = <Kind extends SearchNode>(space: StateSpace<Kind>, node: Kind): AnyMachineSnapshot =>
  space.open?.(node) ?? node.snapshot;

/** A search that stays within the bounds of the claims. */
export function boundedSearch<Kind extends SearchNode>(
  space: StateSpace<Kind>,
  { claims, bounds }: Claims,
  evaluator: ClaimEvaluator,
  limit: number,
): Search<Kind> {
  return new Search(space, {
    limit,
    keepsEdges: claims.some(({ verb }) => verb === 'recoverable'),
    isInBounds: (node) =>
      bounds.every((bound) =>
        evaluator.isTrue(bound, {
          ...evaluator.scopeOf(openSnapshot(space, node)),
          timers: node.timerCount ?? 0,
        }),
      ),
  });
}

/** Runs one search to its end, and keeps what it finds. A run through a guess is no evidence. */
export class Evidence {
  readonly search: Search;
  trackedClaims: readonly TrackedClaim[] = [];
  readonly reached = new Set<string>();
  crash: Witness | undefined;
  deadEnd: Witness | undefined;
  readonly #space: StateSpace;
  readonly #claims: Claims;
  readonly #evaluator: ClaimEvaluator;
  readonly #growth = new Growth();
  #hasGivenUp = false;

  constructor(space: StateSpace, claims: Claims, evaluator: ClaimEvaluator, limit: number) {
    this.search = boundedSearch(space, claims, evaluator, limit);
    this.#space = space;
    this.#claims = claims;
    this.#evaluator = evaluator;
  }

  /** Why the search did not cover every run. */
  get uncertainties(): Uncertainty[] {
    if (this.#wasStopped) return [{ cause: 'the search ended where the machine had to be stopped' }];
    const { ends, bounds } = this.#claims;
    const causes = [
      ...(this.#space.unknownNames?.() ?? []).map((message) =>
        message.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, ''),
      ),
      ...this.#evaluator.unknownIgnored,
      ...[...ends, ...bounds].flatMap((line) =>
        this.doubtsAbout(line).map((doubt) => `on line ${line.line}, ${doubt}`),
      ),
    ];
    const growing = this.search.isCut || this.#hasGivenUp ? this.#growth.bounds : [];
    return [
      ...causes.map((cause) => ({ cause })),
      ...this.search.uncertainties,
      ...growing.map((line) => ({ cause: 'its context may grow without end', line })),
    ];
  }

  doubtsAbout(condition: Claims['ends'][number]): string[] {
    return this.#evaluator.doubtsAbout(condition, this.reached);
  }

  /** `onProgress` hears the number of snapshots so far. If it returns a promise, the search waits for it. */
  collect(onProgress?: (snapshots: number) => unknown): Promise<void> {
    const { search } = this;
    return withEnvironmentTraps(async () => {
      for (let expansion = await search.next(); expansion; expansion = await search.next()) {
        if (!expansion.from) this.#forget();
        this.#examine(expansion);
        const number = expansion.from?.number ?? 1;
        if (number < 100 || number % 100 === 0)
          this.#growth.see(expansion.from?.searchNode.snapshot.context, number);
        this.#hasGivenUp =
          this.trackedClaims.length === 0 &&
          search.size > FIRST_LOOK &&
          number % 100 === 0 &&
          this.#space.uncertainties.length > 0;
        if (this.#wasStopped || this.#hasGivenUp) return;
        const pause = onProgress?.(search.size);
        if (pause) await pause;
      }
    });
  }

  get #wasStopped(): boolean {
    return this.crash?.crash?.error instanceof Stopped;
  }

  /** A search restarts when it learns that some of its edges were wrong. */
  #forget(): void {
    this.trackedClaims = this.#claims.claims.map((claim) => ({ claim, goals: new Set() }));
    this.reached.clear();
    this.crash = undefined;
    this.deadEnd = undefined;
  }

  /** Evaluates the claims on every edge, even an edge to a node already seen. */
  #examine({ from, edges }: Expansion): void {
    const { search, trackedClaims } = this;
    const evaluator = this.#evaluator;
    const { ends, asked, ignored } = this.#claims;
    const looks = asked !== '' || ignored.length > 0;
    const witnessOf = (edge?: Edge): Witness => ({
      lines: search.wayTo(from) + (edge?.lines ?? ''),
      event: edge?.event ?? null,
      crash: edge && !edge.to ? { error: edge.error } : undefined,
    });
    const snapshot = from && looks ? openSnapshot(this.#space, from.searchNode) : null;
    const before = snapshot && evaluator.scopeOf(snapshot);
    if (snapshot) evaluator.seeStates(snapshot);
    const isStuck = from?.searchNode.snapshot.status === 'active' && edges.every(({ isIdle }) => isIdle);
    if (isStuck && !search.isGuessed(from) && !ends.some((end) => before && evaluator.isTrue(end, before)))
      this.deadEnd ??= witnessOf();

    for (const edge of edges) {
      const { to, event } = edge;
      const isSure = !edge.isGuessed && !search.isGuessed(from);
      for (const part of edge.reached) this.reached.add(part);
      if (edge.error instanceof Stopped) this.crash = witnessOf(edge);
      else if (!to && isSure) this.crash ??= witnessOf(edge);
      if (this.#wasStopped) return;
      const now = to ? looks && this.#scopeAfter(to, event) : before && { ...before, status: 'error' };
      if (!now || !isSure) continue;
      for (const tracked of trackedClaims) {
        const { claim } = tracked;
        const isOpen =
          claim.verb === 'recoverable' ? to : !tracked.witness && (to || evaluator.readsStatus(claim));
        if (!isOpen || evaluator.isTrue(claim, now, event, before) === (claim.verb === 'always')) continue;
        tracked.witness ??= witnessOf(edge);
        if (to && claim.verb === 'recoverable') tracked.goals.add(search.numberOf(to) ?? 0);
      }
    }
  }

  #scopeAfter(to: SearchNode, event: AnyEventObject | null): ClaimScope {
    const snapshot = openSnapshot(this.#space, to);
    const scope = this.#evaluator.scopeOf(snapshot);
    this.#evaluator.seeFields(scope, event);
    // A node that is out of bounds is never expanded.
    if (this.search.outOfBounds.size > 0) this.#evaluator.seeStates(snapshot);
    return scope;
  }
}
