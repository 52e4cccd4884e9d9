import type { AnyStateNode } from 'xstate';
import { hangmanMachine, type Machine } from '../../machines/hangman.js';
import { branchesOf } from '../../statechart/model/structure.js';
import type { MachineUnderTest } from '../../statechart/scenario/machine-under-test.js';
import { HangmanStateSpace } from '../search/state-space.js';
import { checksOf } from './checks.js';
import { HangmanRun } from './run.js';

/** Whether the machine leaves this state without input: the state is busy, or has an unguarded `always`. */
export function isTransient(node: AnyStateNode): boolean {
  return node.tags.length > 0 || branchesOf(node, null).some(({ guard }) => !guard);
}

/** Hangman, as the tools of `statechart` see it. */
export function hangmanUnderTest(machine: Machine = hangmanMachine): MachineUnderTest {
  return {
    machine,
    createRun: (one) => new HangmanRun(one as Machine),
    stateSpace: (setup) => new HangmanStateSpace(machine, setup),
    // A path may drop only these lines. Without any other, its stubs could describe an impossible run.
    isSetup: (line) => /^(options --(rules|lives|timer)|start) /.test(line),
    isTransient,
    checksOf,
  };
}
