import { expect, test } from 'vitest';
import { assign, createMachine, fromCallback, fromPromise, raise, sendParent, sendTo, setup } from 'xstate';
import { runScenario } from '../../src/index.js';
import { player } from './player.js';

const run = (machine, ...lines) => runScenario(lines.join('\n'), { machine });
const passes = async (machine, ...lines) => expect((await run(machine, ...lines)).problem).toBeNull();

test('regions, history and timers', () =>
  passes(
    player,
    ...['> PLAY', '> FAST', 'state on.deck.playing', 'state on.light.lit', 'not state on.light.dark'],
    ...['wait 4999ms', 'state on.light.lit', 'wait 1ms', 'entered on.light.dark'],
    ...['> POWER', '> POWER', 'expect states ["on.deck.playing.fast", "on.light.dark"]'],
    ...[
      '> LOUDER',
      'expect context.volume 1',
      'expect actions ["turnUp"]',
      '> EJECT',
      'expect status "done"',
    ],
  ));

const shop = createMachine({
  context: ({ input }) => ({ items: new Set(input.items), user: null, error: null }),
  initial: 'Log in',
  states: {
    'Log in': {
      invoke: {
        src: fromPromise(() => expect.unreachable('an invoked actor ran')),
        onDone: { target: 'open', actions: assign({ user: ({ event }) => event.output }) },
        onError: { actions: assign({ error: ({ event }) => event.error }) },
      },
    },
    open: {
      invoke: { id: 'feed', src: fromCallback(() => expect.unreachable('an invoked actor ran')) },
      on: {
        'Add item': {
          actions: [
            assign({ items: ({ context, event }) => new Set([...context.items, event.item]) }),
            sendTo('feed', { type: 'ADDED' }),
            sendParent({ type: 'CHANGED' }),
          ],
        },
      },
    },
  },
});
const INPUT = 'input {"items": ["tea"]}';

test('input, payloads, names with spaces, and actors that only the scenario ends', async () => {
  await passes(
    shop,
    ...[INPUT, 'resolve Log in {"name": "Ann"}', 'expect context.user.name "Ann"'],
    ...['> Add item {"item": "jam"}', 'expect context.items ["tea", "jam"]', 'expect context.items.length 2'],
  );
  await passes(shop, INPUT, 'reject Log in "locked"', 'expect context.error "locked"');
  await passes(shop, INPUT, 'reject Log in', 'expect context.error.message "The scenario rejected it."');
});

test.each([
  [['state open'], 'failed', 'begin with: input'],
  [[INPUT, 'resolve feed', 'state open'], 'failed', 'No actor "feed" is running. These are: Log in.'],
  [[INPUT, 'reject Log in', 'reject Log in', 'state open'], 'failed', 'None is.'],
  [[INPUT, 'resolve Log in', 'reject feed', 'state open'], 'failed', 'such as an onError'],
  [[INPUT, 'state open'], 'failed', 'invoked actors do not run'],
  [[INPUT, 'expect context.usr null'], 'failed', 'found:    no field context.usr'],
  [[INPUT, 'not state Log in'], 'failed', 'expected: not state Log in'],
  [[INPUT, 'expect contxt 1'], 'malformed', 'Did you mean "context"?'],
  [[INPUT, '> Add item {item: 1}'], 'malformed', 'is not JSON'],
  [[INPUT, 'wait soon'], 'malformed', 'Give a time'],
  [[INPUT, 'see open'], 'malformed', 'Unknown command'],
  [['state open', INPUT], 'malformed', 'must come before'],
])('%j is %s', async (lines, status, wanted) => {
  expect(await run(shop, ...lines)).toMatchObject({
    status,
    problem: { message: expect.stringContaining(wanted) },
  });
});

test('an event that no transition has is ignored, with a warning, unless a wildcard takes it', async () => {
  expect(await run(player, '> PLAI', 'state on.deck.stopped')).toMatchObject({
    status: 'passed',
    warnings: [{ line: 1, message: 'Unknown event "PLAI". Did you mean "PLAY"?' }],
  });
  const wild = createMachine({ initial: 'a', states: { a: { on: { 'key.*': 'b' } }, b: {} } });
  expect(await run(wild, '> key.up', 'state b')).toMatchObject({ status: 'passed', warnings: [] });
});

test('a machine that is spawned by name runs, but what it invokes does not', () => {
  const child = createMachine({
    invoke: { src: fromPromise(() => expect.unreachable('an invoked actor ran')) },
    after: { 100: { actions: sendParent({ type: 'READY' }) } },
  });
  const parent = setup({ actors: { child } }).createMachine({
    context: ({ spawn }) => ({ child: spawn('child') }),
    initial: 'waiting',
    states: { waiting: { on: { READY: 'ready' } }, ready: {} },
  });
  return passes(parent, 'wait 100ms', 'state ready');
});

test.each([
  ['always', { a: { always: 'b' }, b: { always: 'a' } }, 'a: always -> b'],
  ['raise', { a: { entry: raise({ type: 'X' }), on: { X: { target: 'a', reenter: true } } } }, 'a: X -> a'],
  [
    'sending to itself',
    {
      a: {
        after: { 1: { actions: sendTo(({ self }) => self, { type: 'X' }) } },
        on: { X: { actions: sendTo(({ self }) => self, { type: 'X' }) } },
      },
    },
    'a: X -> stays',
  ],
  ['timers of no time', { a: { after: { 0: 'b' } }, b: { after: { 0: 'a' } } }, 'no time passes'],
])('a loop by %s is stopped and named', async (_, states, wanted) => {
  const { problem } = await run(createMachine({ initial: 'a', states }), 'wait 1s', 'entered a');
  expect(problem.message).toContain('loops for ever');
  expect(problem.message).toContain(wanted);
});

test('a context that an action changes in place is not carried into the next run', async () => {
  const machine = createMachine({
    context: { items: [] },
    on: { ADD: { actions: ({ context }) => context.items.push(1) } },
  });
  for (const _ of [1, 2]) await passes(machine, '> ADD', 'expect context.items [1]');
});

test('a state is not inside another just because its name starts with that one and a dot', () =>
  passes(createMachine({ initial: 'v1.0', states: { v1: {}, 'v1.0': {} } }), 'state v1.0', 'not state v1'));

test('two runs of one machine keep their traces apart', async () => {
  const results = await Promise.all(
    ['PLAY', 'POWER'].map((event) => run(player, `> ${event}`, 'not state ejected')),
  );
  expect(results.map(({ transitions }) => transitions)).toEqual([
    ['on.deck.stopped/PLAY/0', 'on.light.dark/PLAY/0'],
    ['on/POWER/0'],
  ]);
});
