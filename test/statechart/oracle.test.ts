import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMachine, findPath } from '../../src/index.js';
import { explore, machineOf, plans, statesIn } from './random-machines.js';

const lengthOf = (scenario) =>
  scenario?.split('\n').filter((line) => /^(>|wait|resolve|reject)/.test(line)).length ?? null;

/** What the claims should come to, as a verdict and the length of the run that shows it. */
function expectedOf(nodes, states) {
  const shown = (node, verdict, otherwise) => (node ? [verdict, node.inputs.length] : [otherwise, null]);
  const cutOffFrom = (isGoal) => {
    const leadsOn = new Set(nodes.filter(isGoal).map(({ key }) => key));
    for (const _ of nodes)
      for (const { key, edges } of nodes) if (edges.some((to) => leadsOn.has(to?.key))) leadsOn.add(key);
    return nodes.find(({ key }) => !leadsOn.has(key));
  };
  const fall = nodes.flatMap(({ snapshot, edges }) =>
    edges.filter((to) => to && to.snapshot.context.n < snapshot.context.n),
  );
  const claims = { 'always !before || context.n >= before.context.n': shown(fall[0], 'fails', 'holds') };
  for (const state of states) {
    const isIn = ({ snapshot }) => snapshot.matches(state);
    const withTwo = nodes.find((node) => isIn(node) && node.snapshot.context.n === 2);
    claims[`never matches('${state}') && context.n === 2`] = shown(withTwo, 'fails', 'holds');
    claims[`reachable matches('${state}')`] = shown(nodes.find(isIn), 'holds', 'fails');
    claims[`recoverable matches('${state}')`] = shown(cutOffFrom(isIn), 'fails', 'holds');
  }
  const crash = nodes.find(({ edges }) => edges.includes(null));
  const deadEnd = nodes.find(
    ({ snapshot, edges }) => snapshot.status === 'active' && edges.every((to) => to?.isIdle),
  );
  const unasked = {
    ...(crash || nodes.length === 0 ? { crash: ['fails', crash ? crash.inputs.length + 1 : 0] } : {}),
    ...(deadEnd ? { 'dead-end': shown(deadEnd, 'fails') } : {}),
  };
  return { claims, unasked };
}

test('on random statecharts, each verdict and each shortest length is that of an explorer on bare XState', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(plans, async (plan) => {
      const nodes = explore(plan, 150);
      fc.pre(nodes !== null);
      const { claims, unasked } = expectedOf(nodes, statesIn(plan));
      const result = await checkMachine(['tick 1s', ...Object.keys(claims)].join('\n'), {
        machine: machineOf(plan),
      });
      // A tick as long as every delay never comes part-way through one, and so settles nothing.
      fc.pre(!result.reason?.includes('tick 500ms') || nodes.some(({ left }) => left.includes(2000)));
      const found = result.findings.map(({ claim, kind, verdict, scenario }) => [
        claim ?? kind,
        [verdict, lengthOf(scenario)],
      ]);
      expect(Object.fromEntries(found)).toEqual({ ...claims, ...unasked });
      expect(result.complete).toBe(true);
      for (const [title, [verdict]] of found) seen.add(`${title.split(' ')[0]} ${verdict}`);
    }),
    { numRuns: 60 },
  );
  // Each of the four claims both held and failed, and there was a crash and a dead end.
  expect(seen.size).toBe(10);
});

test('no state that the explorer waits in is called unreachable, nor is its shortest way longer', () =>
  fc.assert(
    fc.asyncProperty(plans, fc.nat(), async (plan, choice) => {
      const nodes = explore(plan, 150);
      const visited = statesIn(plan).filter((state) =>
        nodes?.some(({ snapshot }) => snapshot.matches(state)),
      );
      fc.pre(visited.length > 0);
      const state = visited[choice % visited.length];
      const path = await findPath(state, { machine: machineOf(plan) });
      expect(path.status).not.toBe('unreachable');
      const nearest = nodes.find(({ snapshot }) => snapshot.matches(state));
      if (path.isShortest) expect(lengthOf(path.scenario)).toBeLessThanOrEqual(nearest.inputs.length);
    }),
    { numRuns: 30 },
  ));
