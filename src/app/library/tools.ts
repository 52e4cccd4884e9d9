import type { AnyStateMachine } from 'xstate';
import { requireText } from '../../game/text.js';
import { hangmanMachine, type Machine, type StatePath } from '../../machines/hangman.js';
import { PORT_NAMES } from '../../machines/ports.js';
import { check } from '../../statechart/check/check.js';
import { readClaims } from '../../statechart/check/claims.js';
import { withComparison } from '../../statechart/check/compare.js';
import type { CheckResult } from '../../statechart/check/result.js';
import { transitionsOf } from '../../statechart/model/structure.js';
import { type Coverage, coverageOf as coverageAmong } from '../../statechart/run/coverage.js';
import type { MachineUnderTest } from '../../statechart/scenario/machine-under-test.js';
import { type MutantResult, tryMutants } from '../../statechart/scenario/mutants.js';
import type { ScenarioResult, TestedScenario } from '../../statechart/scenario/test.js';
import type { Path } from '../../statechart/search/paths.js';
import { type Tools, toolsFor } from '../../statechart/tools.js';
import { machineUnderTest } from '../../statechart/user-machine/under-test.js';
import { hangmanUnderTest } from '../scenario/under-test.js';
import { requireOwnXState } from './xstate-version.js';

// The library's versions of `hangman test`, `path` and `check`.

export interface MachineOptions {
  /** Any machine made by XState 5.33, or a variant of Hangman's. The default is Hangman's. */
  machine?: AnyStateMachine;
}

export interface PathOptions extends MachineOptions {
  /** Scenario lines to try beside the search's own guesses, such as `> PIN {"pin": "4711"}`. */
  try?: readonly string[];
  /** The most snapshots to search. */
  limit?: number;
}

export interface CheckOptions extends MachineOptions {
  /** A reference to run beside the machine, on the same inputs. */
  like?: AnyStateMachine;
  /** The most snapshots to search. The default is 250,000. */
  limit?: number;
}

/** A machine that has Hangman's ports takes its lines of text. Any other takes its own events. */
function isHangman(machine: AnyStateMachine, name = 'machine'): boolean {
  if (!machine?.implementations) throw new TypeError(`${name} must be an XState 5 machine.`);
  requireOwnXState(machine, name);
  return PORT_NAMES.every((port) => port in machine.implementations.actors);
}

function underTestFor({ machine = hangmanMachine, try: lines }: PathOptions): MachineUnderTest {
  return isHangman(machine) ? hangmanUnderTest(machine as Machine) : machineUnderTest({ machine, lines });
}

const toolsWith = (options: PathOptions): Tools => toolsFor(underTestFor(options));

/**
 * Runs the text of a `.scenario` file in memory. It reports a problem rather than throwing.
 *
 * @example
 * (await runScenario('options --word cat\n> play\nstate playing')).status; // 'passed'
 */
export async function runScenario(text: string, options: MachineOptions = {}): Promise<ScenarioResult> {
  requireText(text, 'The scenario');
  const { text: _, ...result } = await toolsWith(options).test(text);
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
  const [path] = await toolsWith(options).paths(target, options.limit);
  return path as Path;
}

/** Scenarios that together take every transition that can be reached, and what is known of the rest. */
export async function findAllPaths(options: PathOptions = {}): Promise<Path[]> {
  return toolsWith(options).paths(null, options.limit);
}

/**
 * Forces each guard true and then false, and says which scenario notices. Rejects if a scenario fails with no
 * guard forced.
 */
export async function testMutants(
  scenarios: readonly string[],
  options: MachineOptions = {},
): Promise<MutantResult[]> {
  const tools = toolsWith(options);
  const passed: TestedScenario[] = [];
  for (const text of scenarios) {
    requireText(text, 'The scenario');
    const result = await tools.test(text);
    const { problem } = result;
    if (problem) throw new Error(`Scenario ${passed.length + 1}, line ${problem.line}: ${problem.message}`);
    passed.push(result);
  }
  return tryMutants(tools, passed);
}

/**
 * Tries every run of a machine against the text of a `.claims` file. Rejects if a claim is malformed or
 * throws.
 *
 * @example
 * (await checkMachine("never matches('heat.on') && matches('door.open')", { machine: oven })).verdict; // 'holds'
 */
export async function checkMachine(claims: string, options: CheckOptions = {}): Promise<CheckResult> {
  const { machine = hangmanMachine, like, limit } = options;
  requireText(claims, 'The claims');
  if (limit !== undefined && !(limit >= 1)) throw new TypeError('limit must be a number from 1 up.');
  if (like !== undefined && (isHangman(like, 'like') || isHangman(machine)))
    throw new TypeError("like compares machines that take events, which Hangman's does not.");
  const read = readClaims([{ name: 'claims', text: claims }]);
  const result = await check(underTestFor({ machine }), read, { limit });
  return like ? withComparison(result, { machine }, { machine: like }, read, { limit }) : result;
}
