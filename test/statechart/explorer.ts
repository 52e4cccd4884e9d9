import { createActor, fromObservable } from 'xstate';
import { CHILD_EVENTS, EVENTS, OWN_EVENTS } from './random-machines.js';

// An explorer of random statecharts that shares no code with the search: it replays each run on a real actor.

/** Half of the shortest delay, so that it also tries the moments that the search takes to make no difference. */
export const STEP = 500;

/** Every run, as nodes with their inputs and their edges, nearest first. Null if there are too many. */
export function explore(machineFor, most, sendsOwnEvents) {
  const running = new Map();
  const entered = new Set();
  let taken = 0;
  // An observable ends at once when it is told to, where a promise would need an await.
  const work = (id) =>
    fromObservable(() => ({
      subscribe: (observer) => {
        running.set(id, observer);
        return { unsubscribe: () => running.get(id) === observer && running.delete(id) };
      },
    }));
  const machine = machineFor({ work, onTaken: () => taken++, onEntered: (name) => entered.add(name) });
  const heard = (types, { events }) =>
    types.filter((type) => events.includes(type) && (sendsOwnEvents || !OWN_EVENTS.includes(type)));

  const run = (inputs) => {
    let now = 0;
    const timers = new Set();
    const clock = {
      setTimeout: (fire, ms) => [...timers.add({ fire, at: now + ms })].at(-1),
      clearTimeout: (timer) => timers.delete(timer),
    };
    running.clear();
    const actor = createActor(machine, { clock });
    actor.subscribe({ error: () => {} });
    actor.start();
    const waiting = () =>
      new Map([
        ...Object.values(actor.system.getSnapshot()._scheduledEvents).map((timer) => [timer.id, timer]),
        ...running,
      ]);
    let waitingBefore = new Map();
    for (const [verb, what, type] of inputs) {
      taken = 0;
      waitingBefore = waiting();
      const observer = running.get(what);
      running.delete(what);
      if (verb === 'send') actor.send({ type: what });
      if (verb === 'to') actor.getSnapshot().children[what].send({ type });
      if (verb === 'resolve') observer.complete();
      if (verb === 'reject') observer.error(new Error('No.'));
      if (verb === 'wait') now += STEP;
      const timer = verb === 'fire' && [...timers][what];
      if (timer && timers.delete(timer)) timer.fire();
    }
    const snapshot = actor.getSnapshot();
    if (snapshot.status === 'error') return null;
    const left = [...timers].map(({ at }) => at - now);
    const kids = Object.entries(snapshot.children)
      .map(([id, ref]) => [id, ref.getSnapshot()])
      .filter(([id, { status }]) => id.startsWith('kid') && status === 'active');
    const kidStates = Object.fromEntries(kids.map(([id, { value }]) => [id, value]));
    const ids = (nodes) => nodes.map(({ id }) => id);
    const scheduled = Object.values(actor.system.getSnapshot()._scheduledEvents).map(({ id }) => id);
    const history = Object.entries(snapshot.historyValue).map(([id, nodes]) => [id, ids(nodes)]);
    const key = JSON.stringify([
      ids(snapshot._nodes),
      snapshot.context,
      history,
      scheduled,
      left,
      [...running.keys()],
      kidStates,
    ]);
    const due = left.flatMap((ms, at) => (ms === 0 ? [['fire', at]] : []));
    const next = [
      ...heard(EVENTS, machine).map((type) => ['send', type]),
      ...kids.flatMap(([id, kid]) => heard(CHILD_EVENTS, kid.machine).map((type) => ['to', id, type])),
      ...[...running.keys()].flatMap((id) => [
        ['resolve', id],
        ['reject', id],
      ]),
      ...(left.length > 0 && due.length === 0 ? [['wait']] : due),
    ];
    const isIdle = taken === 0 && left.length === 0;
    const isActive = snapshot.status === 'active';
    const waitingNow = waiting();
    return {
      ...{ key, snapshot, kidStates, inputs, isIdle, left },
      next: isActive ? next : [],
      isTaken: taken > 0,
      // The timers and promises that wait here, and those that have waited since before the last input.
      waiting: isActive ? [...waitingNow.keys()] : [],
      untouched: [...waitingNow.keys()].filter((id) => waitingNow.get(id) === waitingBefore.get(id)),
    };
  };

  const start = run([]);
  const nodes = new Map(start ? [[start.key, start]] : []);
  for (const node of nodes.values()) {
    if (nodes.size > most) return null;
    node.edges = node.next.map((input) => run([...node.inputs, input]));
    for (const to of node.edges) if (to && !nodes.has(to.key)) nodes.set(to.key, to);
  }
  return { nodes: [...nodes.values()], entered };
}
