import { secondsText } from '../../duration.js';
import { CRASH } from '../../search/graph.js';
import { wordFor } from '../../user-machine/lines.js';
import type { Claim } from '../claims.js';
import type { Runs, Step } from '../runs.js';
import { isLate } from './deadline.js';
import { type Counterexample, endOf } from './liveness.js';
import type { Monitor } from './monitor.js';

// Says why a run breaks a claim about whole runs, and which `fair` line would rule it out.

type Input = NonNullable<Step['input']>;

const inputsAt = ({ graph }: Runs, node: number): Input[] =>
  graph.edgesFrom(node).flatMap((edge) => graph.labelOf(edge).input ?? []);

const ruledOutBy = ({ name }: Input): string => `The line 'fair ${wordFor(name)}' would rule that out`;

/** The first input on a shortest way to the end of the wait. */
function nextInput({ graph }: Runs, { keepsWaiting }: Monitor, node: number): Input | undefined {
  const way = graph.shortestPath(node, (edge) => !keepsWaiting(edge)) ?? [];
  return way.flatMap((edge) => graph.labelOf(edge).input ?? [])[0];
}

function aboutLoop(runs: Runs, monitor: Monitor, loop: readonly number[]): string {
  const { graph, obligations } = runs;
  const nodes = loop.map((edge) => graph.sourceOf(edge));
  const served = new Set(loop.flatMap((edge) => graph.labelOf(edge).serves));
  const offers = nodes.map((node) => inputsAt(runs, node).filter(({ key }) => !served.has(key)));
  const constant = offers.reduce((all, here) => all.filter(({ key }) => here.some((one) => one.key === key)));
  const passedOver = offers.flatMap((here, at) =>
    here.filter(({ key }) => obligations[nodes[at] as number]?.includes(key)),
  );
  const remarks = [
    ...constant.map((input) => ({ input, text: ruledOutBy(input) })),
    ...passedOver.map((input) => ({
      input,
      text: `The loop is fair, since at one of its steps the machine cannot take ${input.name}`,
    })),
  ];
  const next = nextInput(runs, monitor, nodes[0] as number);
  return (
    (remarks.find(({ input }) => input.key === next?.key) ?? remarks[0])?.text ??
    'No fair line would rule that out'
  );
}

/** `hasEnded` says that the machine is done at the end of the run. */
export function explanationOf(
  { verb, premise, condition, deadline }: Claim,
  runs: Runs,
  monitor: Monitor,
  run: Counterexample,
  hasEnded: boolean,
): string {
  const goal = condition.expression;
  if (verb === 'first') return `this run makes ${goal} true, and ${premise?.expression} has never been`;
  const end = endOf(runs, run);
  const since = runs.durationOf(run.before);
  const lead =
    deadline === undefined ? '' : `in this run ${premise?.expression} is true at ${secondsText(since)}. `;
  const subject = lead ? `${lead}It` : 'this run';
  if (deadline !== undefined && isLate(runs, run, deadline))
    return `${lead}The time is up at ${secondsText(since + deadline)}, and ${goal} is still false`;
  if (end === CRASH || hasEnded) return `${subject} ${hasEnded ? 'ends' : 'crashes'} while ${goal} is false`;
  if (run.loop.length > 0) {
    const endless = `${subject} can go round its loop for ever while ${goal} is false`;
    return lead ? endless : `${endless}. ${aboutLoop(runs, monitor, run.loop)}`;
  }
  const stop = `${subject} may stop here while ${goal} is false`;
  if (lead) return `${stop}, since no timer is running`;
  const next = nextInput(runs, monitor, end);
  return next
    ? `${stop}, since nothing has to happen. ${ruledOutBy(next)}`
    : `${stop}, and the search found no way on that makes it true`;
}
