import { type Scxml, toScxml } from './draw/export/scxml.js';
import { type Chart, chartOf } from './model/chart.js';
import type { MachineUnderTest } from './scenario/machine-under-test.js';
import { MutableMachine, type MutantTools, mutantsOf } from './scenario/mutants.js';
import { type TestedScenario, type TestSetup, testScenario } from './scenario/test.js';
import { type Path, PathFinder, type PathSetup } from './search/paths.js';

/** What the commands can do with a machine. Only plain data passes, so it may run on another thread. */
export interface Tools extends MutantTools {
  chart(): Promise<Chart>;
  scxml(): Promise<Scxml>;
  test(text: string, updatesBlocks?: boolean): Promise<TestedScenario>;
  /** Finds a path to the target, or with a null target paths through every transition. */
  paths(target: string | null, limit?: number): Promise<Path[]>;
}

type Hooks = Pick<TestSetup, 'onLine' | 'throwSiteOf'> & Pick<PathSetup, 'onRun'>;

export function toolsFor(underTest: MachineUnderTest, hooks: Hooks = {}): Tools {
  const { onLine, onRun, throwSiteOf } = hooks;
  let mutable: MutableMachine | undefined;
  const runAs = async (
    mutant: number | undefined,
    text: string,
  ): Promise<{ passes: boolean; met: number[] }> => {
    // What an earlier run left in a module's variables would change the guards' verdicts.
    const machine = (await underTest.freshMachine?.()) ?? underTest.machine;
    if (mutable?.original !== machine) mutable = new MutableMachine(machine);
    mutable.mutant = mutant;
    mutable.differing.clear();
    const { status } = await testScenario({ ...underTest, machine: mutable.machine }, text, { onLine });
    return { passes: status === 'passed', met: [...mutable.differing] };
  };
  return {
    chart: async () => chartOf(underTest.machine),
    scxml: async () => toScxml(underTest.machine),
    test: (text, updatesBlocks) => testScenario(underTest, text, { updatesBlocks, onLine, throwSiteOf }),
    mutants: async () => mutantsOf(underTest.machine),
    mutantsMetIn: async (text) => (await runAs(undefined, text)).met,
    passesWith: async (mutant, text) => (await runAs(mutant, text)).passes,
    paths: async (target, limit) => {
      const finder = new PathFinder(underTest, { limit, onRun });
      return target === null ? finder.findAll() : [await finder.find(target)];
    },
  };
}
