import { pathOf, statesBelow, transitionsOf } from '../model/structure.js';
import type { MachineUnderTest } from '../scenario/machine-under-test.js';
import type { StateSpace } from '../search/state-space.js';
import type { Claims } from './claims.js';
import { ClaimEvaluator } from './evaluator.js';
import { Evidence } from './evidence.js';
import { FindingBuilder } from './findings.js';
import { type Conclusion, reconcile } from './own-events.js';
import { type CheckResult, NOT_REPEATED, reasonFor, suggestionsFor, worstOf } from './result.js';
import { CHECK_LIMIT, type CheckSetup } from './setup.js';

interface Searched extends Conclusion, Pick<CheckResult, 'snapshots' | 'assumptions'> {
  readonly reached: ReadonlySet<string>;
  readonly ownEvents: readonly string[];
}

function assumptionsOf(
  { ignored, ends, bounds, fair }: Claims,
  { assumptions, fakedActors = [] }: StateSpace,
): string[] {
  return [
    ...ignored.map((path) => `context.${path} makes no difference`),
    ...ends.map(({ expression }) => `it is meant to end where ${expression}`),
    ...bounds.map(({ expression }) => `no run matters beyond the bound ${expression}`),
    ...(fair.length > 0 ? [`every run is fair to ${fair.join(', ')}`] : []),
    ...assumptions,
    ...fakedActors.map((name) => `${name}, which is not run, changes nothing but by its events and its end`),
  ];
}

/** Keeps nothing of the search itself, so that its memory is free for the next. */
async function searchOnce(
  underTest: MachineUnderTest,
  claims: Claims,
  setup: CheckSetup,
  skipsOwnEvents: boolean,
): Promise<Searched> {
  const space = underTest.stateSpace({ ...claims, skipsOwnEvents, onRun: setup.onRun });
  const evaluator = new ClaimEvaluator(underTest.machine, space, claims);
  const evidence = new Evidence(space, claims, evaluator, setup.limit ?? CHECK_LIMIT);
  await evidence.collect(setup.onProgress);

  const { uncertainties, reached, search } = evidence;
  const builder = new FindingBuilder(underTest, setup, evaluator, evidence);
  let findings = await builder.all(reasonFor(uncertainties));
  // A search that was wrong about one run proves nothing about the others.
  if (uncertainties.length === 0 && findings.some(({ reason }) => reason === NOT_REPEATED)) {
    uncertainties.push({ cause: NOT_REPEATED });
    findings = await builder.all(NOT_REPEATED);
  }
  const assumptions = assumptionsOf(claims, space);
  return {
    findings,
    uncertainties,
    reached,
    assumptions,
    snapshots: search.size,
    ownEvents: space.ownEvents ?? [],
  };
}

/** Checks the claims against every run of a machine. Throws a `ClaimError` if one cannot be evaluated. */
export async function check(
  underTest: MachineUnderTest,
  claims: Claims,
  setup: CheckSetup = {},
): Promise<CheckResult> {
  const { machine } = underTest;
  const open = await searchOnce(underTest, claims, setup, false);
  const { ownEvents, snapshots, assumptions, reached } = open;
  const { findings, uncertainties } =
    ownEvents.length > 0
      ? reconcile(open, await searchOnce(underTest, claims, setup, true), ownEvents)
      : open;
  const reason = reasonFor(uncertainties);
  const isUnreached = (part: string): boolean => !reached.has(part);
  const states = statesBelow(machine.root).map(pathOf).filter(isUnreached);
  const transitions = transitionsOf(machine)
    .map(({ id }) => id)
    .filter(isUnreached);
  return {
    path: null,
    snapshots,
    complete: reason === null,
    verdict: worstOf([...findings.map(({ verdict }) => verdict), reason === null ? 'holds' : 'unknown']),
    reason,
    assumptions:
      ownEvents.length > 1
        ? [...assumptions, `all of ${ownEvents.join(', ')} can come from outside, or none can`]
        : assumptions,
    suggestions: suggestionsFor(uncertainties),
    findings,
    unreached: reason === null ? { states, transitions } : null,
  };
}
