import type { AnyTurn } from '../../scenario/machine-under-test.js';
import { CRASH, nodeFor } from '../../search/graph.js';
import type { Replayed } from '../../search/replay.js';
import { linesIn } from '../../search/state-space.js';
import { type Claim, conditionsOf } from '../claims.js';
import type { ClaimEvaluator } from '../evaluator.js';
import type { Evidence } from '../evidence.js';
import { type Finding, finding, NOT_REPEATED, PROVED, withRun } from '../result.js';
import type { Runs } from '../runs.js';
import { isLate, missedDeadline } from './deadline.js';
import { explanationOf } from './explanations.js';
import { type Counterexample, endlessWait, endOf, hasUnfairTrap, waitsAt, wrongOrder } from './liveness.js';
import type { Monitor } from './monitor.js';

interface Tools {
  readonly evidence: Evidence;
  readonly evaluator: ClaimEvaluator;
  replay(lines: readonly string[], onTurn: (turn: AnyTurn) => void): Promise<Replayed>;
}

/** A comment in the scenario, which also keeps a replay from joining the waits on its two sides. */
const LOOP = '# The rest can be repeated for ever.';

function counterexampleTo(
  { verb, deadline }: Claim,
  runs: Runs,
  monitor: Monitor,
): Counterexample | undefined {
  if (verb === 'first') return wrongOrder(runs, monitor);
  return deadline === undefined ? endlessWait(runs, monitor) : missedDeadline(runs, monitor, deadline);
}

/** Replays a counterexample, and gives the finding that shows it. */
async function failure(claim: Claim, monitor: Monitor, run: Counterexample, tools: Tools): Promise<Finding> {
  const { evaluator } = tools;
  const { runs, setupLines } = tools.evidence;
  const { verb, condition, deadline } = claim;
  const loopLines = run.loop.length > 0 ? `${LOOP}\n${runs.linesOf(run.loop)}` : '';
  const lines = linesIn(setupLines + runs.linesOf([...run.before, ...run.waiting]) + loopLines);
  const truths: boolean[] = [];
  const replayed = await tools.replay(lines, ({ snapshot }) =>
    truths.push(evaluator.isTrue(condition, evaluator.scopeOf(snapshot))),
  );
  // The last wait of a late run may itself bring what was awaited.
  const isStillFalse = !truths.at(isLate(runs, run, deadline) ? -2 : -1);
  const isSame =
    endOf(runs, run) === CRASH
      ? replayed.error !== null
      : replayed.error === null && (verb === 'first' || isStillFalse);
  if (!isSame) return finding(claim, 'unknown', NOT_REPEATED);

  const loop = replayed.steps.findIndex((step) => step.lines.includes(LOOP));
  const steps = replayed.steps.map((step, at) => ({
    ...step,
    lines: step.lines.filter((line) => line !== LOOP),
    ...(deadline !== undefined && { time: replayed.times[at] ?? 0 }),
  }));
  const reason = explanationOf(claim, runs, monitor, run, replayed.turn?.snapshot.status === 'done');
  return {
    ...withRun(finding(claim, 'fails', reason), { ...replayed, steps }),
    loop: loop < 0 ? null : loop,
  };
}

/** The verdict on a claim that a complete search has found no run against. */
function proof(claim: Claim, monitor: Monitor, { runs, search }: Evidence): Finding {
  const { verb, premise, condition } = claim;
  const { wasTrue } = monitor;
  const neverTrue = verb === 'first' ? !wasTrue.condition && condition : !wasTrue.premise && premise;
  if (neverTrue)
    return finding(claim, 'holds', `it holds only because no run makes ${neverTrue.expression} true`);
  if (verb === 'first') return finding(claim, 'holds', PROVED);
  if (!wasTrue.condition && search.outOfBounds.size > 0)
    return finding(claim, 'unknown', `no run makes ${condition.expression} true within the bounds`);
  if (claim.deadline === undefined && hasUnfairTrap(runs))
    return finding(
      claim,
      'unknown',
      'a fair line names an actor that some run can never end, so that run is not fair',
    );
  return waitsAt(runs, monitor, [...search.outOfBounds].map(nodeFor))
    ? finding(
        claim,
        'holds',
        `it holds only within the bounds, which some run leaves before ${condition.expression} is true`,
      )
    : finding(claim, 'holds', PROVED);
}

/** The finding on a claim about whole runs. `uncertainty` says why the search did not cover every run. */
export async function temporalFinding(
  claim: Claim,
  monitor: Monitor,
  uncertainty: string | null,
  tools: Tools,
): Promise<Finding> {
  const { evidence, evaluator } = tools;
  // A counterexample shows that something does not happen, which means nothing if its name is in doubt.
  const doubts = new Set([
    ...conditionsOf(claim).flatMap((one) => evidence.doubtsAbout(one)),
    ...evaluator.unknownFair,
  ]);
  if (doubts.size > 0) return finding(claim, 'unknown', [...doubts].join('; '));
  const isReliable = !evidence.wasStopped && (claim.verb === 'first' || !evidence.erratic);
  const run = isReliable && counterexampleTo(claim, evidence.runs, monitor);
  if (run) return failure(claim, monitor, run, tools);
  return uncertainty ? finding(claim, 'unknown', uncertainty) : proof(claim, monitor, evidence);
}
