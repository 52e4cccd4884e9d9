import { messageOf } from '../plain.js';
import type { MachineUnderTest } from '../scenario/machine-under-test.js';
import { CRASH, nodeFor, START } from '../search/graph.js';
import { type Replayed, replay } from '../search/replay.js';
import { linesIn } from '../search/state-space.js';
import type { ClaimEvaluator } from './evaluator.js';
import { type Evidence, Stopped, type TrackedClaim, type Witness } from './evidence.js';
import { type Finding, finding, NOT_REPEATED, PROVED, withRun } from './result.js';
import type { ClaimScope } from './scope.js';
import type { CheckSetup } from './setup.js';
import { temporalFinding } from './temporal/finding.js';

/** Turns a search's evidence into findings. Each run that a finding shows is first replayed as a scenario. */
export class FindingBuilder {
  readonly #underTest: MachineUnderTest;
  readonly #setup: CheckSetup;
  readonly #evaluator: ClaimEvaluator;
  readonly #evidence: Evidence;

  constructor(underTest: MachineUnderTest, setup: CheckSetup, evaluator: ClaimEvaluator, evidence: Evidence) {
    this.#underTest = underTest;
    this.#setup = setup;
    this.#evaluator = evaluator;
    this.#evidence = evidence;
  }

  /** `uncertainty` says why the search did not cover every run, and is null if it did. */
  async all(uncertainty: string | null): Promise<Finding[]> {
    const { trackedClaims, crash, deadEnd } = this.#evidence;
    const findings: Finding[] = [];
    for (const tracked of trackedClaims) {
      const { claim, monitor } = tracked;
      const tools = { evidence: this.#evidence, evaluator: this.#evaluator, replay: this.#replay.bind(this) };
      // Each claim may take a while on a large graph, and that is no sign of a loop.
      this.#setup.onRun?.(false);
      findings.push(
        await (monitor
          ? temporalFinding(claim, monitor, uncertainty, tools)
          : this.#claim(tracked, uncertainty)),
      );
    }
    if (crash) findings.push(await this.#crash(crash));
    if (deadEnd) findings.push(await this.#deadEnd(deadEnd));
    return findings;
  }

  async #claim({ claim, witness, goals }: TrackedClaim, uncertainty: string | null): Promise<Finding> {
    const { verb, condition } = claim;
    const { search, runs, setupLines } = this.#evidence;
    const shown = (found: Finding, run: Witness, expected: boolean): Promise<Finding> =>
      this.#shown(
        found,
        run,
        (now, before) => this.#evaluator.isTrue(condition, now, run.event, before) === expected,
      );
    if (witness && verb !== 'recoverable' && this.#evaluator.unknownNamesIn(condition).length === 0) {
      const reason = `this run makes it ${verb !== 'always'}`;
      return shown(
        finding(claim, verb === 'reachable' ? 'holds' : 'fails', reason),
        witness,
        verb !== 'always',
      );
    }
    const doubts = this.#evidence.doubtsAbout(condition);
    if (uncertainty || doubts.length > 0)
      return finding(claim, 'unknown', doubts.join('; ') || (uncertainty ?? ''));
    if (verb === 'always' || verb === 'never') return finding(claim, 'holds', PROVED);
    if (!witness && search.outOfBounds.size > 0)
      return finding(claim, 'unknown', 'no run makes it true within the bounds');
    if (verb === 'reachable')
      return finding(claim, 'fails', 'every run was tried, and none makes it true where the machine waits');
    // A run that leaves the bounds might yet recover.
    const leadsOn = runs.graph.leadingTo([...goals, ...search.outOfBounds].map(nodeFor));
    const isLost = (node: number): boolean => node !== CRASH && !leadsOn(node);
    const path = runs.graph.shortestPath(START, (edge) => isLost(runs.graph.targetOf(edge)));
    if (!path) return finding(claim, 'holds', PROVED);
    const lost = finding(claim, 'fails', 'after this run, nothing can make it true');
    return shown(lost, { lines: setupLines + runs.linesOf(path), event: null }, false);
  }

  async #crash({ crash, lines }: Witness): Promise<Finding> {
    const all = linesIn(lines);
    if (crash?.error instanceof Stopped) {
      // The last input is left out of the replay, because the machine never finishes handling it.
      const hasStarted = all.length > 0 && !this.#underTest.isSetup(all.at(-1) ?? '');
      const { scenario, steps } = hasStarted
        ? await this.#replay(all.slice(0, -1))
        : { scenario: all.slice(0, -1), steps: [] };
      const last = { lines: all.slice(-1), states: null };
      const run = { scenario: [...scenario, ...last.lines], steps: [...steps, last] };
      return withRun(finding('crash', 'fails', messageOf(crash.error)), run);
    }
    const run = await this.#replay(all);
    if (run.error === null) return finding('crash', 'unknown', NOT_REPEATED);
    const reason = [run.error, this.#setup.throwSiteOf?.(crash?.error)].filter(Boolean).join(', ');
    return withRun(finding('crash', 'fails', reason), run);
  }

  #deadEnd(witness: Witness): Promise<Finding> {
    const { erratic } = this.#evidence;
    const reason = 'it is not done, and no input takes any transition';
    const found = erratic
      ? finding('dead-end', 'unknown', `${reason}, but ${erratic}`)
      : finding('dead-end', 'fails', reason);
    return this.#shown(found, witness, ({ status }) => status === 'active');
  }

  async #shown(
    found: Finding,
    { lines, crash }: Witness,
    isConfirmed: (now: ClaimScope, before: ClaimScope | null) => boolean,
  ): Promise<Finding> {
    let scopes: ClaimScope[] = [];
    const run = await this.#replay(linesIn(lines), ({ snapshot }) => {
      scopes = [this.#evaluator.scopeOf(snapshot), ...scopes.slice(0, 1)];
    });
    const [last, previous = null] = scopes;
    const isSame =
      last &&
      (run.error !== null) === (crash !== undefined) &&
      (crash ? isConfirmed({ ...last, status: 'error' }, last) : isConfirmed(last, previous));
    return isSame ? withRun(found, run) : { ...found, verdict: 'unknown', reason: NOT_REPEATED };
  }

  #replay(lines: readonly string[], onTurn?: Parameters<typeof replay>[3]): Promise<Replayed> {
    return replay(this.#underTest, lines, () => this.#setup.onRun?.(false), onTurn);
  }
}
