import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { checkMachine, runScenario } from '../../src/index.js';
import { explore, STEP } from './explorer.js';
import { conditionsIn, machineOf, ownEventsIn, pairsOf, plans, timedPlans } from './random-machines.js';

// Deadlines and orders, against a plain simulation on bare XState. `npm run test:spin` does the same for fairness.

// XState warns of each event that a machine sends to a child which it has just stopped.
beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));

/** Tries every run with a stopwatch beside it, which shows how long the wait has gone on, or null. */
function meetsDeadline({ nodes }, premise, goal, deadline) {
  const byKey = new Map(nodes.map((node) => [node.key, node]));
  const ageAt = (node, age) => (goal.isTrue(node) ? null : (age ?? (premise.isTrue(node) ? 0 : null)));
  const seen = new Map([['', [nodes[0], ageAt(nodes[0], null)]]]);
  for (const [node, age] of seen.values()) {
    if (age !== null && (node.left.length === 0 || node.edges.includes(null))) return false;
    for (const [at, to] of node.edges.entries()) {
      const later = age !== null && node.next[at][0] === 'wait' ? age + STEP : age;
      if (later > deadline) return false;
      if (to) seen.set(`${to.key} ${ageAt(to, later)}`, [byKey.get(to.key), ageAt(to, later)]);
    }
  }
  return true;
}

function keepsOrder({ nodes }, first, second) {
  const byKey = new Map(nodes.map((node) => [node.key, node]));
  const early = new Set([nodes[0]].filter((node) => !first.isTrue(node)));
  for (const { edges } of early)
    for (const to of edges) if (to && !first.isTrue(to)) early.add(byKey.get(to.key));
  return ![...early].some(second.isTrue);
}

test.each([
  ['any', plans, 25],
  ['timed', timedPlans, 50],
])(
  'on %s random statecharts, each deadline and each order has the verdict of a simulation',
  async (_, some, numRuns) => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(some, fc.nat(20), async (plan, shift) => {
        const explored = explore((watcher) => machineOf(plan, watcher), 120, false);
        fc.pre(explored?.nodes.length > 0);
        const expected = new Map();
        for (const [p, q] of pairsOf(conditionsIn(plan, explored), shift).slice(0, 12)) {
          expected.set(`first ${p.code} then ${q.code}`, keepsOrder(explored, p, q));
          for (const ms of [500, 1000, 2500, 3000])
            expected.set(`whenever ${p.code} within ${ms}ms ${q.code}`, meetsDeadline(explored, p, q, ms));
        }
        const machine = machineOf(plan);
        const lines = [...ownEventsIn(machine).map((type) => `internal ${type}`), ...expected.keys()];
        const { findings } = await checkMachine(lines.join('\n'), { machine });
        const claims = findings.filter(({ claim }) => claim);
        expect(claims.map(({ claim, verdict }) => [claim, verdict])).toEqual(
          [...expected].map(([claim, holds]) => [claim, holds ? 'holds' : 'fails']),
        );
        for (const { claim, verdict } of claims) seen.add(`${claim.split(' ')[0]} ${verdict}`);
        const shown = claims.findLast(({ scenario, steps }) => scenario && steps.at(-1).states);
        if (shown) expect((await runScenario(shown.scenario, { machine })).problem).toBe(null);
      }),
      { numRuns },
    );
    expect(seen.size).toBe(4);
  },
);
