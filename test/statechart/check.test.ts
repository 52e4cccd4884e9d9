import crypto from 'node:crypto';
import { isProxy } from 'node:util/types';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  assign,
  createActor,
  createMachine,
  enqueueActions,
  fromPromise,
  raise,
  sendParent,
  sendTo,
  setup,
  spawnChild,
  stateIn,
} from 'xstate';
import { checkMachine, findPath, runScenario } from '../../src/index.js';
import { CLAIMS } from '../support/oven/bugs.js';
import { oven } from '../support/oven/oven.js';

const inputsOf = ({ scenario }) =>
  scenario.split('\n').filter((line) => /^(>|to |wait|hold|fire|resolve|reject|throw|input)/.test(line));

/** A machine whose state `open` is behind a guard. */
const behind = (guard, more = {}, implementations = {}) =>
  setup(implementations).createMachine({
    initial: 'shut',
    states: { shut: { on: { GO: { guard, target: 'open' }, WAIT: {} } }, open: { type: 'final' } },
    ...more,
  });
const setting = (field, value) => ({ actions: assign({ [field]: value }) });
const NEVER_OPEN = "never matches('open')";

async function firstFinding(claims, machine, options = {}) {
  return (await checkMachine(claims, { machine, ...options })).findings[0];
}

test('the right oven is proved, and a variant of it is caught', async () => {
  expect(await checkMachine(CLAIMS, { machine: oven })).toMatchObject({
    verdict: 'holds',
    complete: true,
    findings: [3, 4, 5, 6, 7].map((line) => ({ kind: 'claim', line, verdict: 'holds' })),
    unreached: { states: [], transitions: [] },
  });
  const machine = oven.provide({ guards: { isShut: () => true } });
  const found = await firstFinding(CLAIMS, machine);
  expect([found.verdict, inputsOf(found).length]).toEqual(['fails', 3]);
  expect((await runScenario(found.scenario, { machine })).status).toBe('passed');
});

describe('a key tells apart', () => {
  const shared = [];
  test.each([
    ['undefined and null', [undefined], [null], (held) => held[0] === null],
    ['a missing field and an undefined one', {}, { a: undefined }, (held) => 'a' in held],
    ['NaN and null', Number.NaN, null, (held) => held === null],
    ['the two infinities', Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, (held) => held < 0],
    ['the two zeros', 0, -0, (held) => 1 / held < 0],
    ['a number and a text', 1, '1', (held) => held === '1'],
    ['a number and a bigint', 1, 1n, (held) => held === 1n],
    ['two sets', new Set([1]), new Set([2]), (held) => held.has(2)],
    ['two maps', new Map([[1, 1]]), new Map([[1, 2]]), (held) => held.get(1) === 2],
    ['two dates', new Date(0), new Date(1), (held) => held.getTime() === 1],
    ['the order of fields', { a: 1, b: 1 }, { b: 1, a: 1 }, (held) => Object.keys(held)[0] === 'b'],
    ['two equal lists and one list twice', [[], []], [shared, shared], (held) => held[0] === held[1]],
    [
      'the causes of two errors',
      new Error('', { cause: 1 }),
      new Error('', { cause: 2 }),
      (held) => held.cause === 2,
    ],
    ['where a text ends', ['a,', 'b'], ['a', ',b'], (held) => held[0] === 'a'],
  ])('%s', async (_, first, second, opens) => {
    const machine = behind(({ context }) => opens(context.held), {
      context: () => ({ held: first }),
      on: { SET: setting('held', () => second) },
    });
    expect(inputsOf(await firstFinding(NEVER_OPEN, machine))).toEqual(['> SET', '> GO']);
  });
});

describe('a run that exists is never denied, behind', () => {
  const child = createMachine({
    context: { pokes: 0 },
    initial: 'calm',
    states: {
      calm: {
        on: { POKE: setting('pokes', ({ context }) => context.pokes + 1) },
        always: { guard: ({ context }) => context.pokes === 3, target: 'gone' },
      },
      gone: { type: 'final' },
    },
  });
  test.each([
    [
      'a wildcard',
      createMachine({
        initial: 'shut',
        states: {
          shut: { on: { 'door.*': { guard: ({ event }) => event.type === 'door.push', target: 'open' } } },
          open: {},
        },
      }),
      ['> door.push'],
    ],
    [
      'a context that is changed in place',
      behind(({ context }) => context.seen.length === 2, {
        context: () => ({ seen: [] }),
        on: {
          NOTE: {
            guard: ({ context }) => context.seen.length < 2,
            actions: ({ context }) => context.seen.push(1),
          },
        },
      }),
      ['> NOTE', '> NOTE', '> GO'],
    ],
    [
      'the count of a spawned machine',
      setup({ actors: { child } }).createMachine({
        entry: spawnChild('child', { id: 'kid' }),
        initial: 'shut',
        states: {
          shut: {
            on: { POKE: { actions: sendTo('kid', { type: 'POKE' }) }, 'xstate.done.actor.kid': 'open' },
          },
          open: {},
        },
      }),
      ['> POKE', '> POKE', '> POKE'],
    ],
    [
      'an event that is raised with a delay',
      createMachine({
        initial: 'shut',
        states: {
          shut: { entry: raise({ type: 'xstate.late' }, { delay: 700 }), on: { 'xstate.late': 'open' } },
          open: {},
        },
      }),
      null,
    ],
    ['a field that an actor has too', behind(({ event }) => event.sessionId === 7), ['> GO {"sessionId":7}']],
    [
      'an input that an entry action reads',
      behind(({ context }) => context.isStaff, {
        context: {},
        entry: assign(({ event: { input } }) => ({ isStaff: input?.staff === true })),
      }),
      ['input {"staff":true}', '> GO'],
    ],
    [
      'an event that only a guard names',
      createMachine({
        initial: 'shut',
        states: {
          shut: { always: { guard: ({ event }) => event.type === 'KICK', target: 'open' } },
          open: {},
        },
      }),
      ['> KICK'],
    ],
    [
      'a child that is known only by its system id',
      setup({ actors: { child } }).createMachine({
        context: {},
        entry: [spawnChild('child', { systemId: 'elder' }), spawnChild('child', { systemId: 'younger' })],
        initial: 'shut',
        states: {
          shut: {
            on: {
              POKE: {
                actions: enqueueActions(
                  ({ enqueue, system }) =>
                    system.get('elder') && enqueue.sendTo(system.get('elder'), { type: 'POKE' }),
                ),
              },
              LOOK: setting('seen', ({ system }) => system.get('elder').getSnapshot().context.pokes),
            },
            always: { guard: ({ context }) => context.seen === 2, target: 'open' },
          },
          open: {},
        },
      }),
      ['> POKE', '> POKE', '> LOOK'],
    ],
    [
      'the second of two machines that start alike',
      behind(({ context }) => context.pet?.getSnapshot().hasTag('tame'), {
        context: { pet: null },
        on: Object.fromEntries(
          ['wild', 'tame'].map((tags) => {
            const pet = createMachine({ tags });
            return [
              tags,
              { guard: ({ context }) => !context.pet, ...setting('pet', ({ spawn }) => spawn(pet)) },
            ];
          }),
        ),
      }),
      ['> tame', '> GO'],
    ],
    [
      'a payload that is read only later',
      behind(({ context }) => context.card?.pin === 7, {
        context: {},
        on: { PUT: setting('card', ({ event }) => event) },
      }),
      ['> PUT {"pin":7}', '> GO'],
    ],
  ])('%s', async (_, machine, inputs) => {
    const found = await firstFinding(NEVER_OPEN, machine);
    const path = await findPath('open', { machine });
    // Only a search for a path guesses payloads.
    const needsPayload = inputs?.some((line) => line.includes('{'));
    expect([found.verdict, path.status]).toEqual([needsPayload ? 'unknown' : 'fails', 'found']);
    if (inputs) expect(inputsOf(needsPayload ? path : found)).toEqual(inputs);
  });
});

describe('nothing is proved, and the reason is given, of a machine with', () => {
  let presses = 0;
  const roll = () => Math.random();
  const twoTimers = createMachine({
    type: 'parallel',
    states: {
      early: {
        initial: 'on',
        states: { on: { after: { 1500: 'over' } }, over: { after: { 500: 'gone' } }, gone: {} },
      },
      shut: {
        initial: 'idle',
        states: {
          idle: { on: { PUSH: { guard: stateIn('early.on'), target: 'pushed' } } },
          pushed: { after: { 1000: [{ guard: stateIn('early.over'), target: 'open' }, 'missed'] } },
          open: {},
          missed: {},
        },
      },
    },
  });
  test.each([
    ['the environment', behind(() => process.env.OPEN_SESAME === 'yes'), 'process.env.OPEN_SESAME'],
    ['chance in a helper', behind(() => roll() < 1e-12), 'Math.random'],
    ["Node's own chance", behind(() => crypto.randomInt(1e12) === 7), 'crypto'],
    ['a payload that is cloned', behind(({ event }) => structuredClone(event).n === 7), 'every field of GO'],
    [
      'an event that is sent later',
      behind(() => false, {
        on: { SOON: { actions: ({ self }) => void Promise.resolve().then(() => self.send({ type: 'GO' })) } },
      }),
      'after an await',
    ],
    [
      "the output in a promise's snapshot",
      behind(({ context }) => context.job.getSnapshot().output?.isOk, {
        context: ({ spawn }) => ({
          job: spawn(
            fromPromise(async () => {}),
            { id: 'job' },
          ),
        }),
        on: { 'xstate.error.actor.job': { actions: () => {} } },
      }),
      'the output of job',
    ],
    [
      'a promise that an action drops',
      behind(() => false, { entry: () => void Promise.resolve().then(() => {}) }),
      'after an await',
    ],
    ['the real time', behind(() => new Date().getFullYear() < 2000), 'real time'],
    ['the date as a text', behind(() => Date() === ''), 'real time'],
    [
      'an action that goes on later',
      behind(({ context }) => context.isLate, {
        context: {},
        on: {
          SOON: {
            actions: ({ context }) => Promise.resolve().then(() => Object.assign(context, { isLate: true })),
          },
        },
      }),
      'after an await',
    ],
    [
      'a crash that only the search has',
      behind(({ event }) => isProxy(event) && event.type.no.such.field),
      'replayed',
    ],
    ['a variable outside it', behind(() => ++presses === -1), 'in presses'],
    [
      'a function in its context',
      behind(({ context }) => context.next() > 2, { context: { next: () => 0 } }),
      'plain data',
    ],
    ['a payload that nobody gave', behind(({ event }) => event.n * event.n === 1369), 'n of GO'],
    [
      'an input that nobody gave',
      behind(({ context }) => context.n * context.n === 1369, { context: ({ input }) => ({ n: input?.n }) }),
      'n of its input',
    ],
    [
      'a counter without end',
      behind(() => false, { context: { n: 0 }, on: { UP: setting('n', ({ context }) => context.n + 1) } }),
      '--limit',
    ],
    [
      'two children with no id',
      behind(() => false, { entry: [1, 2].map(() => spawnChild(createMachine({}))) }),
      'one id, or none',
    ],
    [
      'a wildcard',
      behind(() => false, {
        on: { '*': { guard: ({ event }) => event.type.length === 9, target: '.open' } },
      }),
      'any event fits',
    ],
  ])('%s', async (_, machine, reason) => {
    expect(await checkMachine(NEVER_OPEN, { machine, limit: 500 })).toMatchObject({
      verdict: 'unknown',
      complete: false,
      unreached: null,
      findings: expect.arrayContaining([
        expect.objectContaining({
          kind: 'claim',
          verdict: 'unknown',
          reason: expect.stringContaining(reason),
        }),
      ]),
    });
  });

  test('two timers needs no tick line, and a coarse one is an assumption', async () => {
    const claim = "never matches('shut.open')";
    expect((await firstFinding(claim, twoTimers)).verdict).toBe('fails');
    expect(await checkMachine(`${claim}\ntick 1500ms\nend true`, { machine: twoTimers })).toMatchObject({
      assumptions: expect.arrayContaining([expect.stringContaining('ticks of 1500ms')]),
    });
  });
});

test('try, input and ignore each settle what was unknown, and the result repeats what was ignored', async () => {
  const machine = behind(({ context, event }) => event.n > context.most, {
    context: ({ input }) => ({ most: input.most, log: { presses: 0 } }),
    on: { UP: setting('log', ({ context }) => ({ presses: context.log.presses + 1 })) },
  });
  const claims = `${NEVER_OPEN}\ntry > GO {"n": 2}\ninput {"most": 2}\nignore context.log.presses`;
  expect(await checkMachine(claims, { machine })).toMatchObject({
    verdict: 'holds',
    snapshots: 1,
    assumptions: [expect.stringContaining('context.log.presses'), expect.stringContaining('GO')],
    unreached: { states: ['open'], transitions: ['shut/GO/0'] },
  });
  const found = await firstFinding(`${claims}\ninput {"most": 1}`, machine);
  expect(inputsOf(found)).toEqual(['input {"most": 1}', '> GO {"n": 2}']);
});

test('a search that ends at its very limit is complete, and one snapshot less is not', async () => {
  const machine = behind(() => false, {
    context: { n: 0 },
    on: { UP: setting('n', ({ context }) => (context.n + 1) % 10) },
  });
  expect(await checkMachine('', { machine, limit: 10 })).toMatchObject({ verdict: 'holds', snapshots: 10 });
  expect(await checkMachine('', { machine, limit: 9 })).toMatchObject({ verdict: 'unknown', snapshots: 9 });
});

test('a crash fails at its last input, and a payload that nobody gave causes none', async () => {
  const machine = behind(({ event }) => event.user.name.trim() === '');
  expect(await checkMachine('', { machine })).toMatchObject({ verdict: 'unknown', findings: [] });
  const found = await firstFinding('try > GO {"user": null}', machine);
  expect([found.verdict, found.scenario.trimEnd().split('\n').at(-1)]).toEqual([
    'fails',
    '> GO {"user": null}',
  ]);
  const { status, problem } = await runScenario(found.scenario, { machine });
  expect([status, problem.line]).toEqual(['failed', found.scenario.trimEnd().split('\n').length]);
});

test('a machine that never comes to rest crashes, and one that waits for nothing is at a dead end', async () => {
  const restless = createMachine({
    initial: 'a',
    states: { a: { on: { GO: 'b' } }, b: { always: 'c' }, c: { always: 'b' } },
  });
  expect(await firstFinding('', restless)).toMatchObject({ kind: 'crash', verdict: 'fails' });
  const stuck = createMachine({
    initial: 'a',
    states: { a: { on: { GO: 'b', END: 'c' } }, b: {}, c: { type: 'final' } },
  });
  const found = await firstFinding('', stuck);
  expect([found.kind, inputsOf(found)]).toEqual(['dead-end', ['> GO']]);
});

test('what the machine sends to its parent is dropped', async () => {
  const tell = [
    enqueueActions(({ enqueue }) => enqueue.sendParent({ type: 'HI' })),
    sendParent({ type: 'HI' }),
  ];
  const machine = behind(() => true, { entry: tell, on: { TELL: { actions: tell } } });
  expect((await runScenario('> TELL\nstate shut', { machine })).status).toBe('passed');
  expect((await checkMachine("reachable matches('open')", { machine })).verdict).toBe('holds');
});

test("a timer that is not restarted, as the reference's is, is a difference", async () => {
  const [machine, like] = [false, true].map((reenter) =>
    createMachine({
      initial: 'off',
      states: {
        off: { on: { ON: 'on' } },
        on: { after: { 1000: 'off' }, on: { ON: { target: 'on', reenter } } },
      },
    }),
  );
  expect(inputsOf(await firstFinding('', machine, { like }))).toEqual([
    '> ON',
    'wait 500ms',
    '> ON',
    'wait 500ms',
  ]);
});

test('a reference without tags is compared by its states', async () => {
  const machine = behind(() => false);
  const found = await firstFinding('', machine, { like: behind(() => true) });
  expect([found.kind, found.verdict, inputsOf(found)]).toEqual(['like', 'fails', ['> GO']]);
  expect(await firstFinding('', machine, { like: behind(() => false) })).toMatchObject({ verdict: 'holds' });
});

test.each([
  ['goes on after the reference has ended', { open: { on: { GO: 'shut' } } }, { open: { type: 'final' } }],
  [
    'does not take a failure that the reference takes',
    { open: { invoke: { src: 'fan' } } },
    { open: { invoke: { src: 'fan', onError: 'shut' } } },
  ],
])('a machine that %s is not like it', async (_, own, theirs) => {
  const [machine, like] = [own, theirs].map((states) =>
    setup({ actors: { fan: fromPromise(async () => {}) } }).createMachine({
      initial: 'shut',
      states: { shut: { on: { GO: 'open' } }, ...states },
    }),
  );
  const { verdict, scenario } = (await checkMachine('', { machine, like })).findings.at(-1);
  const runs = await Promise.all([like, machine].map((one) => runScenario(scenario, { machine: one })));
  expect([verdict, ...runs.map(({ status }) => status)]).toEqual(['fails', 'passed', 'failed']);
});

test('a state that only shallow history leads to is reached', async () => {
  const machine = createMachine({
    initial: 'out',
    states: {
      out: { on: { SKIP: 'in.film.middle', RESUME: 'in.last' } },
      in: {
        initial: 'adverts',
        states: {
          adverts: {},
          film: { initial: 'titles', states: { titles: {}, middle: {} } },
          last: { type: 'history' },
        },
        on: { LEAVE: 'out' },
      },
    },
  });
  expect(inputsOf(await findPath('in.film.titles', { machine }))).toEqual(['> SKIP', '> LEAVE', '> RESUME']);
});

test.each([
  ['nevr true', /claims:1: .*"never"/],
  ['\n\nalways context.n >', /claims:3: It is not a JavaScript expression/],
  ['always', /claims:1: Give an expression/],
  ['never before?.context.kid.getSnapshot().context', /write before.child/],
  ['stub', /claims:1: Give one or more names/],
  ['try > GO {"n":...}', /claims:1: Put a value/],
  ["never hasTag('hot')", /Unknown tag "hot"/],
  ["always true || can('GOO')", /Unknown event "GOO"/],
  ["never status === 'errored'", /Unknown status "errored"/],
  ["never child('kid')?.status === 'done'", /no longer running/],
  ["bound matches({ shut: 'tight' })", /Unknown state "shut.tight"/],
  ["always true || matches('opne')", /claims:1: .*"open"/],
  ['always context.a.b', /claims:1: The claim threw/],
  ["never event.type === 'GO'", /At the start, event and before are null/],
  ["reachable event?.type === 'GO'", /Only always and never can read event/],
  ['always context.n = 1', /The claim threw/],
  ['try GO', /claims:1: Give an input/],
  ['try > GO {n: 1}', /claims:1: .*JSON/],
  ['tick 0s', /claims:1: Give a time above zero/],
  ['ignore log', /claims:1: Give one path/],
])('%j is an error, and no verdict', (claims, message) =>
  expect(checkMachine(claims, { machine: behind(() => true, { context: { n: 0 } }) })).rejects.toThrow(
    message,
  ),
);

test('matches answers as XState does, where two transitions at once leave two siblings active', async () => {
  const machine = createMachine({
    type: 'parallel',
    states: {
      left: {
        initial: 'a',
        states: { a: { on: { GO: 'back' } }, b: { id: 'b' }, back: { type: 'history' } },
      },
      right: { on: { GO: '#b' } },
    },
  });
  const actor = createActor(machine).start();
  actor.send({ type: 'GO' });
  const snapshot = actor.getSnapshot();
  expect(snapshot._nodes.map(({ id }) => id)).toContain('b');
  expect(snapshot.matches('left.b')).toBe(false);
  const { findings } = await checkMachine("always matches('left.a') && !matches('left.b')", { machine });
  expect(findings[0].verdict).toBe('holds');
});

test('a guard that asks Temporal for the time proves nothing', async () => {
  vi.stubGlobal('Temporal', { Now: { instant: () => 1 } });
  onTestFinished(() => vi.unstubAllGlobals());
  const machine = behind(() => Temporal.Now.instant() === 0);
  const result = await checkMachine("never matches('open')", { machine });
  expect(result).toMatchObject({ verdict: 'unknown', suggestions: ['stub Temporal'] });
});
