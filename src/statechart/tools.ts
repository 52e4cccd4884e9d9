import type { AnyStateMachine } from 'xstate';
import { type Scxml, toScxml } from './draw/export/scxml.js';
import { type Chart, chartOf } from './model/chart.js';
import type { MachineUnderTest } from './scenario/machine-under-test.js';
import { type Mutant, mutantsOf, mutated } from './scenario/mutants.js';
import { type TestedScenario, type TestSetup, testScenario } from './scenario/test.js';
import { type Path, PathFinder, type PathSetup } from './search/paths.js';

/** What the commands can do with a machine. Only plain data passes, so it may run on another thread. */
export interface Tools {
  chart(): Promise<Chart>;
  scxml(): Promise<Scxml>;
  test(text: string, updatesBlocks?: boolean): Promise<TestedScenario>;
  mutants(): Promise<Mutant[]>;
  /** Runs a scenario on the mutant at that index in `mutants`. */
  passesWith(mutant: number, text: string): Promise<boolean>;
  /** Finds a path to the target, or with a null target paths through every transition. */
  paths(target: string | null, limit?: number): Promise<Path[]>;
}

type Hooks = Pick<TestSetup, 'onLine' | 'throwSiteOf'> & Pick<PathSetup, 'onRun'>;

export function toolsFor(underTest: MachineUnderTest, hooks: Hooks = {}): Tools {
  const { onLine, onRun, throwSiteOf } = hooks;
  let latest: { index: number; machine: AnyStateMachine } | undefined;
  return {
    chart: async () => chartOf(underTest.machine),
    scxml: async () => toScxml(underTest.machine),
    test: (text, updatesBlocks) => testScenario(underTest, text, { updatesBlocks, onLine, throwSiteOf }),
    mutants: async () => mutantsOf(underTest.machine),
    passesWith: async (index, text) => {
      if (latest?.index !== index) latest = { index, machine: mutated(underTest.machine, index) };
      const { status } = await testScenario({ ...underTest, machine: latest.machine }, text, { onLine });
      return status === 'passed';
    },
    paths: async (target, limit) => {
      const finder = new PathFinder(underTest, { limit, onRun });
      return target === null ? finder.findAll() : [await finder.find(target)];
    },
  };
}
