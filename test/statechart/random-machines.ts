import fc from 'fast-check';
import { assign, createActor, createMachine, fromObservable } from 'xstate';

// Random statecharts, and an explorer of them that shares no code with the search: it replays each run on a real actor.

const EVENTS = ['X', 'Y', 'Z'];

const maybe = (arbitrary, oneIn) =>
  fc.oneof({ arbitrary: fc.constant(null), weight: oneIn - 1 }, { arbitrary, weight: 1 });
const transition = fc.record({
  target: maybe(fc.nat(99), 1),
  stays: fc.nat(5),
  needs: maybe(fc.nat(2), 3),
  adds: fc.nat(2),
});

const state = (depth) =>
  fc.record({
    on: fc.tuple(...EVENTS.map(() => maybe(transition, 2))),
    always: maybe(transition, 8),
    after: maybe(fc.tuple(fc.constantFrom(1000, 2000), transition), 4),
    invoke: maybe(fc.tuple(transition, maybe(transition, 2)), 6),
    kind: fc.constantFrom('plain', 'plain', 'parallel', 'shallow', 'deep', 'ends'),
    children:
      depth === 0 ? fc.constant(null) : maybe(fc.array(state(depth - 1), { minLength: 2, maxLength: 2 }), 3),
  });

export const plans = fc.record({
  kind: fc.constantFrom('plain', 'parallel'),
  children: fc.array(state(2), { minLength: 2, maxLength: 3 }),
});

const hasHistory = ({ kind, children }) => children && ['shallow', 'deep'].includes(kind);

function pathsIn({ children }, prefix = '') {
  return (children ?? []).flatMap((child, at) => [
    `${prefix}s${at}`,
    ...(hasHistory(child) ? [`${prefix}s${at}.back`] : []),
    ...pathsIn(child, `${prefix}s${at}.`),
  ]);
}

export const statesIn = (plan) => pathsIn(plan).filter((path) => !path.endsWith('back'));

/** `simulator` hears of each transition that is taken, and holds the observers that end the running actors. */
export function machineOf(plan, simulator = { onTaken: () => {}, running: new Map() }) {
  const paths = pathsIn(plan);
  const written = ({ target, stays, needs, adds }) => ({
    target: stays === 0 ? undefined : `#m.${paths[target % paths.length]}`,
    guard: needs === null ? undefined : ({ context }) => context.n === needs,
    actions: [assign({ n: ({ context }) => (context.n + adds) % 3 }), simulator.onTaken],
  });
  const work = (id) =>
    fromObservable(() => ({
      subscribe: (observer) => {
        simulator.running.set(id, observer);
        return { unsubscribe: () => simulator.running.get(id) === observer && simulator.running.delete(id) };
      },
    }));
  const configOf = (node, id) => {
    const { on = [], always, after, invoke, kind, children } = node;
    const states = Object.fromEntries(
      (children ?? []).map((child, at) => [`s${at}`, configOf(child, `${id}${at}`)]),
    );
    if (hasHistory(node)) states.back = { type: 'history', history: kind, target: 's0' };
    if (children && kind === 'ends') states.s1.type = children[1].children ? states.s1.type : 'final';
    return {
      ...(children ? { states, ...(kind === 'parallel' ? { type: 'parallel' } : { initial: 's0' }) } : {}),
      on: Object.fromEntries(on.flatMap((one, at) => (one ? [[EVENTS[at], written(one)]] : []))),
      ...(always ? { always: written({ ...always, stays: 1, needs: always.needs ?? 2 }) } : {}),
      ...(after ? { after: { [after[0]]: written(after[1]) } } : {}),
      ...(invoke
        ? {
            invoke: {
              id,
              src: work(id),
              onDone: written(invoke[0]),
              ...(invoke[1] ? { onError: written(invoke[1]) } : {}),
            },
          }
        : {}),
    };
  };
  return createMachine({
    ...configOf(plan, 'job'),
    id: 'm',
    context: { n: 0 },
    options: { maxIterations: 50 },
  });
}

/** Every run of the machine, as nodes with their depth and their edges, nearest first. Null if there are too many. */
export function explore(plan, most) {
  const simulator = { taken: 0, onTaken: () => simulator.taken++, running: new Map() };
  const machine = machineOf(plan, simulator);

  const run = (inputs) => {
    let now = 0;
    const timers = new Set();
    const clock = {
      setTimeout: (fire, ms) => [...timers.add({ fire, at: now + ms })].at(-1),
      clearTimeout: (timer) => timers.delete(timer),
    };
    simulator.running.clear();
    const actor = createActor(machine, { clock });
    actor.subscribe({ error: () => {} });
    actor.start();
    for (const [verb, what] of inputs) {
      simulator.taken = 0;
      const observer = simulator.running.get(what);
      simulator.running.delete(what);
      if (verb === 'send') actor.send({ type: what });
      if (verb === 'resolve') observer.complete();
      if (verb === 'reject') observer.error(new Error('No.'));
      if (verb === 'wait') now += what;
      for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.fire();
    }
    const snapshot = actor.getSnapshot();
    if (snapshot.status === 'error') return null;
    const left = [...timers].map(({ at }) => at - now);
    const running = [...simulator.running.keys()];
    const ids = (nodes) => nodes.map(({ id }) => id);
    const scheduled = Object.values(actor.system.getSnapshot()._scheduledEvents).map(({ id }) => id);
    const history = Object.entries(snapshot.historyValue).map(([id, nodes]) => [id, ids(nodes)]);
    const key = JSON.stringify([ids(snapshot._nodes), snapshot.context, history, scheduled, left, running]);
    const mayFail = (id) => snapshot._nodes.some((node) => node.transitions.has(`xstate.error.actor.${id}`));
    const next = [
      ...EVENTS.filter((type) => machine.events.includes(type)).map((type) => ['send', type]),
      ...running.flatMap((id) => [['resolve', id], ...(mayFail(id) ? [['reject', id]] : [])]),
      ...(left.length > 0 ? [...new Set([1000, Math.min(...left)])].map((ms) => ['wait', ms]) : []),
    ];
    const isIdle = simulator.taken === 0 && !(inputs.at(-1)?.[0] === 'wait' && left.length > 0);
    return { key, snapshot, inputs, isIdle, left, next: snapshot.status === 'active' ? next : [] };
  };

  const start = run([]);
  const nodes = new Map(start ? [[start.key, start]] : []);
  for (const node of nodes.values()) {
    if (nodes.size > most) return null;
    node.edges = node.next.map((input) => run([...node.inputs, input]));
    for (const to of node.edges) if (to && !nodes.has(to.key)) nodes.set(to.key, to);
  }
  return [...nodes.values()];
}
