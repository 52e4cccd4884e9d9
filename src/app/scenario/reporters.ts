import { count, printable } from '../../game/text.js';
import type { Coverage } from '../../statechart/coverage.js';
import { escapeMarkup } from '../../statechart/draw/markup.js';
import { labelOf } from '../../statechart/structure.js';
import type { ScenarioResult } from './run.js';

export interface FileResult extends ScenarioResult {
  readonly file: string;
}

function problemLines({ file, status, problem }: FileResult): string[] {
  if (!problem) return [];
  const lines = problem.message.split('\n');
  const where = problem.line > 0 ? `${file}:${problem.line}` : file;
  const all =
    status === 'malformed'
      ? [`${where}: ${lines.join(' ')}`]
      : [`${where}: a check failed`, ...lines.map((line) => `  ${line}`)];
  return all.map(printable);
}

function tally(results: readonly FileResult[], status: FileResult['status']): number {
  return results.filter((result) => result.status === status).length;
}

function text(results: readonly FileResult[]): string[] {
  const malformed = tally(results, 'malformed');
  return [
    ...results.flatMap((result) => (result.problem ? problemLines(result) : `ok ${printable(result.file)}`)),
    `${tally(results, 'passed')} passed, ${tally(results, 'failed')} failed${malformed ? `, ${malformed} malformed` : ''}`,
  ];
}

function tap(results: readonly FileResult[]): string[] {
  const point = (result: FileResult, at: number): string[] => {
    // A bare # would start a directive, such as "# SKIP".
    const title = `ok ${at + 1} - ${printable(result.file).replace(/[\\#]/g, '\\$&')}`;
    if (!result.problem) return [title];
    return [
      `not ${title}`,
      '  ---',
      `  message: ${JSON.stringify(problemLines(result).join('\n'))}`,
      `  line: ${result.problem.line}`,
      '  ...',
    ];
  };
  return ['TAP version 13', `1..${results.length}`, ...results.flatMap(point)];
}

function junit(results: readonly FileResult[]): string[] {
  const xml = (line: string): string =>
    escapeMarkup(printable(line).replace(/[\ufffe\uffff]|\p{Cs}/gu, '\ufffd'));
  const testCase = (result: FileResult): string[] => {
    const open = `    <testcase classname="hangman" name="${xml(result.file)}"`;
    if (!result.problem) return [`${open}/>`];
    const tag = result.status === 'failed' ? 'failure' : 'error';
    const lines = problemLines(result).map(xml);
    return [
      `${open}>`,
      `      <${tag} message="${lines[0]}">`,
      ...lines,
      `      </${tag}>`,
      '    </testcase>',
    ];
  };
  const totals = `tests="${results.length}" failures="${tally(results, 'failed')}" errors="${tally(results, 'malformed')}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="hangman" ${totals}>`,
    ...results.flatMap(testCase),
    '  </testsuite>',
    '</testsuites>',
  ];
}

export const REPORTERS = { text, tap, junit };

export function coverageLines({ total, missed, percent }: Coverage): string[] {
  const rows = missed.map(
    (transition) =>
      `  ${transition.source ?? 'anywhere'}: ${labelOf(transition)} -> ${transition.target ?? 'stays'}`,
  );
  const head = `Coverage: ${total - missed.length} of ${count(total, 'transition')} (${percent}%)`;
  return rows.length ? [`${head}. Never taken:`, ...rows] : [head];
}
