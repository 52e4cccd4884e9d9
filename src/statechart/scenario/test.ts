import { summaryOf, type Transition } from '../model/structure.js';
import { messageOf } from '../plain.js';
import { takenIn } from '../run/coverage.js';
import type { Difference, LineFault, MachineUnderTest } from './machine-under-test.js';
import type { NumberedInstruction } from './parse.js';
import { ScenarioRunner } from './runner.js';
import { linesOf, Malformed } from './syntax.js';

export interface ScenarioResult {
  readonly status: 'passed' | 'failed' | 'malformed';
  /** Null when it passed. A run stops at its first problem. */
  readonly problem: LineFault | null;
  /** The lines that had no effect. */
  readonly warnings: readonly LineFault[];
  /** The ids of the transitions taken. */
  readonly transitions: readonly string[];
}

export interface TestedScenario extends ScenarioResult {
  /** The scenario, with its blocks rewritten if that was asked for. */
  readonly text: string;
}

export interface TestSetup {
  readonly updatesBlocks?: boolean;
  /** Called before each line runs. */
  onLine?(line: number): void;
  /** Says where in the machine's code an error was thrown. */
  throwSiteOf?(error: unknown): string | undefined;
}

const RECENT_TRANSITIONS = 5;

function report({ expected, found }: Difference, recent: readonly Transition[], hint?: string): string {
  const block = (text: string): string =>
    text.includes('\n') ? text.replace(/^/gm, '\n  | ').replaceAll('\n\n', '\n') : ` ${text}`;
  const wanted = expected.split('\n');
  const shown = found.split('\n');
  const row = [...shown, ''].findIndex((line, at) => line !== wanted[at]) + 1;
  return [
    ...(wanted.length > 1 ? [`the screen differs from row ${row}`] : []),
    `expected:${block(expected)}`,
    `found:   ${block(found)}`,
    ...(hint ? [hint] : []),
    ...(recent.length > 0 ? ['last transitions:'] : []),
    ...recent.map((transition) => `  ${summaryOf(transition)}`),
  ]
    .join('\n')
    .replace(/(?<! ) +$/gm, '');
}

/** Replaces the `|` lines after the line at `index`, keeping its indentation and line ends. */
function rewriteBlock(lines: string[], index: number, length: number, block: string): void {
  const head = lines[index] ?? '';
  const [indent] = /^[ \t]*/.exec(length > 0 ? (lines[index + 1] ?? '') : head) ?? [];
  const [lineEnd = '\n'] = /\r\n|\r|\n/.exec(head + lines[0]) ?? [];
  const [lastEnd] = /[\r\n]*$/.exec(lines[index + length] ?? '') ?? [];
  const rows = block.split('\n').map((row) => `${indent}| ${row}`.trimEnd());
  // The old rows are emptied rather than removed, so that later lines keep their numbers.
  lines.fill('', index, index + length + 1);
  lines[index] = [head.replace(/[\r\n]+$/, ''), ...rows].join(lineEnd) + lastEnd;
}

/** Runs the text of a scenario. It reports a problem rather than throwing. */
export async function testScenario(
  underTest: MachineUnderTest,
  text: string,
  { updatesBlocks, onLine, throwSiteOf }: TestSetup = {},
): Promise<TestedScenario> {
  const lines = linesOf(text);
  const taken = new Set<string>();
  let recent: Transition[] = [];
  const run = new ScenarioRunner(underTest, underTest.createRun(underTest.machine), (turn) => {
    recent = [...recent, ...takenIn(turn)];
    for (const { id } of recent) taken.add(id);
    recent = recent.slice(-RECENT_TRANSITIONS);
  });

  const failureOf = async (instruction: NumberedInstruction): Promise<string | null> => {
    const difference = await run.perform(instruction);
    if (!difference) return null;
    const block = instruction.kind === 'check' ? instruction.block : undefined;
    if (block === undefined || !updatesBlocks) {
      const hint =
        block === 0 ? 'to fill it in, give --update' : run.turn && run.scenarioRun.hint?.(run.turn);
      return report(difference, recent, hint);
    }
    rewriteBlock(lines, instruction.line - 1, block, difference.found);
    return null;
  };
  const result = (status: ScenarioResult['status'], problem: LineFault | null): TestedScenario => ({
    status,
    problem,
    // The lines after a problem never ran, so they get no warning.
    warnings: run.scenarioRun
      .warnings()
      .filter(({ line }) => status !== 'malformed' && line <= (problem?.line ?? line)),
    transitions: [...taken],
    text: lines.join(''),
  });

  try {
    const instructions = run.parser.read(text);
    if (!instructions.some(({ kind }) => kind === 'check')) {
      const [state = 'NAME'] = Object.values(underTest.machine.states).flatMap((node) =>
        underTest.isTransient(node) ? [] : node.key,
      );
      throw new Malformed(lines.length, `It checks nothing. Add a line such as "state ${state}".`);
    }
    for (const instruction of instructions) {
      onLine?.(instruction.line);
      const message = await failureOf(instruction).catch((error: unknown) =>
        report(
          { expected: 'a machine that runs', found: messageOf(error).replaceAll('\n', ' ') },
          recent,
          throwSiteOf?.(error),
        ),
      );
      if (message !== null) return result('failed', { line: instruction.line, message });
    }
    return result('passed', null);
  } catch (error) {
    return result('malformed', {
      line: error instanceof Malformed ? error.line : 1,
      message: messageOf(error),
    });
  }
}
