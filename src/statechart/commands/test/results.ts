import { summaryOf } from '../../model/structure.js';
import type { Coverage } from '../../run/coverage.js';
import type { MutantResult } from '../../scenario/mutants.js';
import type { ScenarioResult, TestedScenario } from '../../scenario/test.js';
import { count } from '../../text.js';

export interface FileResult extends TestedScenario {
  readonly path: string;
}

/** Everything that a run of the command `test` found. */
export interface TestResults {
  readonly files: readonly FileResult[];
  readonly coverage: Coverage;
  readonly minimum: number | null;
  /** Null when mutants were not tried. */
  readonly mutants: readonly MutantResult[] | null;
}

/** One thing that passes or fails: a file, the coverage or a mutant. */
export interface Case {
  readonly name: string;
  readonly status: ScenarioResult['status'];
  /** Why it did not pass. */
  readonly lines: readonly string[];
  readonly warnings?: readonly string[];
  readonly place?: { readonly file: string; readonly line: number };
}

export function fileCase({ path, status, problem, warnings }: FileResult): Case {
  const where = problem?.line ? `${path}:${problem.line}` : path;
  const lines = problem?.message.split('\n') ?? [];
  return {
    name: path,
    status,
    lines:
      lines.length > 1 && status === 'failed'
        ? [`${where}: a check failed`, ...lines.map((line) => `  ${line}`)]
        : lines.slice(0, 1).map(() => `${where}: ${lines.join(' ')}`),
    warnings: warnings.map(({ line, message }) => `${path}:${line}: warning: ${message}`),
    place: { file: path, line: problem?.line || 1 },
  };
}

export function coverageLines({ total, missed, percent }: Coverage): string[] {
  const rows = missed.map((transition) => `  ${summaryOf(transition)}  (${transition.id})`);
  const head = `Coverage: ${total - missed.length} of ${count(total, 'transition')} (${percent}%)`;
  return rows.length ? [`${head}. Never taken:`, ...rows] : [head];
}

export const isTooLow = ({ coverage, minimum }: TestResults): boolean => coverage.percent < (minimum ?? 0);

export function mutantCase({ guard, verdict, transitions, noticedBy }: MutantResult): Case {
  const name = `${guard} forced ${verdict}`;
  return noticedBy === null
    ? { name, status: 'failed', lines: [`No scenario notices ${name}  (${transitions.join(', ')})`] }
    : { name, status: 'passed', lines: [] };
}

export function casesOf(results: TestResults): Case[] {
  const { files, coverage, minimum, mutants } = results;
  const covered: Case = {
    name: `coverage of at least ${minimum}%`,
    status: isTooLow(results) ? 'failed' : 'passed',
    lines: isTooLow(results) ? coverageLines(coverage) : [],
  };
  return [...files.map(fileCase), ...(minimum === null ? [] : [covered]), ...(mutants ?? []).map(mutantCase)];
}
