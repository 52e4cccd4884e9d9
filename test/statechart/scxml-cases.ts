import { and, cancel, createMachine, not, or, raise, stateIn } from 'xstate';

const flat = (states, more = {}, implementations = {}) =>
  createMachine({ id: 'm', initial: Object.keys(states)[0], states, ...more }, implementations);
const compound = (states, more = {}) => ({ initial: Object.keys(states)[0], states, ...more });
const parallel = (states, more = {}) => ({ type: 'parallel', states, ...more });
const toggle = (event) => compound({ off: { on: { [event]: 'on' } }, on: {} });
const finishing = (event) => compound({ busy: { on: { [event]: 'over' } }, over: { type: 'final' } });
const later = (type, delay, id) => raise({ type }, { delay, id });
const FINAL = { type: 'final' };

/** Each is a name, a machine, some moves, and the states that they lead to. */
export const CASES = [
  [
    'cancel stops a delayed raise',
    flat({
      a: { entry: later('T', 1000, 'my timer'), on: { STOP: { actions: cancel('my timer') }, T: 'b' } },
      b: {},
    }),
    ['STOP', 2000],
    ['a'],
  ],
  [
    'cancel finds its timer wherever that was started, and an id that is a state’s too',
    flat(
      {
        a: { on: { X: { actions: later('T', 1000, 'a') }, Y: { actions: later('T', 900, 'a') }, T: 'b' } },
        b: {},
      },
      { on: { STOP: { actions: [cancel('a'), cancel('nothing')] } } },
    ),
    ['X', 'STOP', 2000, 'Y', 'STOP', 2000],
    ['a'],
  ],
  [
    'a raise and a cancel go by a name, with params or without',
    flat(
      {
        a: { entry: [{ type: 'start', params: 1 }, { type: 'go' }], on: { GO: 'b' } },
        b: { entry: 'stop', on: { T: 'a' } },
      },
      {},
      {
        actions: { start: later('T', 'slow', 't'), stop: cancel('t'), go: raise({ type: 'GO' }) },
        delays: { slow: 900 },
      },
    ),
    [1000],
    ['b'],
  ],
  [
    'delays are fractions, below zero, huge or never defined',
    flat({
      a: { after: { 0.5: 'b' } },
      b: { entry: later('T', -5), on: { T: 'c' } },
      c: { after: { unknown: 'd' } },
      d: { on: { NEVER: { actions: [later('T', 1e21), later('T', 1e-7)] } } },
    }),
    [10],
    ['d'],
  ],
  [
    'actions on initial run, unless the target is deeper',
    flat(
      {
        a: { on: { DEEP: 'b.x', GO: 'b' } },
        b: compound(
          { x: { entry: 'sayX', on: { R: 'y', BACK: '#m.a' } }, y: {} },
          { entry: 'sayB', initial: { target: 'x', actions: ['sayInitial', raise({ type: 'R' })] } },
        ),
      },
      { initial: { target: 'a', actions: 'sayStart' } },
    ),
    ['DEEP', 'BACK', 'GO'],
    ['b.y'],
  ],
  [
    'events that differ only in what SCXML forbids stay apart',
    flat({
      a: { on: { 'go on': 'b', 'go/on': 'c', go_on: 'd' } },
      b: {},
      c: { on: { go_on: 'd', '1st:a-b': 'b' } },
      d: {},
    }),
    [{ type: 'go/on', name: 'go_on_3' }, '1st:a-b'],
    ['b'],
  ],
  [
    'a raised event is not taken for the start of its name',
    flat({ a: { on: { GO: { actions: raise({ type: 'key.up' }) }, key: 'b' } }, b: {} }),
    ['GO'],
    ['a'],
  ],
  [
    'a wildcard gets the longer names that nothing else takes',
    flat({ a: { on: { '*': 'b', 'key.*': 'c', 'key.up': 'b', 'key*': 'b' } }, b: {}, c: {} }),
    ['key.up.fast'],
    ['c'],
  ],
  [
    'an event of the user’s is not one of SCXML’s own',
    flat({
      a: compound(
        { x: { after: { 1000: 'y' } }, y: FINAL },
        { on: { done: 'b', 'done.*': 'b', 'done.state.a': 'b', 'after.*': 'b', 'after.a.x.1000ms': 'b' } },
      ),
      b: {},
    }),
    [1000],
    ['a.y'],
  ],
  [
    'an actor’s end is heard further out, by its name or a wildcard',
    flat(
      { a: { invoke: { id: 'job', src: 'work' } }, b: { invoke: { id: 'job', src: 'work' } }, c: {} },
      { on: { 'xstate.done.actor.job': '.b', 'xstate.error.*': '.c' } },
      { actors: { work: createMachine({}) } },
    ),
    [
      { type: 'xstate.done.actor.job', name: 'done.invoke.a.job' },
      { type: 'xstate.error.actor.job', name: 'error.invoke.b.job' },
    ],
    ['c'],
  ],
  [
    'a guard shares its name with a state or with JavaScript',
    flat(
      {
        a: {
          on: {
            GO: [
              ...['open', 'default', 'In', '1', 'true'].map((guard) => ({ guard, target: 'a' })),
              { guard: stateIn('a'), target: 'open' },
            ],
          },
        },
        open: {},
      },
      {},
      {
        guards: {
          open: () => false,
          default: () => false,
          In: () => false,
          1: () => false,
          true: () => false,
        },
      },
    ),
    ['GO'],
    ['open'],
  ],
  [
    'stateIn and its combinations go by a name',
    flat(
      {
        p: parallel({
          x: toggle('X'),
          y: compound({ off: { on: { Y: { guard: 'may', target: 'on' } } }, on: {} }),
        }),
      },
      {},
      {
        guards: { may: and(['isOn', not(stateIn('p.nowhere')), not(or([]))]), isOn: stateIn({ p: 'x.on' }) },
      },
    ),
    ['Y', 'X', 'Y'],
    ['p.x.on', 'p.y.on'],
  ],
  [
    'a parallel state is not left for a target inside it',
    flat({
      p: parallel(
        { x: toggle('X'), y: toggle('Y') },
        { entry: 'sayIn', exit: 'sayOut', on: { GO: '.x.on' }, after: { 1000: 'q' } },
      ),
      q: {},
    }),
    ['Y', 500, 'GO', 500],
    ['q'],
  ],
  [
    'an event that one region forbids goes no further out',
    flat({
      p: parallel(
        { x: toggle('X'), y: compound({ shut: { on: { OUT: undefined, Y: 'open' } }, open: {} }) },
        { on: { OUT: 'q' } },
      ),
      q: {},
    }),
    ['OUT', 'X', 'Y', 'OUT'],
    ['q'],
  ],
  [
    'the nearest of several targets is written first',
    flat({
      p: parallel({
        x: compound({ off: { on: { GO: { target: ['on', '#m.p.y.on'] } } }, on: {} }),
        y: toggle('Y'),
      }),
    }),
    ['GO'],
    ['p.x.on', 'p.y.on'],
  ],
  [
    'parallel states finish from the inside out, with a final region and a history',
    flat({
      p: parallel(
        { x: parallel({ u: finishing('U'), v: FINAL }), y: finishing('Y'), h: { type: 'history' } },
        { onDone: 'q' },
      ),
      q: {},
    }),
    ['Y', 'U'],
    ['q'],
  ],
  [
    'a final state has transitions, is remembered, and stops no timer',
    flat({
      a: compound(
        {
          x: { on: { END: 'y' } },
          y: { ...FINAL, on: { AGAIN: 'x' } },
          h: { type: 'history', history: 'deep' },
        },
        { after: { 1000: 'b' } },
      ),
      b: { on: { BACK: 'a.h' } },
    }),
    ['END', 'AGAIN', 'END', 1000, 'BACK'],
    ['a.y'],
  ],
  [
    'the root has a history with a target',
    flat({ a: { on: { GO: 'h' } }, b: {}, h: { type: 'history', target: 'b' } }),
    ['GO'],
    ['b'],
  ],
  [
    'the root is a target',
    flat(
      { a: { on: { GO: 'b' } }, b: { on: { RESET: '#m', ANEW: { target: '#m', reenter: true } } } },
      { entry: 'sayIn', exit: 'sayOut' },
    ),
    ['GO', 'RESET', 'GO', 'ANEW'],
    ['a'],
  ],
  [
    'nothing that was raised is taken after the end',
    flat(
      { a: { on: { END: { target: 'b', actions: raise({ type: 'R' }) } } }, b: FINAL },
      { exit: 'sayOut', on: { R: '.a' } },
    ),
    ['END'],
    'ended',
  ],
  [
    'a parallel root ends',
    createMachine(
      parallel({ x: finishing('X'), y: finishing('Y') }, { on: { '*': { actions: 'sayOther' } } }),
    ),
    ['X', 'Y'],
    'ended',
  ],
];

const NAMES = ['a b', 'a_b', 'a:b', '1', '-', 'größe', 'ș', '😀', '字', 'a*', '--', `<"&'>`, 'end', 'm'];

/** Its states, events, guards, actors and timers all have the same awkward names. */
export const awkward = flat(
  Object.fromEntries(
    NAMES.map((name, at) => [
      name,
      {
        id: `s${at}`,
        entry: [name, later(`.${name}..`, 1000, name)],
        exit: cancel(name),
        invoke: { id: name, src: 'work' },
        after: { [name]: {} },
        on: { [name]: [{ guard: name }, { target: `#s${(at + 1) % NAMES.length}` }], [`${name}.*`]: {} },
      },
    ]),
  ),
  { initial: 'a b' },
  { delays: Object.fromEntries(NAMES.map((name) => [name, 5000])) },
);
