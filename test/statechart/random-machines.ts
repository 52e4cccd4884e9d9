import fc from 'fast-check';
import { assign, createMachine, enqueueActions, fromPromise, raise, sendParent } from 'xstate';

// Random statecharts with regions, history, timers, promises, raised events and child machines.

export const EVENTS = ['X', 'Y', 'RAISED', 'UP'];
/** A machine raises the first, its child sends it the second, and it sends its child the third. */
export const OWN_EVENTS = ['RAISED', 'UP', 'DOWN'];
export const CHILD_EVENTS = ['POKE', 'DOWN'];

const maybe = (arbitrary, oneIn) =>
  fc.oneof({ arbitrary: fc.constant(null), weight: oneIn - 1 }, { arbitrary, weight: 1 });
const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
const transition = fc.record({
  target: fc.noBias(fc.nat(99)),
  stays: oneOf(true, false, false, false, false, false),
  needs: maybe(oneOf(0, 1, 2), 4),
  adds: oneOf(0, 0, 0, 1, 2),
  sends: oneOf(null, null, null, null, 'RAISED', 'DOWN'),
});

const child = fc.record({
  startsOn: oneOf(...CHILD_EVENTS),
  endsOn: oneOf(...CHILD_EVENTS, 1000),
  tells: oneOf(true, false),
  onDone: maybe(transition, 2),
});

const state = (depth) =>
  fc.record({
    on: fc.tuple(...[2, 2, 5, 5].map((oneIn) => maybe(transition, oneIn))),
    always: maybe(transition, 12),
    after: maybe(fc.tuple(oneOf(1000, 1000, 2000), transition), 4),
    invoke: maybe(fc.tuple(transition, fc.option(transition, { freq: 3 })), 8),
    child: maybe(child, 8),
    kind: oneOf('plain', 'parallel', 'shallow', 'deep', 'ends'),
    children:
      depth === 0 ? fc.constant(null) : maybe(fc.array(state(depth - 1), { minLength: 2, maxLength: 2 }), 3),
  });

export const plans = fc.record({
  kind: oneOf('plain', 'parallel'),
  children: fc.array(state(2), { minLength: 2, maxLength: 3 }),
});

const timedState = fc.record({
  on: fc.tuple(maybe(transition, 2), maybe(transition, 3)),
  after: fc.tuple(
    oneOf(1000, 2000, 3000),
    transition.map((one) => ({ ...one, stays: false, needs: null })),
  ),
  invoke: maybe(fc.tuple(transition, transition), 5),
});

const timedStates = fc.array(timedState, { minLength: 2, maxLength: 3 });

/** Plans in which every state has a timer, so that what they promise of whole runs is often true. */
export const timedPlans = fc.oneof(
  fc.record({ children: timedStates }),
  fc.record({
    kind: oneOf('plain', 'parallel'),
    children: fc.tuple(fc.record({ children: timedStates }), timedState),
  }),
);

const hasHistory = ({ kind, children }) => children && ['shallow', 'deep'].includes(kind);

function pathsIn({ children }, prefix = '') {
  return (children ?? []).flatMap((one, at) => [
    `${prefix}s${at}`,
    ...(hasHistory(one) ? [`${prefix}s${at}.back`] : []),
    ...pathsIn(one, `${prefix}s${at}.`),
  ]);
}

export const statesIn = (plan) => pathsIn(plan).filter((path) => !path.endsWith('back'));

export const childrenIn = ({ child, children }, id = 'job') => [
  ...(child ? [`kid-${id}`] : []),
  ...(children ?? []).flatMap((one, at) => childrenIn(one, `${id}${at}`)),
];

const UNWATCHED = {
  onTaken: () => {},
  onEntered: () => {},
  work: () => fromPromise(() => new Promise(() => {})),
};

function childOf({ startsOn, endsOn, tells }, id, { onTaken, onEntered }) {
  const ending = { target: 'over', actions: onTaken };
  return createMachine({
    id,
    initial: 'idle',
    states: {
      idle: { on: { [startsOn]: { target: 'busy', actions: onTaken } } },
      busy: {
        entry: [() => onEntered(id), ...(tells ? [sendParent({ type: 'UP' })] : [])],
        [typeof endsOn === 'number' ? 'after' : 'on']: { [endsOn]: ending },
      },
      over: { type: 'final' },
    },
  });
}

const sendDown = enqueueActions(({ enqueue, self }) => {
  const [id] = Object.keys(self.getSnapshot()?.children ?? {})
    .filter((one) => one.startsWith('kid'))
    .sort();
  if (id) enqueue.sendTo(self.getSnapshot().children[id], { type: 'DOWN' });
});

/** `watcher` hears of each transition and entry, and gives the logic of each promise. */
export function machineOf(plan, watcher = UNWATCHED) {
  const paths = pathsIn(plan);
  const written = ({ target, stays, needs, adds, sends }, maySend = true) => ({
    target: stays ? undefined : `#m.${paths[target % paths.length]}`,
    guard: needs === null ? undefined : ({ context }) => context.n === needs,
    actions: [
      assign({ n: ({ context }) => (context.n + adds) % 3 }),
      watcher.onTaken,
      ...(sends && maySend ? [sends === 'DOWN' ? sendDown : raise({ type: sends })] : []),
    ],
  });
  const configOf = (node, id, path) => {
    const { on = [], always, after, invoke, child, kind, children } = node;
    const states = Object.fromEntries(
      (children ?? []).map((one, at) => [`s${at}`, configOf(one, `${id}${at}`, [...path, `s${at}`])]),
    );
    if (hasHistory(node)) states.back = { type: 'history', history: kind, target: 's0' };
    if (children && kind === 'ends') states.s1.type = children[1].children ? states.s1.type : 'final';
    const job = invoke && {
      id,
      src: watcher.work(id),
      onDone: written(invoke[0]),
      onError: invoke[1] ? written(invoke[1]) : undefined,
    };
    const kid = child && {
      id: `kid-${id}`,
      src: childOf(child, `kid-${id}`, watcher),
      onDone: child.onDone ? written(child.onDone) : undefined,
    };
    return {
      ...(children ? { states, ...(kind === 'parallel' ? { type: 'parallel' } : { initial: 's0' }) } : {}),
      entry: () => watcher.onEntered(path.join('.')),
      // An own event sends no other, or the two might go to and fro for ever.
      on: Object.fromEntries(on.flatMap((one, at) => (one ? [[EVENTS[at], written(one, at < 2)]] : []))),
      ...(always ? { always: written({ ...always, stays: false, needs: always.needs ?? 2 }, false) } : {}),
      ...(after ? { after: { [after[0]]: written(after[1]) } } : {}),
      invoke: [job, kid].filter(Boolean),
    };
  };
  return createMachine({
    ...configOf(plan, 'job', []),
    id: 'm',
    context: { n: 0 },
    options: { maxIterations: 50 },
  });
}

/** Those of `OWN_EVENTS` that a machine or one of its children takes. */
export function ownEventsIn(machine) {
  const children = [...machine.idMap.values()]
    .flatMap(({ config }) => config.invoke ?? [])
    .map(({ src }) => src);
  return OWN_EVENTS.filter((type) => [machine, ...children].some(({ events }) => events?.includes(type)));
}

/** Each state and busy child in which an explored machine waits, as a claim's expression and as a test of a node. */
export const conditionsIn = (plan, { nodes }) =>
  [
    ...statesIn(plan).map((state) => [`matches('${state}')`, ({ snapshot }) => snapshot.matches(state)]),
    ...childrenIn(plan).map((id) => [
      `child('${id}')?.matches('busy')`,
      ({ kidStates }) => kidStates[id] === 'busy',
    ]),
  ]
    .filter(([, isTrue]) => nodes.some(isTrue))
    .flatMap(([code, isTrue]) => [
      { code, isTrue },
      { code: `!${code}`, isTrue: (node) => !isTrue(node) },
    ]);

/** Pairs of conditions: each with its opposite, which asks whether a state is left, and each with some other. */
export const pairsOf = (conditions, shift) =>
  conditions.flatMap((first, at) =>
    [at ^ 1, (at + shift) % conditions.length].map((other) => [first, conditions[other]]),
  );

/** Regions that each wait for an event or a delay in turn, and write down the order in which they moved. */
export const races = fc
  .array(fc.array(oneOf('event', 1000, 2000, 3000), { minLength: 2, maxLength: 2 }), {
    minLength: 2,
    maxLength: 2,
  })
  .map((regions) => {
    const regionOf = (waits, at) => ({
      initial: 's0',
      states: Object.fromEntries(
        [...waits, null].map((wait, step) => {
          const next = {
            target: `s${step + 1}`,
            actions: assign({ order: ({ context }) => context.order + at }),
          };
          return [
            `s${step}`,
            wait === 'event'
              ? { on: { [EVENTS[at]]: next } }
              : wait
                ? { after: { [wait]: next } }
                : { type: 'final' },
          ];
        }),
      ),
    });
    return createMachine({ type: 'parallel', context: { order: '' }, states: { ...regions.map(regionOf) } });
  });
