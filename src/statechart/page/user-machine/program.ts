import { PAGE_HOST } from '../../load/modules.js';
import { openProject, type Project } from '../../load/project.js';
import { type CodeWrapper, withWrappedCode } from '../../run/wrapped-code.js';
import type { MachineUnderTest } from '../../scenario/machine-under-test.js';
import { wordFor } from '../../user-machine/lines.js';
import { UserMachineRun } from '../../user-machine/run.js';
import { machineUnderTest } from '../../user-machine/under-test.js';
import type { UserMachine } from '../../user-machine/user-machine.js';
import type { Program } from '../engine/program.js';
import { machineFrameOf, observeChild } from './frames.js';

/** Among the inputs that a search would guess, the one with the most fields that starts the machine. */
async function fullestInputOf(underTest: MachineUnderTest): Promise<string | undefined> {
  const starts = await underTest.stateSpace({ guesses: true }).starts();
  const inputs = starts.flatMap(({ lines, to }) => (to && lines ? lines.replace('input ', '').trim() : []));
  const fieldsIn = (json: string): number => json.split('":').length;
  return inputs.sort((a, b) => fieldsIn(b) - fieldsIn(a))[0];
}

/** Loads a user's machine for the page. */
export async function loadUserProgram(project: Project, wrapper?: CodeWrapper): Promise<Program> {
  const loaded = await openProject(project, PAGE_HOST);
  const machine = wrapper ? withWrappedCode(loaded.machine, wrapper) : loaded.machine;
  const underTest = machineUnderTest({ ...loaded, machine });
  // The page plays on with a stand-in for whatever is missing, and a saved run says so.
  const { missing = [] }: UserMachine = loaded;
  return {
    underTest,
    notes: loaded.notes,
    broken: loaded.broken,
    createRun: () => {
      const run = underTest.createRun(machine);
      if (run instanceof UserMachineRun) run.onChild = (child) => observeChild(child, wrapper);
      for (const name of missing) run.commands.stub?.(wordFor(name), 0, () => []);
      return run;
    },
    frameOf: machineFrameOf,
    meaningOf: (line) => (line.startsWith('input') ? `the ${line}` : null),
    wantedInput: () => fullestInputOf(underTest),
    scenarioOf: ({ playedSteps }) => {
      const checked = playedSteps.map(({ stepLines, turn }, at) => [
        ...stepLines,
        ...underTest.checksOf(turn, playedSteps[at - 1]?.turn),
      ]);
      checked[0]?.unshift(...missing.map((name) => `stub ${wordFor(name)}`));
      return `${checked.map((lines) => lines.join('\n')).join('\n\n')}\n`;
    },
  };
}
