import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { vi } from 'vitest';
import { createActor } from 'xstate';
import { leavesOf } from '../../src/statechart/model/structure.js';

// A move is an event, a wait in milliseconds, or the `{type, name}` of an event that SCXML calls by another name.
// A run is what could be seen at the start and after each move. It stops where the machine ends or never rests.

const scion = createRequire(import.meta.url)('@scion-scxml/scxml');

const MOST_STEPS = 300;
/** Timers that each start several more would fill the memory. */
const MOST_TIMERS = 50;

function runOf(moves, { start, send, look }) {
  vi.useFakeTimers();
  const run = [];
  try {
    for (const move of [null, ...moves]) {
      if (move === null) start();
      else if (typeof move === 'number') vi.advanceTimersByTime(move);
      else send(move);
      run.push(look());
      if (run.at(-1).states === 'ended' || vi.getTimerCount() > MOST_TIMERS) break;
    }
  } catch (error) {
    if (!/^Infinite loop/.test(error.message)) throw error;
    run.push('never rests');
  } finally {
    vi.clearAllTimers();
    vi.useRealTimers();
  }
  return run;
}

/** Only the actions whose names start with `say` are seen. */
const said = (names) => names.splice(0).filter((name) => name.startsWith('say'));

export function runInXState(machine, moves) {
  const actions = [];
  const actor = createActor(machine, {
    inspect: ({ type, action }) => type === '@xstate.action' && actions.push(action.type),
  });
  actor.subscribe({ error: () => {} });
  return runOf(moves, {
    start: () => actor.start(),
    send: (move) => actor.send({ type: move.type ?? move }),
    look: () => {
      const snapshot = actor.getSnapshot();
      if (snapshot.status === 'error') throw snapshot.error;
      const states = snapshot.status === 'done' ? 'ended' : leavesOf(snapshot).sort();
      return { states, actions: said(actions) };
    },
  });
}

/** Gives a function from moves to a run. */
export async function loadInScion(text) {
  const model = await promisify(scion.documentStringToModel)('chart.scxml', text);
  const chart = await promisify(model.prepare.bind(model))();
  return (moves) => {
    const actions = [];
    const engine = new scion.core.Statechart(chart, { console: { log: (label) => actions.push(label) } });
    let [steps, hasEnded, problem] = [0, false, null];
    engine.registerListener({
      onBigStepBegin: () => (steps = 0),
      onExitInterpreter: () => (hasEnded = true),
      onError: (error) => (problem = error),
      onSmallStepBegin: () => {
        if (++steps > MOST_STEPS) throw new Error('Infinite loop');
      },
    });
    return runOf(moves, {
      start: () => engine.start(),
      send: (move) => engine.gen(move.name ?? move),
      look: () => {
        if (problem) throw new Error(JSON.stringify(problem));
        return { states: hasEnded ? 'ended' : engine.getConfiguration().sort(), actions: said(actions) };
      },
    });
  };
}
