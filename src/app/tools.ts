import type { AnyStateMachine } from 'xstate';
import { requireText } from '../game/text.js';
import { hangmanMachine, type Machine, type StatePath } from '../machines/hangman.js';
import { PORT_NAMES } from '../machines/ports.js';
import { type Coverage, coverageOf as coverageAmong } from '../statechart/coverage.js';
import { foreignSubject } from '../statechart/foreign/subject.js';
import { type MutantResult, tryMutants } from '../statechart/scenario/mutants.js';
import type { ScenarioResult } from '../statechart/scenario/test.js';
import type { Path } from '../statechart/search/paths.js';
import { transitionsOf } from '../statechart/structure.js';
import { type Workbench, workbenchOf } from '../statechart/workbench.js';
import { hangmanSubject } from './scenario/subject.js';

// The powers of `hangman test` and `hangman path`, as the library exports them.

export interface MachineOptions {
  /** Any XState 5 machine, or a variant of Hangman's. The default is Hangman's. */
  machine?: AnyStateMachine;
}

export interface PathOptions extends MachineOptions {
  /** Scenario lines to try beside the search's own guesses, such as `> PIN {"pin": "4711"}`. */
  try?: readonly string[];
  /** The most lines to run in all. */
  limit?: number;
}

/** A machine that has Hangman's ports takes its lines of text. Any other takes its own events. */
function workbenchFor({ machine = hangmanMachine, try: lines }: PathOptions): Workbench {
  if (!machine?.implementations) throw new TypeError('machine must be an XState 5 machine.');
  const isHangman = PORT_NAMES.every((port) => port in machine.implementations.actors);
  return workbenchOf(isHangman ? hangmanSubject(machine as Machine) : foreignSubject(machine, { lines }));
}

/**
 * Runs the text of a `.scenario` file in memory. It reports a problem rather than throwing.
 *
 * @example
 * (await runScenario('options --word cat\n> play\nstate playing')).status; // 'passed'
 */
export async function runScenario(text: string, options: MachineOptions = {}): Promise<ScenarioResult> {
  requireText(text, 'The scenario');
  const { text: _, ...result } = await workbenchFor(options).test(text);
  return result;
}

/** How many of the machine's transitions some runs took between them. */
export function coverageOf(
  runs: readonly Pick<ScenarioResult, 'transitions'>[],
  { machine = hangmanMachine }: MachineOptions = {},
): Coverage {
  return coverageAmong(transitionsOf(machine), new Set(runs.flatMap(({ transitions }) => transitions)));
}

/** A shortest scenario that enters a state or takes a transition, given by its path or id. */
export async function findPath(target: StatePath | (string & {}), options: PathOptions = {}): Promise<Path> {
  requireText(target, 'The target');
  const [path] = await workbenchFor(options).paths(target, options.limit);
  return path as Path;
}

/** Scenarios that together take every transition that can be reached, and what is known of the rest. */
export function findAllPaths(options: PathOptions = {}): Promise<Path[]> {
  return workbenchFor(options).paths(null, options.limit);
}

/** Forces each guard true and then false, and says which scenario notices. Rejects unless they all pass first. */
export async function testMutants(
  scenarios: readonly string[],
  options: MachineOptions = {},
): Promise<MutantResult[]> {
  const workbench = workbenchFor(options);
  const taken: (readonly string[])[] = [];
  for (const text of scenarios) {
    const { problem, transitions } = await runScenario(text, options);
    if (problem) throw new Error(`Scenario ${taken.length + 1}, line ${problem.line}: ${problem.message}`);
    taken.push(transitions);
  }
  return tryMutants(await workbench.mutants(), taken, (at, mutant) =>
    workbench.passesWith(mutant, scenarios[at] ?? ''),
  );
}
