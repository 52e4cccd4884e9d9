import { describe, expect, test } from 'vitest';
import {
  assign,
  createMachine,
  fromCallback,
  fromObservable,
  fromPromise,
  fromTransition,
  raise,
  sendParent,
  sendTo,
  setup,
  spawnChild,
} from 'xstate';
import { checkMachine, findPath, runScenario } from '../../src/index.js';

// What a check runs, what it cannot, and the lines with which a user gives their word.

const check = (machine, ...lines) => checkMachine(lines.join('\n'), { machine, limit: 5000 });
const verdictOf = async (machine, ...lines) => (await check(machine, ...lines)).verdict;
const inputsOf = ({ steps }) => steps.flatMap(({ lines }) => lines);

/** The first finding, whose run must replay. */
async function shown(machine, ...lines) {
  const [found] = (await check(machine, ...lines)).findings;
  expect((await runScenario(found.scenario, { machine })).problem).toBeFalsy();
  return found;
}

const never = fromPromise(() => new Promise(() => {}));
const counting = assign({ n: ({ context }) => context.n + 1 });

describe('a child machine', () => {
  const field = (tells) =>
    createMachine({
      initial: 'empty',
      states: {
        empty: { on: { TYPE: 'valid' } },
        valid: { entry: tells ? sendParent({ type: 'VALID' }) : [], on: { CLEAR: 'empty' } },
      },
    });
  const form = (tells) =>
    setup({ actors: { field: field(tells) } }).createMachine({
      invoke: { id: 'name', src: 'field' },
      initial: 'editing',
      states: { editing: { on: { VALID: 'ready' } }, ready: { on: { EDIT: 'editing' } } },
    });

  test('runs, takes its own events, and shows in the run', async () => {
    const found = await shown(form(true), 'internal VALID', "never matches('ready')");
    expect(inputsOf(found)).toEqual(['children', 'to name > TYPE']);
    expect(found.steps.map(({ children }) => children)).toEqual([{ name: ['empty'] }, { name: ['valid'] }]);
  });

  test('that never does its part is noticed', async () => {
    expect(await verdictOf(form(false), 'internal VALID', "reachable matches('ready')")).toBe('fails');
  });

  test('can be named in a claim, now and before', async () => {
    const claim =
      "always !before?.child('name').matches('empty') || child('name').can('TYPE') || matches('ready')";
    expect(await verdictOf(form(true), 'internal VALID', claim)).toBe('holds');
    await expect(check(form(true), "never child('name').matches('vaild')")).rejects.toThrow('"valid"');
  });

  test('is the way that a path takes, before an event that only the child sends', async () => {
    expect((await findPath('ready', { machine: form(true) })).scenario).toContain('to name > TYPE');
  });

  test('that is stubbed is ended as a promise is', async () => {
    const machine = setup({ actors: { field: field(false) } }).createMachine({
      initial: 'a',
      states: { a: { invoke: { src: 'field', onDone: 'b', onError: 'b' } }, b: { type: 'final' } },
    });
    expect(await verdictOf(machine, "reachable matches('b')")).toBe('fails');
    expect(inputsOf(await shown(machine, 'stub field', "reachable matches('b')"))).toContain('resolve field');
  });

  test('is numbered where it has a twin', async () => {
    const machine = setup({ actors: { field: field(false) } }).createMachine({
      context: ({ spawn }) => ({ all: [spawn('field'), spawn('field')] }),
    });
    const found = await shown(machine, "never child('field#2').matches('valid')");
    expect(inputsOf(found)).toEqual(['to field#2 > TYPE']);
    await expect(check(machine, "never child('field').matches('valid')")).rejects.toThrow('field#1');
  });
});

test('a reducer runs, and is part of the snapshot', async () => {
  const machine = setup({ actors: { sum: fromTransition((n) => (n + 1) % 3, 0) } }).createMachine({
    invoke: { id: 'sum', src: 'sum' },
    on: { ADD: { actions: sendTo('sum', { type: 'add' }) } },
  });
  expect(inputsOf(await shown(machine, "never child('sum').context === 2"))).toEqual([
    'children',
    '> ADD',
    '> ADD',
  ]);
});

describe('an event that the machine sends itself', () => {
  const cart = createMachine({
    context: { isPaid: false },
    initial: 'open',
    states: {
      open: {
        on: { PAY: { actions: [assign({ isPaid: true }), raise({ type: 'PAID' })] }, PAID: 'shipped' },
      },
      shipped: { type: 'final' },
    },
  });
  const claim = "never matches('shipped') && !context.isPaid";

  test('leaves a verdict unknown only where it matters', async () => {
    expect(await check(cart, claim)).toMatchObject({ verdict: 'unknown', suggestions: ['internal PAID'] });
    expect(await verdictOf(cart, "recoverable matches('shipped')")).toBe('holds');
    expect(await verdictOf(cart, "never matches('shipped')")).toBe('fails');
  });

  test('is settled by either line', async () => {
    expect([
      await verdictOf(cart, claim, 'internal PAID'),
      await verdictOf(cart, claim, 'try > PAID'),
    ]).toEqual(['holds', 'fails']);
  });

  test('is not asked for a payload', async () => {
    const machine = createMachine({
      on: {
        GO: { actions: raise({ type: 'SET', n: 1 }) },
        SET: { actions: assign({ n: ({ event }) => event.n }) },
      },
    });
    expect((await check(machine)).suggestions).toEqual(['internal SET']);
  });
});

describe('a promise', () => {
  const saving = (onError) =>
    setup({ actors: { save: never } }).createMachine({
      context: { message: '' },
      initial: 'editing',
      states: {
        editing: { on: { SAVE: 'saving' } },
        saving: { invoke: { src: 'save', onDone: 'editing', onError } },
      },
    });

  test('may reject, which is a crash unless it is handled or succeeds', async () => {
    const { findings } = await check(saving(), "never status === 'error'");
    expect(findings.map(({ kind, verdict }) => `${kind} ${verdict}`)).toEqual(['claim fails', 'crash fails']);
    expect(await verdictOf(saving('editing'))).toBe('holds');
    expect(await check(saving(), 'succeeds save')).toMatchObject({
      verdict: 'holds',
      assumptions: expect.arrayContaining(['save succeeds']),
    });
  });

  test('may throw a real error', async () => {
    const keep = assign({ message: ({ event: { error } }) => (error instanceof Error ? error.message : '') });
    const machine = saving({ target: 'editing', actions: keep });
    expect((await check(machine)).suggestions).toEqual([expect.stringMatching(/^try (throw|reject) save /)]);
    expect((await shown(machine, 'try throw save "boom"', "never context.message === 'boom'")).verdict).toBe(
      'fails',
    );
  });
});

test('a callback is never done, whether it is invoked or spawned', async () => {
  const listen = fromCallback(() => {
    throw new Error('It ran.');
  });
  const machine = createMachine({
    entry: spawnChild(listen),
    initial: 'a',
    states: { a: { invoke: { src: listen, onDone: 'b' }, on: { PING: {} } }, b: { type: 'final' } },
  });
  expect(await check(machine, "never matches('b')")).toMatchObject({ verdict: 'holds' });
});

test('timers that are due together fire in each order', async () => {
  const region = {
    initial: 'early',
    states: { early: { after: { 1000: 'late' } }, late: { type: 'final' } },
  };
  const machine = createMachine({ type: 'parallel', states: { a: region, b: region } });
  const found = await shown(machine, "never matches({ a: 'early', b: 'late' })");
  expect(inputsOf(found)).toEqual(['fire b.early']);
});

test("a context holds the module's very objects", async () => {
  const ADMIN = { name: 'admin' };
  const machine = createMachine({
    context: { role: ADMIN },
    initial: 'hall',
    states: {
      hall: { on: { GO: { guard: ({ context }) => context.role === ADMIN, target: 'vault' } } },
      vault: {},
    },
  });
  expect((await shown(machine, "never matches('vault')")).verdict).toBe('fails');
});

describe('what is missing', () => {
  const doing = (more) => createMachine({ context: { n: 0 }, on: { GO: more } });

  test.each([
    ['an action', doing({ actions: 'increment' }), 'stub increment'],
    ['an actor', createMachine({ invoke: { src: 'lod', onError: {} }, on: { GO: {} } }), 'stub lod'],
    ['a global', doing({ actions: () => document.body.focus() }), 'stub document'],
    [
      'a global that gives a promise',
      doing({ actions: () => void clipboard.write().then(() => {}) }),
      'stub clipboard',
    ],
    ['the time', doing({ actions: assign({ n: () => Date.now() }) }), 'stub Date'],
    ['a request', doing({ actions: () => void fetch('/saved') }), 'stub fetch'],
  ])('is no crash, and its line settles it: %s', async (_, machine, line) => {
    expect(await check(machine)).toMatchObject({ verdict: 'unknown', findings: [], suggestions: [line] });
    expect(await check(machine, line)).toMatchObject({
      verdict: 'holds',
      assumptions: [expect.stringContaining(line)],
    });
  });

  test('is named, if it is a guard', async () => {
    expect(await check(doing({ guard: 'isReady' }))).toMatchObject({
      findings: [],
      reason: expect.stringContaining('isReady'),
    });
  });

  test('does not hide a run that needs none of it', async () => {
    const machine = createMachine({
      initial: 'a',
      states: {
        a: { on: { FAST: { target: 'c', actions: 'log' }, SLOW: 'b' } },
        b: { on: { SLOW: 'c' } },
        c: { on: { GO: 'd' } },
        d: {},
      },
    });
    expect(inputsOf(await shown(machine, "never matches('d')"))).toEqual(['> SLOW', '> SLOW', '> GO']);
  });

  test('is asked for with the fields that the machine reads, and no others', async () => {
    const machine = doing({ guard: ({ event }) => event.user.role === 'admin' });
    expect((await check(machine)).suggestions).toEqual(['try > GO {"user":{"role":...}}']);
    expect((await check(machine, 'try > GO {"user": {"roel": "admin"}}')).reason).toContain('user.role');
  });
});

describe('a name that proves nothing makes a verdict unknown', () => {
  const machine = setup({ actors: { load: never } }).createMachine({
    context: { n: 0, user: { name: 'Ann' }, pet: null },
    initial: 'idle',
    states: {
      idle: { on: { LOAD: 'weighing' } },
      weighing: { tags: 'brief', always: 'loading' },
      loading: { invoke: { src: 'load', onDone: 'idle', onError: 'idle' } },
    },
  });

  test.each([
    ['never context.count > 3', 'context.count'],
    ['never before?.context.user.nmae', 'context.user.nmae'],
    ["never event?.type === 'LAOD'", 'LAOD'],
    ["never event?.actor === 'lod'", 'lod'],
    ['never event?.amount > 3', 'event.amount'],
    ["never child('lod')", 'lod'],
    ["never matches('weighing')", 'weighing'],
    ["never hasTag('brief')", 'brief'],
    ['ignore context.n\nalways context.n === 0', 'context.n, which is ignored'],
    ["ignore context.user.name\nalways JSON.stringify(context) !== ''", 'context.user.name'],
    ['ignore context.count', 'context.count'],
    ['bound context.count < 3', 'context.count'],
    ['end context.count === 3', 'context.count'],
    ['try > LAOD', 'LAOD'],
    ['try resolve lod', 'lod'],
    ['internal LAOD', 'LAOD'],
    ['succeeds lod', 'lod'],
    ["internal LOAD\nend true\nnever event?.type === 'LOAD'", 'LOAD'],
  ])('%j', async (claims, name) => {
    const { verdict, reason, findings } = await check(machine, claims);
    expect([verdict, findings[0]?.reason ?? reason]).toEqual(['unknown', expect.stringContaining(name)]);
  });

  test('but a field inside one that is always null does not, nor does a parameter', async () => {
    expect(
      await verdictOf(machine, 'never context.pet?.name', 'never [{ x: 0 }].some((context) => context.x)'),
    ).toBe('holds');
  });
});

describe('end and bound', () => {
  const visits = createMachine({
    context: { n: 0 },
    initial: 'home',
    states: { home: { on: { VISIT: { actions: counting }, LEAVE: 'gone' } }, gone: {} },
  });
  const lines = ["end matches('gone')", 'bound context.n <= 5'];

  test('a bound is suggested for what grows', async () => {
    expect((await check(visits)).suggestions).toEqual(['bound context.n <= 3']);
  });

  test('they settle a dead end and a counter, and are repeated', async () => {
    expect(await check(visits, ...lines, 'always context.n >= 0')).toMatchObject({
      verdict: 'holds',
      assumptions: [expect.stringContaining("matches('gone')"), expect.stringContaining('context.n <= 5')],
    });
  });

  test('what lies beyond a bound is not denied, and a trap within it is still found', async () => {
    expect(await verdictOf(visits, ...lines, 'reachable context.n === 9')).toBe('unknown');
    expect(await verdictOf(visits, ...lines, "recoverable matches('home')")).toBe('fails');
  });
});

test('with no claims, a search that can prove nothing stops early', async () => {
  const machine = createMachine({ context: { n: 0 }, on: { UP: { actions: [counting, 'log'] } } });
  const { snapshots, suggestions } = await checkMachine('', { machine });
  expect([snapshots < 5000, suggestions]).toEqual([true, ['stub log', 'bound context.n <= 3']]);
});

test('timers that pile up are named, and a bound settles them', async () => {
  const machine = createMachine({
    on: { CATCH: { actions: raise({ type: 'RESET' }, { delay: 300 }) }, RESET: {} },
  });
  const { reason, suggestions } = await check(machine, 'internal RESET');
  expect([reason, suggestions]).toEqual([expect.stringContaining('RESET pile up'), ['bound timers <= 3']]);
  expect(await verdictOf(machine, 'internal RESET', ...suggestions)).toBe('holds');
});

test('what is not plain data is named with its line, and a URL or a stand-in is plain', async () => {
  const keeping = (make) =>
    createMachine({ context: { kept: null }, on: { GO: { actions: assign({ kept: make }) } } });
  const machine = keeping(() => ({ all: [new AbortController()] }));
  expect((await check(machine)).suggestions).toEqual(['ignore context.kept.all']);
  expect(await verdictOf(machine, 'ignore context.kept.all')).toBe('holds');
  expect(await verdictOf(keeping(() => new URL('file:///a')))).toBe('holds');
  expect(
    await verdictOf(
      keeping(() => document.body),
      'stub document',
    ),
  ).toBe('holds');
});

test("an observable's values are inputs, and a stub gives it no new way to fail", async () => {
  const count = fromObservable(() => ({ subscribe: () => ({ unsubscribe: () => {} }) }));
  const machine = createMachine({
    context: { n: 0 },
    invoke: {
      id: 'count',
      src: count,
      onSnapshot: { actions: assign({ n: ({ event }) => event.snapshot.context ?? 0 }) },
    },
    on: { PING: {} },
  });
  const [line] = (await check(machine)).suggestions;
  expect(line).toBe('try > xstate.snapshot.count {"snapshot":{"context":...}}');
  expect((await shown(machine, line.replace('...', '2'), 'never context.n === 2')).verdict).toBe('fails');
  expect(await verdictOf(machine, 'stub count')).toBe('holds');
});

test("a child's rejection that nothing handles is named", async () => {
  const kid = createMachine({ invoke: { id: 'load', src: never } });
  const { findings } = await check(createMachine({ invoke: { src: kid }, on: { PING: {} } }));
  expect(findings[0].reason).toContain('Nothing takes the failure of load');
});

test('a bound is suggested only for what goes on growing', async () => {
  const step = assign(({ context: { n, x } }) => ({ n: n + 1, x: Math.min(x + 1, 20) }));
  const machine = createMachine({ context: { n: 0, x: 0 }, on: { STEP: { actions: step } } });
  expect((await check(machine)).suggestions).toEqual(['bound context.n <= 3']);
});

test.each([
  [
    "has the name of a string's method",
    { context: ({ input }) => ({ n: input.repeat }), on: { GO: {} } },
    ['input {"title": "a"}'],
    'input {"title":"a","repeat":...}',
  ],
  [
    'is read from a thrown error',
    { invoke: { id: 'job', src: never, onError: { guard: ({ event }) => event.error.status === 401 } } },
    ['try throw job "No"'],
    'try reject job {"message":"No","status":...}',
  ],
  [
    'is given only to a child',
    {
      invoke: { id: 'kid', src: createMachine({ on: { SET: {} } }) },
      on: { SET: { guard: ({ event }) => event.b } },
    },
    ['try > SET {"a": 1}', 'try to kid > SET {"b": 1}'],
    'try > SET {"a":1,"b":...}',
  ],
])('a field is asked for that %s', async (_, config, lines, suggestion) => {
  expect((await check(createMachine(config), ...lines)).suggestions).toEqual([suggestion]);
});

test('an internal line does not silence a callback', async () => {
  const machine = createMachine({
    invoke: { id: 'socket', src: fromCallback(() => {}) },
    on: { PING: {}, PONG: {} },
  });
  expect((await check(machine, 'internal PONG')).reason).toContain('socket, which is not run, may');
  expect(await verdictOf(machine, 'internal PONG', 'stub socket')).toBe('holds');
});

test('a machine is at no dead end while its child takes an event', async () => {
  const kid = createMachine({ on: { PING: { actions: () => {} } } });
  expect(await verdictOf(createMachine({ invoke: { src: kid } }))).toBe('holds');
});

test('before is as it was, although a child has since been changed in place', async () => {
  const kid = createMachine({
    context: () => ({ items: [] }),
    on: {
      ADD: {
        guard: ({ context }) => context.items.length < 1,
        actions: ({ context }) => context.items.push(1),
      },
    },
  });
  const machine = createMachine({
    context: ({ spawn }) => ({ kid: spawn(kid, { id: 'kid' }) }),
    on: {
      GO: { guard: ({ context }) => context.kid.getSnapshot().context.items.length > 0, actions: () => {} },
    },
  });
  const { findings } = await check(
    machine,
    "never before && before.can('GO') !== can('GO')",
    "never before?.child('kid').context.items.length < child('kid').context.items.length",
  );
  expect(findings.map(({ verdict }) => verdict)).toEqual(['fails', 'fails']);
});

test('can asks for the whole event where a guard reads its payload', async () => {
  const machine = createMachine({
    on: { PAY: { guard: ({ event }) => event.amount > 0, actions: () => {} } },
  });
  await expect(check(machine, "never can('PAY')")).rejects.toThrow('amount: 1');
  expect(await verdictOf(machine, 'try > PAY {"amount": 5}', "always can({ type: 'PAY', amount: 5 })")).toBe(
    'holds',
  );
});

test("XState's own use of chance and the time is not the machine's", async () => {
  const later = (delay) => raise({ type: 'RING' }, { delay });
  const machine = createMachine({
    context: { n: 0 },
    entry: [later(100), later(200)],
    on: { RING: { actions: counting } },
  });
  const lines = ['internal RING', 'end true', 'reachable context.n === 2'];
  expect((await shown(machine, ...lines)).scenario).toContain('expect context.n 2');
  expect((await shown(machine, ...lines, 'stub Math.random')).verdict).toBe('holds');
});
