import type { AnyEventObject } from 'xstate';
import { withEnvironmentTraps } from '../search/environment.js';
import { type Expansion, Search, type SearchSetup } from '../search/search.js';
import type { Edge, SearchNode, StateSpace, Uncertainty } from '../search/state-space.js';
import { type Claim, type Claims, isTemporal } from './claims.js';
import type { Condition } from './conditions.js';
import type { ClaimEvaluator } from './evaluator.js';
import { Growth } from './growth.js';
import { reasonFor } from './result.js';
import { Runs } from './runs.js';
import type { ClaimScope } from './scope.js';
import { Monitor } from './temporal/monitor.js';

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
  /** For a claim about whole runs. */
  readonly monitor: Monitor | undefined;
}

/** The machine's code had to be stopped. The search ends too, or it would meet the same loop again. */
export class Stopped extends Error {}

/** With no claims, a search that can no longer prove anything stops after this many snapshots. */
const FIRST_LOOK = 3000;

/** The memory of an edge in the graph, and in each monitor. */
const BYTES_AN_EDGE = 30;
const BYTES_A_MARK = 10;

/** A search that stays within the bounds of the claims. */
export function boundedSearch<Kind extends SearchNode>(
  space: StateSpace<Kind>,
  { bounds, asked }: Claims,
  evaluator: ClaimEvaluator,
  setup: Pick<SearchSetup, 'limit' | 'otherBytes'>,
): Search<Kind> {
  return new Search(space, {
    ...setup,
    isInBounds: (node) => {
      if (asked === '') return true;
      const snapshot = space.open(node);
      evaluator.seeStates(snapshot);
      return bounds.every((bound) =>
        evaluator.isTrue(bound, { ...evaluator.scopeOf(snapshot), timers: node.timers.length }),
      );
    },
  });
}

/** Runs one search to its end, and keeps what it finds. A run through a guess is no evidence. */
export class Evidence {
  readonly search: Search;
  trackedClaims: readonly TrackedClaim[] = [];
  readonly reached = new Set<string>();
  /** It stays empty unless a claim needs it. */
  runs: Runs;
  crash: Witness | undefined;
  deadEnd: Witness | undefined;
  readonly #space: StateSpace;
  readonly #claims: Claims;
  readonly #evaluator: ClaimEvaluator;
  readonly #growth = new Growth();
  #hasGivenUp = false;

  constructor(space: StateSpace, claims: Claims, evaluator: ClaimEvaluator, limit: number) {
    this.runs = new Runs(space, claims.fair);
    const bytesAnEdge = BYTES_AN_EDGE + BYTES_A_MARK * claims.claims.filter(isTemporal).length;
    this.search = boundedSearch(space, claims, evaluator, {
      limit,
      otherBytes: () => bytesAnEdge * this.runs.graph.edgeCount,
    });
    this.#space = space;
    this.#claims = claims;
    this.#evaluator = evaluator;
  }

  /** Why the search did not cover every run. */
  get uncertainties(): Uncertainty[] {
    if (this.wasStopped) return [{ cause: 'the search ended where the machine had to be stopped' }];
    const { ends, bounds } = this.#claims;
    const causes = [
      ...(this.#space.unknownNames?.() ?? []).map((message) =>
        message.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, ''),
      ),
      ...this.#evaluator.unknownIgnored,
      ...this.#evaluator.unknownFair,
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

  doubtsAbout(condition: Condition): string[] {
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
        if (this.wasStopped || this.#hasGivenUp) return;
        const pause = onProgress?.(search.size);
        if (pause) await pause;
      }
    });
  }

  /** Why an input that did nothing may yet work, as it may if the machine depends on more than its snapshot. */
  get erratic(): string | null {
    return reasonFor(this.search.uncertainties.filter(({ isErratic }) => isErratic));
  }

  /** The lines with which every run must begin. */
  get setupLines(): string {
    return this.#space.setupLines ?? '';
  }

  get wasStopped(): boolean {
    return this.crash?.crash?.error instanceof Stopped;
  }

  /** A search restarts when it learns that some of its edges were wrong. */
  #forget(): void {
    this.trackedClaims = this.#claims.claims.map((claim) => ({
      claim,
      goals: new Set(),
      monitor: isTemporal(claim) ? new Monitor(claim, this.#evaluator) : undefined,
    }));
    this.runs = new Runs(this.#space, this.#claims.fair);
    this.reached.clear();
    this.crash = undefined;
    this.deadEnd = undefined;
  }

  /** Evaluates the claims on every edge, even an edge to a node already seen. */
  #examine(expansion: Expansion): void {
    const { from, edges } = expansion;
    const { search, trackedClaims } = this;
    const evaluator = this.#evaluator;
    const { ends, asked, ignored } = this.#claims;
    const looks = asked !== '' || ignored.length > 0;
    const witnessOf = (edge?: Edge): Witness => ({
      lines: search.wayTo(from) + (edge?.lines ?? ''),
      event: edge?.event ?? null,
      crash: edge && !edge.to ? { error: edge.error } : undefined,
    });
    const before = from && looks ? evaluator.scopeOf(this.#space.open(from.searchNode)) : null;
    const isStuck = from?.searchNode.snapshot.status === 'active' && edges.every(({ isIdle }) => isIdle);
    if (isStuck && !search.isGuessed(from) && !ends.some((end) => before && evaluator.isTrue(end, before)))
      this.deadEnd ??= witnessOf();
    const needsGraph = trackedClaims.some(({ claim, monitor }) => monitor || claim.verb === 'recoverable');
    const inGraph = needsGraph ? this.runs.add(expansion, search) : undefined;

    for (const edge of edges) {
      const { to, event } = edge;
      const isSure = !edge.isGuessed && !search.isGuessed(from);
      for (const part of edge.reached) this.reached.add(part);
      if (edge.error instanceof Stopped) this.crash = witnessOf(edge);
      else if (!to && isSure) this.crash ??= witnessOf(edge);
      if (this.wasStopped) return;
      const isInGraph = inGraph?.has(edge);
      const busy = isInGraph ? (edge.busy ?? []).map((one) => evaluator.busyScopeOf(one)) : [];
      const last = busy.at(-1) ?? before;
      const now = to ? looks && this.#scopeAfter(to, event) : last && { ...last, status: 'error' };
      if (isInGraph)
        for (const { monitor } of trackedClaims) monitor?.see(now ? [...busy, now] : busy, !from);
      if (!now || !isSure) continue;
      for (const tracked of trackedClaims) {
        const { verb, condition } = tracked.claim;
        const isOpen =
          verb === 'recoverable' ? to : !tracked.witness && (to || evaluator.readsStatus(condition));
        if (tracked.monitor || !isOpen) continue;
        if (evaluator.isTrue(condition, now, event, before) === (verb === 'always')) continue;
        tracked.witness ??= witnessOf(edge);
        if (to && verb === 'recoverable') tracked.goals.add(search.numberOf(to) ?? 0);
      }
    }
  }

  #scopeAfter(to: SearchNode, event: AnyEventObject | null): ClaimScope {
    const snapshot = this.#space.open(to);
    const scope = this.#evaluator.scopeOf(snapshot);
    this.#evaluator.seeFields(snapshot, scope, event);
    return scope;
  }
}
