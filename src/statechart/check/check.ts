import { pathOf, statesBelow, transitionsOf } from '../model/structure.js';
import { messageOf } from '../plain.js';
import type { MachineUnderTest } from '../scenario/machine-under-test.js';
import { withEnvironmentTraps } from '../search/environment.js';
import { type Replayed, replay } from '../search/replay.js';
import { Search } from '../search/search.js';
import { linesIn, type StateSpaceSetup } from '../search/state-space.js';
import type { Claims } from './claims.js';
import { ClaimEvaluator } from './evaluator.js';
import { collectEvidence, Stopped, type TrackedClaim, type Witness } from './evidence.js';
import { type CheckResult, type Finding, finding, reasonFor, worstOf } from './result.js';

export const CHECK_LIMIT = 250_000;

export interface CheckSetup extends Pick<StateSpaceSetup, 'onRun'> {
  /** The most snapshots to search. */
  readonly limit?: number;
  /** Called as the search goes on. If it returns a promise, the search waits for it. */
  onProgress?(snapshots: number): unknown;
  /** Says where in the machine's code an error was thrown. */
  throwSiteOf?(error: unknown): string | undefined;
}

export const NOT_REPEATED =
  'the machine did not do the same when a run that the search had seen was replayed';

/** Turns a search's evidence into findings. Each run that a finding shows is first replayed as a scenario. */
class FindingBuilder {
  readonly #underTest: MachineUnderTest;
  readonly #setup: CheckSetup;
  readonly #evaluator: ClaimEvaluator;
  readonly #search: Search;
  /** Why the search did not cover every run, or null if it did. */
  readonly #uncertainty: string | null;

  constructor(
    underTest: MachineUnderTest,
    setup: CheckSetup,
    evaluator: ClaimEvaluator,
    search: Search,
    uncertainty: string | null,
  ) {
    this.#underTest = underTest;
    this.#setup = setup;
    this.#evaluator = evaluator;
    this.#search = search;
    this.#uncertainty = uncertainty;
  }

  async claim({ claim, evaluate, witness, goals }: TrackedClaim): Promise<Finding> {
    const { verb } = claim;
    const isTrueAfter = ({ turn, before, error }: Replayed, event: Witness['event']): boolean | null =>
      turn && error === null
        ? evaluate(
            this.#evaluator.scopeOf(turn.snapshot),
            event,
            before ? this.#evaluator.scopeOf(before.snapshot) : null,
          )
        : null;
    if (witness && verb !== 'recoverable') {
      const reason = {
        always: 'this run makes it false',
        never: 'this run makes it true',
        reachable: 'this run makes it true',
      }[verb];
      const shown = finding(claim, verb === 'reachable' ? 'holds' : 'fails', reason);
      return this.#shown(shown, witness, (run) => isTrueAfter(run, witness.event) === (verb !== 'always'));
    }
    if (this.#uncertainty) return finding(claim, 'unknown', this.#uncertainty);
    if (verb === 'reachable')
      return finding(claim, 'fails', 'every run was tried, and none makes it true where the machine waits');
    const number = verb === 'recoverable' ? this.#search.firstCutOffFrom(goals) : undefined;
    if (number === undefined) return finding(claim, 'holds', 'every run was tried');
    const cutOff = { lines: this.#search.wayTo({ number }), event: null, isGuessed: false };
    const lost = finding(claim, 'fails', 'after this run, nothing can make it true');
    return this.#shown(lost, cutOff, (run) => isTrueAfter(run, null) === false);
  }

  async crash(witness: Witness): Promise<Finding> {
    const { error, isGuessed, lines } = witness;
    const verdict = isGuessed ? 'unknown' : 'fails';
    if (error instanceof Stopped) {
      // The last input is left out of the replay, because the machine never finishes handling it.
      const all = linesIn(lines);
      const { scenario, steps } =
        all.length > 0 && !this.#underTest.isSetup(all.at(-1) ?? '')
          ? await this.#replay(all.slice(0, -1))
          : { scenario: all.slice(0, -1), steps: [] };
      const last = { lines: all.slice(-1), states: null };
      const run = { scenario: [...scenario, ...last.lines], steps: [...steps, last] };
      return withRun(finding('crash', verdict, messageOf(error)), run, isGuessed);
    }
    const run = await this.#replay(linesIn(lines));
    if (run.error === null) return finding('crash', 'unknown', NOT_REPEATED);
    const reason = [run.error, this.#setup.throwSiteOf?.(error)].filter(Boolean).join(', ');
    return withRun(finding('crash', verdict, reason), run, isGuessed);
  }

  /** If the machine depends on more than its snapshot, an input that did nothing may work later. */
  deadEnd(witness: Witness, nondeterminism: string | null): Promise<Finding> {
    const reason = 'it is not done, and no input takes any transition';
    const shown = finding(
      'dead-end',
      nondeterminism ? 'unknown' : 'fails',
      nondeterminism ? `${reason}, but ${nondeterminism}` : reason,
    );
    return this.#shown(
      shown,
      witness,
      ({ error, turn }) => error === null && turn?.snapshot.status === 'active',
    );
  }

  async #shown(
    found: Finding,
    { lines, isGuessed }: Witness,
    isConfirmedBy: (run: Replayed) => boolean,
  ): Promise<Finding> {
    const run = await this.#replay(linesIn(lines));
    if (isConfirmedBy(run)) return withRun(found, run, isGuessed);
    return {
      ...found,
      verdict: 'unknown',
      reason: [...new Set([NOT_REPEATED, this.#uncertainty ?? NOT_REPEATED])].join('; '),
    };
  }

  #replay(lines: readonly string[]): Promise<Replayed> {
    return replay(this.#underTest, lines, () => this.#setup.onRun?.(false));
  }
}

/** Adds to a finding the run that shows it. */
export function withRun(
  found: Finding,
  { scenario, steps }: Pick<Replayed, 'scenario' | 'steps'>,
  isGuessed: boolean,
): Finding {
  const reason = isGuessed
    ? `${found.reason}, on a payload that was guessed (give try lines for those that can happen)`
    : found.reason;
  // A scenario needs a check, and a machine that cannot start has produced none.
  const check = steps.some(({ states }) => states) ? [] : ['expect state null'];
  const title = `# ${found.claim ?? found.kind}: ${found.reason}`.replace(/[\r\n]/g, ' ');
  return { ...found, reason, steps, scenario: [title, ...scenario, ...check, ''].join('\n') };
}

/** Checks the claims against every run of a machine. Throws a `ClaimError` if one cannot be evaluated. */
export async function check(
  underTest: MachineUnderTest,
  claims: Claims,
  setup: CheckSetup = {},
): Promise<CheckResult> {
  const { machine } = underTest;
  const space = underTest.stateSpace({ ...claims, onRun: setup.onRun });
  const keepsEdges = claims.claims.some(({ verb }) => verb === 'recoverable');
  const search = new Search(space, { limit: setup.limit ?? CHECK_LIMIT, keepsEdges });
  const evaluator = new ClaimEvaluator(machine);
  const { trackedClaims, reached, crash, deadEnd, wasStopped } = await withEnvironmentTraps(() =>
    collectEvidence(search, claims.claims, evaluator, setup.onProgress),
  );

  const nondeterminism = reasonFor(space.uncertainties.filter(({ isErratic }) => isErratic));
  const findingsGiven = async (uncertainty: string | null): Promise<Finding[]> => {
    const builder = new FindingBuilder(underTest, setup, evaluator, search, uncertainty);
    const all: Finding[] = [];
    for (const tracked of trackedClaims) all.push(await builder.claim(tracked));
    if (crash) all.push(await builder.crash(crash));
    if (deadEnd) all.push(await builder.deadEnd(deadEnd, nondeterminism));
    return all;
  };
  let reason = wasStopped
    ? 'the search ended where the machine had to be stopped'
    : reasonFor(search.uncertainties);
  let findings = await findingsGiven(reason);
  // A search that was wrong about one run proves nothing about the others.
  if (reason === null && findings.some((found) => found.reason === NOT_REPEATED)) {
    reason = NOT_REPEATED;
    findings = await findingsGiven(reason);
  }
  const isUnreached = (part: string): boolean => !reached.has(part);
  return {
    path: null,
    snapshots: search.size,
    complete: reason === null,
    verdict: worstOf([...findings.map(({ verdict }) => verdict), reason === null ? 'holds' : 'unknown']),
    reason,
    assumptions: [
      ...claims.ignored.map((path) => `context.${path} makes no difference`),
      ...space.assumptions,
    ],
    findings,
    unreached:
      reason === null
        ? {
            states: statesBelow(machine.root).map(pathOf).filter(isUnreached),
            transitions: transitionsOf(machine)
              .map(({ id }) => id)
              .filter(isUnreached),
          }
        : null,
  };
}
