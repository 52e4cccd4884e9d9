import { messageOf } from '../plain.js';
import type { MachineUnderTest } from '../scenario/machine-under-test.js';
import { CRASH, nodeFor, START } from '../search/graph.js';
import { type Replayed, replay } from '../search/replay.js';
import { linesIn } from '../search/state-space.js';
import { type Claim, conditionsOf } from './claims.js';
import { missedDeadline } from './deadline.js';
import type { ClaimEvaluator } from './evaluator.js';
import { type Evidence, Stopped, type TrackedClaim, type Witness } from './evidence.js';
import { explanationOf } from './explanations.js';
import { type Counterexample, endlessWait, endOf, hasHopelessWait, wrongOrder } from './liveness.js';
import type { Monitor } from './monitor.js';
import { type Finding, finding, PROVED, reasonFor } from './result.js';
import type { ClaimScope } from './scope.js';
import type { CheckSetup } from './setup.js';

export const NOT_REPEATED =
  'the machine did not do the same when a run that the search had seen was replayed';

/** A comment, which also keeps a replay from joining the waits on its two sides. */
const LOOP = '# The rest can be repeated for ever.';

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
    for (const tracked of trackedClaims) {
      const { claim, monitor } = tracked;
      findings.push(
        await (monitor ? this.#temporal(claim, monitor, uncertainty) : this.#claim(tracked, uncertainty)),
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
    if (witness && verb !== 'recoverable') {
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

  /** A run that waits in vain shows only that something is never true. So it counts only if no name is in doubt. */
  async #temporal(claim: Claim, monitor: Monitor, uncertainty: string | null): Promise<Finding> {
    const { verb, premise, condition, deadline } = claim;
    const evidence = this.#evidence;
    const { runs, search } = evidence;
    const unknown = (reason: string | null): Finding => finding(claim, 'unknown', reason ?? '');
    const doubts = [
      ...conditionsOf(claim).flatMap((one) => evidence.doubtsAbout(one)),
      ...this.#evaluator.unknownFair,
    ];
    if (doubts.length > 0 || evidence.wasStopped)
      return unknown([...new Set(doubts)].join('; ') || uncertainty);
    const run =
      verb === 'first'
        ? wrongOrder(runs, monitor)
        : deadline === undefined
          ? endlessWait(runs, monitor)
          : missedDeadline(runs, monitor, deadline);
    if (run && (verb === 'first' || !this.#erratic)) return this.#counterexample(claim, monitor, run);
    if (uncertainty) return unknown(uncertainty);
    const { wasTrue } = monitor;
    const idle = verb === 'first' ? !wasTrue.condition && condition : !wasTrue.premise && premise;
    if (idle) return finding(claim, 'holds', `it holds only because no run makes ${idle.expression} true`);
    if (verb === 'first') return finding(claim, 'holds', PROVED);
    if (!wasTrue.condition && search.outOfBounds.size > 0)
      return unknown(`no run makes ${condition.expression} true within the bounds`);
    return hasHopelessWait(runs, monitor)
      ? unknown(
          `some run can never make ${condition.expression} true, but it is not fair, since it has a timer that cannot fire or a fair actor that cannot end`,
        )
      : finding(claim, 'holds', PROVED);
  }

  async #counterexample(claim: Claim, monitor: Monitor, run: Counterexample): Promise<Finding> {
    const { runs, setupLines } = this.#evidence;
    const { verb, condition, deadline } = claim;
    const loopLines = run.loop.length > 0 ? `${LOOP}\n${runs.linesOf(run.loop)}` : '';
    const truths: boolean[] = [];
    const replayed = await this.#replay(
      linesIn(setupLines + runs.linesOf([...run.before, ...run.waiting]) + loopLines),
      ({ snapshot }) => truths.push(this.#evaluator.isTrue(condition, this.#evaluator.scopeOf(snapshot))),
    );
    const { error, times, turn } = replayed;
    const crashes = endOf(runs, run) === CRASH;
    // The last wait of a late run may itself make the claim's second part true.
    const isLate = deadline !== undefined && runs.durationOf(run.waiting) > deadline;
    const isStillFalse = !truths.at(isLate && !crashes ? -2 : -1);
    if ((error !== null) !== crashes || !(verb === 'first' || isStillFalse))
      return finding(claim, 'unknown', NOT_REPEATED);
    const loop = replayed.steps.findIndex(({ lines }) => lines.includes(LOOP));
    const steps = replayed.steps.map((step, at) => ({
      ...step,
      lines: step.lines.filter((line) => line !== LOOP),
      ...(deadline !== undefined && { time: times[at] ?? 0 }),
    }));
    const reason = explanationOf(claim, runs, monitor, run, turn?.snapshot.status === 'done');
    return {
      ...withRun(finding(claim, 'fails', reason), { ...replayed, steps }),
      loop: loop < 0 ? null : loop,
    };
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
  get #erratic(): string | null {
    return reasonFor(this.#evidence.search.uncertainties.filter(({ isErratic }) => isErratic));
  }

  #deadEnd(witness: Witness): Promise<Finding> {
    const erratic = this.#erratic;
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
