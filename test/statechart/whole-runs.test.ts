import { describe, expect, test } from 'vitest';
import { assign, createMachine, fromCallback, fromPromise, raise, setup } from 'xstate';
import { twoPhaseCommit } from '../../bench/machines.js';
import { lock } from '../../example-machines/lock/machine.js';
import { checkMachine, runScenario } from '../../src/index.js';

const check = (machine, ...lines) => checkMachine(lines.join('\n'), { machine, limit: 10_000 });
const firstOf = async (machine, ...lines) => (await check(machine, ...lines)).findings[0];
const verdictOf = async (machine, ...lines) => (await firstOf(machine, ...lines)).verdict;
const inputsOf = (steps) => steps.flatMap(({ lines }) => lines);

/** The first finding, which must fail with a run that replays. */
async function failure(machine, ...lines) {
  const found = await firstOf(machine, ...lines);
  expect(found.verdict).toBe('fails');
  expect((await runScenario(found.scenario, { machine })).problem).toBe(null);
  return found;
}

const twoOf = (client, context) =>
  createMachine({ type: 'parallel', context, states: { p0: client(0, 1), p1: client(1, 0) } });
const SERVED = "whenever matches('p0.waiting') eventually matches('p0.critical')";
const EXCLUSION = "never matches('p0.critical') && matches('p1.critical')";

describe('the known answers', () => {
  const peterson = twoOf(
    (me, other) => {
      const wants = (value) => assign({ wants: ({ context }) => context.wants.with(me, value) });
      const step = (transition) => ({ on: { [`STEP${me}`]: transition } });
      return {
        initial: 'idle',
        states: {
          idle: { on: { [`ASK${me}`]: { target: 'yielding', actions: wants(true) } } },
          yielding: step({ target: 'waiting', actions: assign({ turn: other }) }),
          waiting: step({
            guard: ({ context }) => !context.wants[other] || context.turn === me,
            target: 'critical',
          }),
          critical: step({ target: 'idle', actions: wants(false) }),
        },
      };
    },
    { wants: [false, false], turn: 0 },
  );

  /** Each writes its name within 2 s of seeing none, waits, and goes in if the name is still its own. */
  const fischer = (wait) =>
    twoOf(
      (me) => {
        const write = { target: 'waiting', actions: assign({ name: me }) };
        return {
          initial: 'idle',
          states: {
            idle: {
              on: { [`ASK${me}`]: { guard: ({ context }) => context.name === null, target: 'writing' } },
            },
            writing: { on: { [`WRITE${me}`]: write }, after: { 2000: write } },
            waiting: {
              after: {
                [wait]: [{ guard: ({ context }) => context.name === me, target: 'critical' }, 'idle'],
              },
            },
            critical: { on: { [`LEAVE${me}`]: { target: 'idle', actions: assign({ name: null }) } } },
          },
        };
      },
      { name: null },
    );

  test("Peterson's lock serves every request, if both clients go on", async () => {
    expect((await check(peterson, 'fair STEP0 STEP1', SERVED, EXCLUSION)).verdict).toBe('holds');
    expect((await failure(peterson, SERVED)).reason).toContain("'fair STEP0'");
    expect((await failure(peterson, 'fair STEP0', SERVED)).reason).toContain("'fair STEP1'");
  });

  test('a plain lock starves a client, although it could always serve it', async () => {
    const { steps, loop, reason, scenario } = await failure(lock, 'fair STEP0 STEP1', SERVED);
    expect([inputsOf(steps.slice(0, loop)), inputsOf(steps.slice(loop))]).toEqual([
      ['> ASK0'],
      ['> ASK1', '> STEP1', '> STEP1'],
    ]);
    expect(reason).toContain('cannot take STEP0');
    const again = scenario + scenario.slice(scenario.indexOf('# The rest'));
    expect((await runScenario(again, { machine: lock })).problem).toBe(null);
    expect(await verdictOf(lock, "recoverable matches('p0.critical')")).toBe('holds');
  });

  test("Fischer's lock needs a wait that is longer than a write, and not just as long", async () => {
    expect(await verdictOf(fischer(3000), EXCLUSION)).toBe('holds');
    await failure(fischer(2000), EXCLUSION);
  });

  test.each([
    [3, 288],
    [5, 8832],
  ])('two-phase commit among %i has %i snapshots, and its participants agree', async (count, snapshots) => {
    const agree = "never matches('p0.committed') && matches('p1.aborted')";
    expect(await check(twoPhaseCommit(count), agree)).toMatchObject({ verdict: 'holds', snapshots });
  });
});

const never = fromPromise(() => new Promise(() => {}));
const saver = (on = {}, logic = never) =>
  setup({ actors: { save: logic } }).createMachine({
    initial: 'editing',
    states: {
      editing: { on: { SAVE: 'saving' } },
      saving: { invoke: { src: 'save', onDone: 'editing' }, on },
    },
  });
const SAVED = "whenever matches('saving') eventually matches('editing')";

describe('a fair run', () => {
  test('may stop while a promise is open, unless it is fair', async () => {
    expect(await failure(saver(), 'succeeds save', SAVED)).toMatchObject({
      loop: null,
      reason: expect.stringContaining("'fair save'"),
    });
    const result = await check(saver(), 'succeeds save', 'fair save', SAVED);
    expect(result).toMatchObject({
      verdict: 'holds',
      assumptions: expect.arrayContaining(['every run is fair to save']),
    });
  });

  test('may restart a fair promise for ever, but may not put it off', async () => {
    const lines = ['succeeds save', 'fair save', SAVED];
    expect((await failure(saver({ SAVE: { target: 'saving', reenter: true } }), ...lines)).loop).toBe(2);
    expect(await verdictOf(saver({ SAVE: { actions: () => {} } }), ...lines)).toBe('holds');
  });

  test('may crash', async () =>
    expect(await firstOf(saver(), 'fair save', SAVED)).toMatchObject({
      verdict: 'fails',
      reason: expect.stringContaining('crashes'),
    }));

  test('may end', async () => {
    const machine = createMachine({
      initial: 'a',
      states: { a: { after: { 1: 'z' } }, b: {}, z: { type: 'final' } },
    });
    expect((await failure(machine, "eventually matches('b')")).reason).toContain('ends');
  });

  test("fires one region's timer, however often another's is restarted", async () => {
    const machine = createMachine({
      type: 'parallel',
      states: {
        keys: {
          initial: 'on',
          states: { on: { on: { KEY: { target: 'on', reenter: true } }, after: { 1000: 'off' } }, off: {} },
        },
        clock: { initial: 'early', states: { early: { after: { 3000: 'late' } }, late: {} } },
      },
    });
    expect(await verdictOf(machine, "eventually matches('clock.late')")).toBe('holds');
    const { steps, loop } = await failure(machine, "eventually matches('keys.off')");
    expect(steps[loop - 1].states).toEqual(['keys.on', 'clock.late']);
  });

  test('needs a word on a fair event that the machine also raises', async () => {
    const machine = createMachine({
      initial: 'a',
      states: { a: { on: { GO: 'b', ASK: { actions: raise({ type: 'GO' }) } } }, b: { type: 'final' } },
    });
    const lines = ['fair GO', "eventually matches('b')"];
    expect([await verdictOf(machine, ...lines), await verdictOf(machine, ...lines, 'try > GO')]).toEqual([
      'unknown',
      'holds',
    ]);
  });
});

describe('a claim about whole runs is unknown', () => {
  const counter = createMachine({
    context: { n: 0 },
    initial: 'a',
    states: {
      a: {
        after: {
          1000: { target: 'a', reenter: true, actions: assign({ n: ({ context }) => context.n + 1 }) },
        },
      },
    },
  });
  const passing = createMachine({
    initial: 'a',
    states: { a: { on: { GO: 'b' } }, b: { always: 'c' }, c: {} },
  });
  const lucky = createMachine({
    initial: 'a',
    states: { a: { on: { GO: { guard: () => Math.random() > 2, target: 'b' } } }, b: {} },
  });

  test.each([
    ['past the limit', counter, ['eventually context.n < 0'], 'limit'],
    [
      'if only runs beyond the bound could meet it',
      counter,
      ['bound context.n < 3', 'eventually context.n === 9'],
      'bounds',
    ],
    ['of an ignored field', counter, ['ignore context.n', 'eventually context.n === 9'], 'ignored'],
    ['of a misspelt field', passing, ['eventually context.cuont === 9'], 'cuont'],
    [
      'of a state that is only passed through',
      passing,
      ['fair GO', "eventually matches('b')"],
      'passes through',
    ],
    ['with a misspelt fair name', passing, ['fair OG', "eventually matches('c')"], 'OG'],
    ['of a machine that uses chance', lucky, ['fair GO', "eventually matches('b')"], 'chance'],
    [
      'where no run is fair',
      saver(
        {},
        fromCallback(() => {}),
      ),
      ['fair save', SAVED],
      'not fair',
    ],
  ])('%s', async (_, machine, lines, words) =>
    expect(await firstOf(machine, ...lines)).toMatchObject({
      verdict: 'unknown',
      reason: expect.stringContaining(words),
    }),
  );

  test('but a run that leaves a bound is no counterexample', async () =>
    expect(
      await verdictOf(
        counter,
        'bound context.n < 5',
        'whenever context.n % 2 eventually context.n % 2 === 0',
      ),
    ).toBe('holds'));
});

describe('a deadline', () => {
  const door = createMachine({
    context: { isHeld: false },
    initial: 'shut',
    states: {
      shut: { on: { OPEN: { target: 'open', actions: assign({ isHeld: false }) } } },
      open: {
        after: { 2000: 'shut' },
        on: {
          HOLD: {
            guard: ({ context }) => !context.isHeld,
            target: 'open',
            reenter: true,
            actions: assign({ isHeld: true }),
          },
        },
      },
    },
  });
  const within = (time) => `whenever matches('open') within ${time} matches('shut')`;

  test('allows for an input at the last moment, and is itself in time', async () => {
    expect(await verdictOf(door, within('4s'))).toBe('holds');
    const { steps } = await failure(door, within('3999ms'));
    expect(steps.map(({ lines, time }) => `${lines} ${time}`)).toEqual([
      ' 0',
      '> OPEN 0',
      'hold 2s 2000',
      '> HOLD 2000',
      'wait 2s 4000',
    ]);
  });

  test('is missed where no timer runs, whatever is fair', async () =>
    expect(
      (
        await failure(
          saver(),
          'succeeds save',
          'fair save',
          "whenever matches('saving') within 1h matches('editing')",
        )
      ).reason,
    ).toContain('no timer'));
});

test('timers with no delay that keep time from passing are a crash, and prove nothing', async () => {
  const machine = createMachine({
    type: 'parallel',
    states: {
      spin: { initial: 'a', states: { a: { after: { 0: 'b' } }, b: { after: { 0: 'a' } } } },
      clock: { initial: 'early', states: { early: { after: { 1000: 'late' } }, late: {} } },
    },
  });
  const { verdict, findings } = await check(machine, "never matches('clock.late')");
  expect([verdict, findings.at(-1).reason]).toEqual(['fails', expect.stringContaining('no time passes')]);
});

test('first asks only that its first part has once been true', async () => {
  expect(await verdictOf(lock, "first matches('p0.waiting') then matches('p0.critical')")).toBe('holds');
  expect(await verdictOf(lock, "first matches('p0.critical') then matches('p0.critical')")).toBe('holds');
  const { steps } = await failure(lock, "first matches('p1.waiting') then matches('p0.critical')");
  expect(inputsOf(steps)).toEqual(['> ASK0', '> STEP0']);
});

test.each(['whenever false eventually false', 'whenever false within 1s false', 'first true then false'])(
  '%s holds, with a remark',
  async (claim) =>
    expect(await firstOf(lock, claim)).toMatchObject({
      verdict: 'holds',
      reason: expect.stringContaining('only because'),
    }),
);

describe('the lines', () => {
  test('may have their keywords in a string', async () =>
    expect(await verdictOf(lock, "whenever 'a eventually b' === '' eventually false")).toBe('holds'));

  test('may name an expression, and ask for its earlier value', async () => {
    const names = ["let isIn = matches('p0.critical')", 'let count = [isIn].filter((isOne) => isOne).length'];
    const { steps } = await failure(lock, ...names, 'never before?.count > count');
    expect(inputsOf(steps)).toEqual(['> ASK0', '> STEP0', '> STEP0']);
    expect(
      await verdictOf(
        lock,
        ...names,
        'always ({ isIn: 1 }).isIn && ({ isIn }).isIn === isIn && [0].every((count) => count === 0)',
      ),
    ).toBe('holds');
  });

  const doubling = Array.from({ length: 40 }, (_, at) => `let a${at + 1} = a${at} + a${at}`);

  test.each([
    [["whenever matches('p0.idle')"], 'Give two expressions'],
    [['whenever true within soon true'], 'Give two expressions'],
    [['whenever true within 3 seconds true'], 'within 500ms'],
    [['whenever true within 1m true'], 'within 500ms'],
    [['eventually true within 3s'], 'is written as in'],
    [['let isIn = () => true', 'eventually isIn'], 'Call it'],
    [['let n = 1', "never before?.['n'] < n"], 'Unknown name'],
    [['first true then'], 'Give two expressions'],
    [['whenever true && eventually true'], 'not a JavaScript expression'],
    [["whenever false eventually matches('p0.critcal')"], '"p0.critical"'],
    [['eventually event.type'], 'Only always and never'],
    [['fair'], 'as in: fair STEP'],
    [['let 1 = 2'], 'Give a name'],
    [['let context = 2'], 'is taken'],
    [['never before?.contxt'], '"context"'],
    [['let isKey = event?.type', 'never before?.isKey'], 'no earlier value'],
    [['let a0 = 1', ...doubling], 'over 100000 characters'],
  ])('%#: are refused with the cause', (lines, words) =>
    expect(check(lock, ...lines)).rejects.toThrow(words),
  );

  test.each(['always context.cuont >= 0', 'reachable context.cuont === undefined'])(
    '%s names the field',
    async (claim) =>
      expect(await firstOf(lock, claim)).toMatchObject({
        verdict: 'unknown',
        reason: expect.stringContaining('cuont'),
      }),
  );
});

test('a fair actor that can never end proves nothing, even where the goal can still come', async () => {
  const machine = createMachine({
    invoke: { id: 'socket', src: fromCallback(() => {}) },
    initial: 'shut',
    states: { shut: { on: { OPEN: 'open' } }, open: { on: { SHUT: 'shut' } } },
  });
  expect(await verdictOf(machine, 'fair socket', "eventually matches('open')")).toBe('unknown');
});

test('a claim that holds only since the waiting runs leave a bound says so', async () => {
  const poll = { target: 'busy', reenter: true, actions: assign({ n: ({ context }) => context.n + 1 }) };
  const machine = createMachine({
    context: { n: 0 },
    initial: 'busy',
    states: { busy: { after: { 1000: poll }, on: { DONE: 'idle' } }, idle: { type: 'final' } },
  });
  expect(await firstOf(machine, 'bound context.n < 3', "eventually matches('idle')")).toMatchObject({
    verdict: 'holds',
    reason: expect.stringContaining('only within the bounds'),
  });
});

test('a loop from the first snapshot leaves out the start, and the line named is one that leads to the goal', async () => {
  const machine = createMachine({
    initial: 'a',
    on: { X: '.z' },
    states: {
      a: { after: { 100: 'b' }, on: { HELP: { actions: () => {} } } },
      b: { after: { 200: 'a' } },
      z: {},
    },
  });
  const { loop, steps, reason } = await failure(machine, 'fair HELP', 'input {}', "eventually matches('z')");
  expect([loop, steps[0].lines]).toEqual([1, ['input {}']]);
  expect(reason).toContain("'fair X'");
});
