import type { AnyStateNode } from 'xstate';
import { hangmanMachine, type Machine } from '../../machines/hangman.js';
import { branchesOf } from '../../statechart/model/structure.js';
import type { Subject } from '../../statechart/scenario/subject.js';
import { checksOf } from './checks.js';
import { HangmanSpace } from './space.js';
import { HangmanStage } from './stage.js';

/** Whether the machine leaves this state without input: it is busy, or has a sure `always`. */
export function movesOn(node: AnyStateNode): boolean {
  return node.tags.length > 0 || branchesOf(node, null).some(({ guard }) => !guard);
}

/** Hangman, as the tools of `statechart` see it. */
export function hangmanSubject(machine: Machine = hangmanMachine): Subject {
  return {
    machine,
    stage: (one) => new HangmanStage(one as Machine),
    space: (setup) => new HangmanSpace(machine, setup),
    // Without any other, the ports' lines would say what could not be.
    isSetup: (line) => /^(options --(rules|lives|timer)|start) /.test(line),
    movesOn,
    checksOf,
  };
}
