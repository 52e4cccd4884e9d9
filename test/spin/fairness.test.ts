import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { checkMachine } from '../../src/index.js';
import { explore } from '../statechart/explorer.js';
import {
  conditionsIn,
  machineOf,
  ownEventsIn,
  pairsOf,
  plans,
  timedPlans,
} from '../statechart/random-machines.js';
import { spinVerdicts } from './promela.js';

/** The machines for each kind of plan. Set SPIN_RUNS for a longer comparison. */
const RUNS = Number(process.env.SPIN_RUNS ?? 12);

// XState warns of each event that a machine sends to a child which it has just stopped.
beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));

/** The events and the promises that a `fair` line could name. */
const namesIn = ({ nodes }) => [
  ...new Set(
    nodes.flatMap(({ next }) =>
      next.flatMap(([verb, what, type]) => (verb === 'to' ? type : /send|resolve/.test(verb) ? what : [])),
    ),
  ),
];

test.each([
  ['any', plans],
  ['timed', timedPlans],
])(
  'on %s random statecharts, each claim with eventually has the verdict of SPIN',
  { timeout: RUNS * 20_000 },
  async (kind, some) => {
    const counts = { holds: 0, stops: 0, loops: 0 };
    await fc.assert(
      fc.asyncProperty(some, fc.nat(20), fc.noBias(fc.nat(2 ** 16)), async (plan, shift, choice) => {
        const explored = explore((watcher) => machineOf(plan, watcher), 120, false);
        fc.pre(explored?.nodes.length > 2);
        // Three names in four are fair.
        const fair = namesIn(explored).filter((_, at) => (choice >> (2 * at)) % 4 > 0);
        const conditions = conditionsIn(plan, explored);
        const claims = [...conditions.map((q) => [null, q]), ...pairsOf(conditions, shift)];
        const machine = machineOf(plan);
        const texts = claims.map(([p, q]) => `${p ? `whenever ${p.code} ` : ''}eventually ${q.code}`);
        const lines = [
          ...ownEventsIn(machine).map((type) => `internal ${type}`),
          ...fair.map((name) => `fair ${name}`),
        ];
        const { findings } = await checkMachine([...lines, ...texts].join('\n'), { machine });
        const found = findings.filter(({ claim }) => claim);
        expect(
          found.map(({ claim, verdict }) => [claim, verdict]),
          lines.join('; '),
        ).toEqual(
          spinVerdicts(explored, fair, claims).map((holds, at) => [texts[at], holds ? 'holds' : 'fails']),
        );
        for (const { verdict, loop } of found)
          counts[verdict === 'holds' ? verdict : loop === null ? 'stops' : 'loops']++;
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    console.log(kind, counts);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
  },
);
