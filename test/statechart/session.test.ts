import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  assign,
  createActor,
  createMachine,
  fromCallback,
  fromPromise,
  raise,
  SimulatedClock,
  sendTo,
} from 'xstate';
import { transitionsOf } from '../../src/statechart/model/structure.js';
import { coverageOf, takenIn } from '../../src/statechart/run/coverage.js';
import { drive, unlessAborted } from '../../src/statechart/run/drive.js';
import { Session } from '../../src/statechart/run/session.js';
import { traceOf } from '../../src/statechart/run/trace.js';
import { player, started } from './player.js';

const lastTrace = async (machine, ...inputs) => traceOf((await started(machine, ...inputs)).session.turn);
const ids = (transitions) => transitions.map(({ id }) => id);

test('a turn holds every region, every transition taken at once, and the actions in order', async () => {
  const { turn } = (await started(player, 'PLAY')).session;
  expect(turn.states).toEqual(['on.deck.playing.normal', 'on.light.lit']);
  expect(traceOf(turn)).toMatchObject([
    {
      event: 'PLAY',
      guards: [{ name: 'and([hasDisc, not(isLocked)])', verdict: true }],
      transitions: [{ target: 'on.deck.playing' }, { target: 'on.light.lit' }],
      left: ['on.light.dark', 'on.deck.stopped'],
      entered: ['on.deck.playing', 'on.deck.playing.normal', 'on.light.lit'],
      actions: ['beep', 'beep({"times":2})', 'spin'],
    },
  ]);
});

test('guards are shown as written, with the verdicts that they gave', async () => {
  const [or, below, inline] = [
    'or([isLocked, stateIn({"on":{"deck":"stopped"}})])',
    'isBelow({"limit":1})',
    'context.volume > 5',
  ];
  const verdicts = async (...inputs) =>
    (await lastTrace(player, ...inputs))[0].guards.map(({ name, verdict }) => [name, verdict]);
  expect(await verdicts('LOUDER')).toEqual([
    [or, true],
    [below, null],
    [inline, null],
  ]);
  expect(await verdicts('PLAY', 'LOUDER', 'LOUDER')).toEqual([
    [or, false],
    [below, false],
    [inline, false],
  ]);
  expect((await lastTrace(player, 'PLAY', 'LOUDER'))[0].actions).toEqual(['turnUp']);
});

test("a transition that another region's pre-empts is not taken", async () => {
  expect(ids((await lastTrace(player, 'PLAY', 'JAM'))[0].transitions)).toEqual(['on.deck.playing/JAM/0']);
});

test('deep history returns to the innermost states of every region', async () => {
  const [entry] = await lastTrace(player, 'PLAY', 'FAST', 'POWER', 'POWER');
  expect(entry.entered).toEqual([
    'on',
    'on.deck',
    'on.deck.playing',
    'on.deck.playing.fast',
    'on.light',
    'on.light.lit',
  ]);
});

test('a timer makes a turn of its own, and the next input goes to the new state', async () => {
  const { session, clock, turns } = await started(player, 'PLAY');
  clock.increment(4999);
  expect(turns).toHaveLength(2);
  clock.increment(1);
  expect(turns[2]).toMatchObject({ input: null, states: ['on.deck.playing.normal', 'on.light.dark'] });
  expect([session.turn, ids(takenIn(turns[2]))]).toEqual([turns[2], ['on.light.lit/after.5000/0']]);
  expect(ids(takenIn(await session.send('PLAY')))).toEqual(['on.light.dark/PLAY/0']);
});

test('coverage counts both regions', async () => {
  const { turns, clock } = await started(player, 'LOUDER', 'PLAY', 'LOUDER', 'FAST', 'POWER', 'POWER');
  clock.increment(5000);
  const { total, missed, percent } = coverageOf(transitionsOf(player), new Set(ids(turns.flatMap(takenIn))));
  expect([total, percent, ids(missed)]).toEqual([
    12,
    66.6,
    ['on/EJECT/0', 'on.deck.playing/JAM/0', 'on.light/LOUDER/2', 'on.light.lit/JAM/0'],
  ]);
});

test('watching changes nothing: a bare actor has the same states, context and answers to can()', () => {
  const EVENTS = ['PLAY', 'FAST', 'JAM', 'LOUDER', 'POWER'];
  const leavesOf = (value, path = '') =>
    typeof value === 'string'
      ? [path + value]
      : Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}${key}.`));
  const seen = (snapshot) => [snapshot.context, EVENTS.map((type) => snapshot.can({ type }))];
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...EVENTS, 3000), { maxLength: 30, size: 'max' }),
      async (moves) => {
        const { session, clock } = await started(player);
        const bareClock = new SimulatedClock();
        const bare = createActor(player, { clock: bareClock }).start();
        for (const move of moves) {
          if (typeof move === 'number') for (const one of [clock, bareClock]) one.increment(move);
          else [await session.send(move), bare.send({ type: move })];
          expect(session.turn.states).toEqual(leavesOf(bare.getSnapshot().value).sort());
          expect(seen(session.turn.snapshot)).toEqual(seen(bare.getSnapshot()));
        }
      },
    ),
    { numRuns: 50 },
  );
});

test('raised events, always and the last exits each stand in their place, at the start too', async () => {
  const machine = createMachine({
    initial: { target: 'a', actions: 'begin' },
    exit: 'end',
    states: {
      a: { entry: raise({ type: 'GO' }), always: { guard: () => false, target: 'c' }, on: { GO: 'b' } },
      b: { always: { target: 'c', actions: assign({}) } },
      c: { type: 'final', exit: 'close' },
    },
  });
  expect(await lastTrace(machine)).toMatchObject([
    { event: 'xstate.init', entered: ['a'], actions: ['begin', 'raise(GO)'] },
    { event: null, guards: [{ verdict: false }], transitions: [] },
    { event: 'GO', guards: [], left: ['a'], entered: ['b'] },
    { event: null, left: ['b'], entered: ['c'], actions: ['assign', 'close', 'end'] },
  ]);
});

test("a child machine's transitions are not the parent's", async () => {
  const child = createMachine({ initial: 'x', states: { x: { on: { PING: 'y' } }, y: { type: 'final' } } });
  const parent = createMachine({
    initial: 'a',
    states: {
      a: {
        invoke: { id: 'child', src: child, onDone: 'b' },
        on: { GO: { actions: sendTo('child', { type: 'PING' }) } },
      },
      b: {},
    },
  });
  const { turns } = await started(parent, 'GO');
  expect(turns.map((turn) => ids(takenIn(turn)))).toEqual([[], ['a/GO/0', 'a/child.done/0']]);
});

test('an input that comes while a timer has made the machine busy waits, and is not lost', async () => {
  const machine = createMachine({
    initial: 'idle',
    states: {
      idle: { after: { 10: 'fetching' } },
      fetching: { invoke: { src: fromPromise(async () => {}), onDone: 'ready' } },
      ready: { on: { GO: 'gone' } },
      gone: {},
    },
  });
  const clock = new SimulatedClock();
  const session = await Session.start(machine, {
    clock,
    eventFor: (type) => ({ type }),
    isBusy: ({ value }) => value === 'fetching',
  });
  clock.increment(10);
  expect(await session.send('GO')).toMatchObject({ before: { value: 'ready' }, states: ['gone'] });
});

/** A driver that answers from a list, and at `undefined` lets the clock run instead. */
function scripted(answers, clock) {
  const shown = [];
  const ask = (_, signal) => {
    const answer = answers.shift();
    if (answer) return Promise.resolve(answer);
    setTimeout(() => clock.increment(5000));
    return unlessAborted(new Promise(() => {}), signal);
  };
  return { shown, ask, show: ({ input, states }) => shown.push([input, states.at(-1)]) };
}

test('a timer aborts the open question, and its turn is shown', async () => {
  const { session, clock } = await started(player);
  const driver = scripted(['PLAY', undefined, 'EJECT'], clock);
  await drive(session, driver);
  expect(driver.shown).toEqual([
    [null, 'on.light.dark'],
    ['PLAY', 'on.light.lit'],
    [null, 'on.light.dark'],
    ['EJECT', 'ejected'],
  ]);
});

test('a machine that fails on a timer ends the question and the run', async () => {
  const { session, clock } = await started(
    createMachine({ after: { 10: { actions: () => JSON.parse('{') } } }),
  );
  await expect(drive(session, scripted([], clock))).rejects.toThrow(SyntaxError);
  await expect(session.send('GO')).rejects.toThrow(SyntaxError);
});

test('a subscriber may answer a turn that a timer caused', async () => {
  const machine = createMachine({
    initial: 'a',
    states: { a: { after: { 1: 'b' } }, b: { on: { GO: 'c' } }, c: {} },
  });
  const { session, clock, turns } = await started(machine);
  session.subscribe({ next: ({ states }) => states[0] === 'b' && session.send('GO') });
  clock.increment(1);
  await expect
    .poll(() => turns.map(({ input, states }) => [input, ...states]))
    .toEqual([
      [null, 'a'],
      [null, 'b'],
      ['GO', 'c'],
    ]);
});

/** On GO it is busy for as long as the callback actor says. */
function busyWith(callback) {
  const working = {
    invoke: { src: fromCallback(callback) },
    on: { TICK: { actions: assign({}) }, END: 'idle' },
  };
  const machine = createMachine({ initial: 'idle', states: { idle: { on: { GO: 'working' } }, working } });
  return Session.start(machine, {
    eventFor: (type) => ({ type }),
    isBusy: ({ value }) => value === 'working',
  });
}

test('a busy actor may report progress any number of times', async () => {
  const session = await busyWith(({ sendBack }) => {
    for (const type of [...Array(150).fill('TICK'), 'END']) setTimeout(() => sendBack({ type }));
  });
  expect((await session.send('GO')).microsteps).toHaveLength(152);
});

test('an input never hangs: not when the session is stopped, nor when a subscriber throws', async () => {
  const stopped = await busyWith(() => {});
  const sent = stopped.send('GO');
  stopped.stop();
  await expect(sent).rejects.toThrow('has ended');

  const watched = await busyWith(({ sendBack }) => void setTimeout(() => sendBack({ type: 'END' })));
  watched.subscribe({ next: ({ input }) => input && JSON.parse('{') });
  await expect(watched.send('GO')).rejects.toThrow(SyntaxError);
});

test('odd names and delays stay apart, and a transition keeps all its targets', async () => {
  const region = { initial: 'a', states: { a: {}, b: {} } };
  const machine = createMachine({
    type: 'parallel',
    on: { GO: { target: ['.x.b', '.y.b'] } },
    states: { v1: { after: { 1.5: {}, 1.7: {} } }, 'v1.5': {}, x: region, y: region },
  });
  expect((await started(machine, 'GO')).session.turn.states).toEqual(['v1', 'v1.5', 'x.b', 'y.b']);
  expect(transitionsOf(machine)).toMatchObject([
    { id: 'v1/after.1.5/0' },
    { id: 'v1/after.1.7/0' },
    { targets: ['x.b', 'y.b'] },
  ]);
});

test.each([true, false])("a run with traces %s leaves the caller's machine as it was", async (traces) => {
  const machine = createMachine({
    initial: 'a',
    states: {
      a: { exit: () => {}, on: { GO: { guard: () => true, target: 'b', actions: () => {} } } },
      b: { invoke: { src: 'work' } },
    },
  });
  const parts = () => [
    ...Object.values(machine.states).map(({ entry, exit }) => [[...entry], [...exit]]),
    machine.states.a.transitions.get('GO').map(({ guard, actions }) => [guard, [...actions]]),
    { ...machine.implementations.guards, ...machine.implementations.actors },
  ];
  const before = parts();
  const during = [];
  const work = fromCallback(() => void during.push(parts()));
  const session = await Session.start(machine, { traces, actors: { work }, eventFor: (type) => ({ type }) });
  await session.send('GO');
  expect([...during, parts()]).toEqual([before, before]);
});
