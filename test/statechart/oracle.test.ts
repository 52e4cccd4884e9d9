import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { checkMachine, findPath } from '../../src/index.js';
import { explore } from './explorer.js';
import { childrenIn, machineOf, ownEventsIn, plans, races, statesIn } from './random-machines.js';

// XState warns of each event that a machine sends to a child which it has just stopped.
beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));

const MOST_NODES = 120;
const RUNS = 80;

const explorePlan = (plan, sendsOwnEvents) =>
  explore((watcher) => machineOf(plan, watcher), MOST_NODES, sendsOwnEvents);

const lengthOf = (scenario) =>
  scenario?.split('\n').filter((line) => /^(>|to|wait|resolve|reject)/.test(line)).length ?? null;

/** The explorer takes finer steps of time, so its runs are as long as the search's only where there is no timer. */
const isUntimed = ({ nodes }) => nodes.every(({ left }) => left.length === 0);

/** What the claims should come to, as a verdict and the length of the run that shows it. */
function expectedOf(plan, { nodes, entered }) {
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
  const places = [
    ...statesIn(plan).map((state) => [
      state,
      `matches('${state}')`,
      ({ snapshot }) => snapshot.matches(state),
    ]),
    ...childrenIn(plan).map((id) => [
      id,
      `child('${id}')?.matches('busy')`,
      ({ kidStates }) => kidStates[id] === 'busy',
    ]),
  ];
  for (const [name, code, isIn] of places) {
    // Of a state that is only passed through, a check rightly says less than the explorer.
    if (entered.has(name) && !nodes.some(isIn)) continue;
    const withTwo = nodes.find((node) => isIn(node) && node.snapshot.context.n === 2);
    claims[`never ${code} && context.n === 2`] = shown(withTwo, 'fails', 'holds');
    claims[`reachable ${code}`] = shown(nodes.find(isIn), 'holds', 'fails');
    claims[`recoverable ${code}`] = shown(cutOffFrom(isIn), 'fails', 'holds');
  }
  const crash = nodes.find(({ edges }) => edges.includes(null));
  const deadEnd = nodes.find(
    ({ snapshot, edges }) => snapshot.status === 'active' && edges.every((to) => to?.isIdle),
  );
  const unasked = {
    ...(crash || nodes.length === 0 ? { crash: ['fails', crash ? crash.inputs.length + 1 : 0] } : {}),
    ...(deadEnd ? { 'dead-end': shown(deadEnd, 'fails') } : {}),
  };
  return { claims, all: { ...claims, ...unasked } };
}

/** The number of snapshots that differ in more than their timers, and in more than the order of their parts. */
function placesIn({ nodes }) {
  const sorted = (entries) => entries.map((entry) => JSON.stringify(entry)).sort();
  const placeOf = ({ snapshot, kidStates }) => [
    snapshot.value,
    snapshot.context,
    sorted(Object.entries(kidStates)),
    sorted(
      Object.entries(snapshot.historyValue).map(([id, states]) => [id, states.map((one) => one.id).sort()]),
    ),
  ];
  return new Set(nodes.map((node) => JSON.stringify(placeOf(node)))).size;
}

async function verdictsOf(plan, lines) {
  const result = await checkMachine(lines.join('\n'), { machine: machineOf(plan) });
  const found = result.findings.map(({ claim, kind, verdict, scenario }) => [
    claim ?? kind,
    [verdict, lengthOf(scenario)],
  ]);
  return { result, found: Object.fromEntries(found) };
}

const withoutLengths = (verdicts) =>
  Object.fromEntries(Object.entries(verdicts).map(([title, [verdict]]) => [title, verdict]));

test('on random statecharts, each verdict and each shortest length is that of an explorer on bare XState', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(plans, fc.boolean(), async (plan, sendsOwnEvents) => {
      const explored = explorePlan(plan, sendsOwnEvents);
      fc.pre(explored !== null);
      const { claims, all } = expectedOf(plan, explored);
      const lines = ownEventsIn(machineOf(plan)).map(
        (type) => `${sendsOwnEvents ? 'try >' : 'internal'} ${type}`,
      );
      const { result, found } = await verdictsOf(plan, [...lines, ...Object.keys(claims)]);
      expect(withoutLengths(found)).toEqual(withoutLengths(all));
      if (isUntimed(explored)) expect(found).toEqual(all);
      expect(result.reason).toBe(null);
      expect(result.snapshots).toBeGreaterThanOrEqual(placesIn(explored));
      for (const [title, [verdict]] of Object.entries(found)) seen.add(`${title.split(' ')[0]} ${verdict}`);
    }),
    { numRuns: RUNS },
  );
  // Each of the four claims both held and failed, and there was a crash and a dead end.
  expect(seen.size).toBe(10);
});

test('with no word on the events that a machine sends itself, a verdict is true whoever sends them', () =>
  fc.assert(
    fc.asyncProperty(plans, async (plan) => {
      const both = [true, false].map((sendsOwnEvents) => explorePlan(plan, sendsOwnEvents));
      fc.pre(!both.includes(null));
      const [open, closed] = both.map((explored) => expectedOf(plan, explored));
      const claims = Object.keys(open.claims).filter((claim) => claim in closed.claims);
      const { result, found } = await verdictsOf(plan, claims);
      // An event that the machine never sends itself is an input, and so the open explorer has the last word.
      for (const claim of claims) expect([open.all[claim][0], 'unknown'], claim).toContain(found[claim][0]);
      const isSettled = claims.every((claim) => found[claim][0] !== 'unknown');
      expect(isSettled || result.suggestions.some((line) => line.startsWith('internal '))).toBe(true);
    }),
    { numRuns: RUNS / 4 },
  ));

test('no state that the explorer waits in is called unreachable, nor is its shortest way longer', () =>
  fc.assert(
    fc.asyncProperty(plans, fc.nat(), async (plan, choice) => {
      const explored = explorePlan(plan, false);
      const nearest = (state) => explored?.nodes.find(({ snapshot }) => snapshot.matches(state));
      const visited = statesIn(plan).filter(nearest);
      fc.pre(visited.length > 0);
      const state = visited[choice % visited.length];
      const path = await findPath(state, { machine: machineOf(plan) });
      expect(path.status).toBe('found');
      if (path.isShortest) expect(lengthOf(path.scenario)).toBeLessThanOrEqual(nearest(state).inputs.length);
    }),
    { numRuns: RUNS / 4 },
  ));

test('timers and inputs come in just the orders that they can with finer steps of time', () =>
  fc.assert(
    fc.asyncProperty(races, async (machine) => {
      const { nodes } = explore(() => machine, 1000, true);
      const possible = new Set(nodes.map(({ snapshot }) => snapshot.context.order));
      const orders = ['0011', '0101', '0110', '1001', '1010', '1100'];
      const claims = orders.map((order) => `reachable context.order === '${order}'`);
      const { findings } = await checkMachine(claims.join('\n'), { machine });
      expect(findings.map(({ verdict }) => verdict)).toEqual(
        orders.map((order) => (possible.has(order) ? 'holds' : 'fails')),
      );
    }),
    { numRuns: RUNS },
  ));
