import elkjs, { type ELK } from 'elkjs';
import { type AnyStateMachine, createMachine } from 'xstate';
import { hangmanMachine } from '../src/index.js';
import { layOut } from '../src/statechart/draw/best-layout.js';
import { diagramOf } from '../src/statechart/draw/diagram.js';
import { place } from '../src/statechart/draw/layout.js';
import { chartOf } from '../src/statechart/model/chart.js';
import { paired, reportRatio } from './measure.js';

const ROOM = { width: 1200, height: 800 };
const PLAIN = { direction: 'DOWN', labelWidth: 150, isFocusFirst: false, isTight: false } as const;

/** Each state leads to those so many hops further round. The arrows that close a ring are long, which is hard to lay out. */
function ring(size: number, hops: readonly number[]): AnyStateMachine {
  const state = (at: number): object => ({
    on: Object.fromEntries(hops.map((hop) => [`HOP_${hop}`, `s${(at + hop) % size}`])),
  });
  const states = Object.fromEntries(Array.from({ length: size }, (_, at) => [`s${at}`, state(at)]));
  return createMachine({ initial: 's0', states });
}

async function cpuTime(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Choosing a layout, against one layout in ELK's quickest placement. */
export async function layout(): Promise<void> {
  // The package's types give its class one `default` too many.
  const elk = new (elkjs as unknown as new () => ELK)();
  const charts: [string, AnyStateMachine, number | null][] = [
    ['A ring of 25 states and 75 transitions', ring(25, [1, 2, 5]), 3.5],
    ['All of Hangman', hangmanMachine, 3.5],
    ['A ring of 10 states and 30 transitions', ring(10, [1, 2, 5]), null],
    ['A ring of 10 states and 20 transitions', ring(10, [1, 3]), null],
    ['A ring of 5 states and 10 transitions', ring(5, [1, 2]), null],
  ];
  for (const [name, machine, most] of charts) {
    const diagram = diagramOf(chartOf(machine));
    // Once unmeasured, for Node to compile ELK.
    await layOut(diagram, elk, ROOM);
    const times = await paired(
      9,
      () => cpuTime(() => layOut(diagram, elk, ROOM)),
      () => cpuTime(() => place(diagram, elk, PLAIN)),
    );
    reportRatio(`${name}, against one ELK layout`, times, most, 'ms of CPU');
  }
}
