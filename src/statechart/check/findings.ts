import { messageOf } from '../plain.js';
import type { MachineUnderTest } from '../scenario/machine-under-test.js';
import { type Replayed, replay } from '../search/replay.js';
import { linesIn } from '../search/state-space.js';
import type { ClaimEvaluator } from './evaluator.js';
import { type Evidence, Stopped, type TrackedClaim, type Witness } from './evidence.js';
import { type Finding, finding, reasonFor } from './result.js';
import type { ClaimScope } from './scope.js';
import type { CheckSetup } from './setup.js';

export const NOT_REPEATED =
  'the machine did not do the same when a run that the search had seen was replayed';

/** Adds to a finding the run that shows it. */
export function withRun(found: Finding, { scenario, steps }: Pick<Replayed, 'scenario' | 'steps'>): Finding {
  // A scenario needs a check, and a machine that cannot start has produced none.
  const check = steps.some(({ states }) => states) ? [] : ['expect state null'];
  const title = `# ${found.claim ?? found.kind}: ${found.reason}`.replace(/[\r\n]/g, ' ');
  return { ...found, steps, scenario: [title, ...scenario, ...check, ''].join('\n') };
}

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
    for (const tracked of trackedClaims) findings.push(await this.#claim(tracked, uncertainty));
    if (crash) findings.push(await this.#crash(crash));
    if (deadEnd) findings.push(await this.#deadEnd(deadEnd));
    return findings;
  }

  async #claim({ claim, witness, goals }: TrackedClaim, uncertainty: string | null): Promise<Finding> {
    const { verb } = claim;
    const { search } = this.#evidence;
    const shown = (found: Finding, run: Witness, expected: boolean): Promise<Finding> =>
      this.#shown(
        found,
        run,
        (now, before) => this.#evaluator.isTrue(claim, now, run.event, before) === expected,
      );
    if (witness && verb !== 'recoverable') {
      const reason = `this run makes it ${verb !== 'always'}`;
      return shown(
        finding(claim, verb === 'reachable' ? 'holds' : 'fails', reason),
        witness,
        verb !== 'always',
      );
    }
    const doubts = this.#evidence.doubtsAbout(claim);
    if (uncertainty || doubts.length > 0)
      return finding(claim, 'unknown', doubts.join('; ') || (uncertainty ?? ''));
    if (verb === 'always' || verb === 'never') return finding(claim, 'holds', 'every run was tried');
    if (!witness && search.outOfBounds.size > 0)
      return finding(claim, 'unknown', 'no run makes it true within the bounds');
    if (verb === 'reachable')
      return finding(claim, 'fails', 'every run was tried, and none makes it true where the machine waits');
    // A run that leaves the bounds might yet recover.
    const number = search.firstCutOffFrom([...goals, ...search.outOfBounds]);
    if (number === undefined) return finding(claim, 'holds', 'every run was tried');
    const lost = finding(claim, 'fails', 'after this run, nothing can make it true');
    return shown(lost, { lines: search.wayTo({ number }), event: null }, false);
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

  /** If the machine depends on more than its snapshot, an input that did nothing may work later. */
  #deadEnd(witness: Witness): Promise<Finding> {
    const erratic = reasonFor(this.#evidence.search.uncertainties.filter(({ isErratic }) => isErratic));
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
