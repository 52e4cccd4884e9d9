import type { AnyMachineSnapshot } from 'xstate';
import { leavesOf, statesBelow } from '../model/structure.js';
import { withEnvironmentTraps } from '../search/environment.js';
import { replay } from '../search/replay.js';
import { type Edge, linesIn } from '../search/state-space.js';
import { type UserMachineNode, UserMachineStateSpace } from '../user-machine/state-space.js';
import { type LoadedMachine, machineUnderTest } from '../user-machine/under-test.js';
import type { Claims } from './claims.js';
import { ClaimEvaluator } from './evaluator.js';
import { boundedSearch, Stopped } from './evidence.js';
import {
  type CheckResult,
  type Finding,
  finding,
  NOT_REPEATED,
  reasonFor,
  suggestionsFor,
  withRun,
  worstOf,
} from './result.js';
import { CHECK_LIMIT, type CheckSetup } from './setup.js';

const listed = (names: readonly string[]): string => names.toSorted().join(', ') || 'none';

/** Finds the first input after which a machine's tags differ from a reference's, or else their states. */
async function compare(
  own: LoadedMachine,
  reference: LoadedMachine,
  claims: Claims,
  setup: CheckSetup,
  space: UserMachineStateSpace,
): Promise<Finding> {
  const { root } = reference.machine;
  const field = [root, ...statesBelow(root)].some(({ tags }) => tags.length > 0) ? 'tags' : 'states';
  const read = (snapshot: AnyMachineSnapshot): string[] =>
    field === 'tags' ? [...snapshot.tags] : leavesOf(snapshot);
  const differ = ({ parts }: UserMachineNode): boolean =>
    new Set(parts.map(({ snapshot }) => listed(read(snapshot)))).size > 1;
  const evaluator = new ClaimEvaluator(own.machine, space, claims);
  const search = boundedSearch(space, claims, evaluator, { limit: setup.limit ?? CHECK_LIMIT });

  const difference = await withEnvironmentTraps(async (): Promise<Pick<Edge, 'lines' | 'error'> | null> => {
    for (let expansion = await search.next(); expansion; expansion = await search.next()) {
      const { from, edges } = expansion;
      for (const { to, lines, error, isGuessed } of edges) {
        const isSure = !isGuessed && !search.isGuessed(from);
        if (error instanceof Stopped || (isSure && (!to || differ(to))))
          return { lines: search.wayTo(from) + lines, error };
      }
      await setup.onProgress?.(search.size);
    }
    return null;
  });
  if (!difference) {
    const uncertainty = reasonFor(search.uncertainties);
    return finding(
      'like',
      uncertainty ? 'unknown' : 'holds',
      uncertainty ?? `every run was tried, and only their ${field} were compared, which are the same`,
    );
  }
  if (difference.error instanceof Stopped)
    return finding('like', 'unknown', 'the machine or the reference had to be stopped');

  const lines = linesIn(difference.lines);
  const heartbeat = (): void => setup.onRun?.(false);
  const wanted = await replay(machineUnderTest(reference), lines, heartbeat);
  const found = await replay(machineUnderTest(own), lines, heartbeat);
  const isOver = wanted.error !== null && wanted.turn?.snapshot.status === 'done';
  if (!wanted.turn || (wanted.error !== null && !isOver))
    return finding('like', 'unknown', `the reference crashed: ${wanted.error}`);
  const expected = read(wanted.turn.snapshot);
  const shown = found.error ?? listed(found.turn ? read(found.turn.snapshot) : []);
  if (shown === listed(expected)) return finding('like', 'unknown', NOT_REPEATED);
  const reason = `the reference ${isOver ? 'has ended with' : 'has'} the ${field} ${listed(expected)}, and this machine ${found.error ? `cannot follow: ${shown}` : `has ${shown}`}`;
  // If the reference has ended it takes no more input, so the scenario stops there.
  const scenario = [
    ...wanted.steps.flatMap((step) => (step.states ? step.lines : [])),
    isOver ? 'expect status "done"' : `expect ${field} ${JSON.stringify(expected)}`,
  ];
  return withRun(finding('like', 'fails', reason), { scenario, steps: found.steps });
}

/** Adds the comparison with a reference machine to a result, as one more finding. */
export async function withComparison(
  result: CheckResult,
  own: LoadedMachine,
  reference: LoadedMachine,
  claims: Claims,
  setup: CheckSetup,
): Promise<CheckResult> {
  // What each machine sends itself is its own affair, and a reference may send itself other events.
  const space = new UserMachineStateSpace([own, reference], {
    ...claims,
    skipsOwnEvents: true,
    hasDeadline: false,
    onRun: setup.onRun,
  });
  const comparison = await compare(own, reference, claims, setup, space);
  const leftOut =
    space.ownEvents.length > 0
      ? [`in the comparison, nothing outside sends ${space.ownEvents.join(', ')}`]
      : [];
  return {
    ...result,
    assumptions: [...new Set([...result.assumptions, ...space.assumptions, ...leftOut])],
    suggestions: [...new Set([...result.suggestions, ...suggestionsFor(space.uncertainties)])],
    verdict: worstOf([result.verdict, comparison.verdict]),
    findings: [...result.findings, comparison],
  };
}
