import { escapeMarkup } from '../../draw/markup.js';
import { commandName, toJson } from '../../node/output.js';
import { count, printable } from '../../text.js';
import {
  type Case,
  casesOf,
  coverageLines,
  fileCase,
  isTooLow,
  mutantCase,
  type TestResults,
} from './results.js';

const tally = (cases: readonly Case[], status: Case['status']): number =>
  cases.filter((one) => one.status === status).length;

function text({ files, coverage, mutants }: TestResults, listsCoverage: boolean): string[] {
  const cases = files.map(fileCase);
  const changes = (mutants ?? []).map(mutantCase);
  const malformed = tally(cases, 'malformed');
  return [
    ...cases.flatMap(({ name, status, lines, warnings = [] }) => [
      ...(status === 'passed' ? [`ok ${name}`] : lines),
      ...warnings,
    ]),
    `${tally(cases, 'passed')} passed, ${tally(cases, 'failed')} failed${malformed ? `, ${malformed} malformed` : ''}`,
    ...(listsCoverage ? coverageLines(coverage) : []),
    ...changes.flatMap(({ lines }) => lines),
    ...(mutants
      ? [`Mutants: ${tally(changes, 'passed')} of ${count(changes.length, 'change')} noticed`]
      : []),
  ];
}

function tap(results: TestResults): string[] {
  const cases = casesOf(results);
  const point = ({ name, status, lines, place, warnings = [] }: Case, at: number): string[] => {
    // In TAP, a bare # would start an instruction such as "# SKIP".
    const title = `ok ${at + 1} - ${name.replace(/[\\#]/g, '\\$&')}`;
    const comments = warnings.map((warning) => `# ${warning}`);
    if (status === 'passed') return [title, ...comments];
    return [
      `not ${title}`,
      '  ---',
      `  message: ${JSON.stringify(lines.map(printable).join('\n'))}`,
      ...(place ? [`  file: ${JSON.stringify(place.file)}`, `  line: ${place.line}`] : []),
      '  ...',
      ...comments,
    ];
  };
  return ['TAP version 13', `1..${cases.length}`, ...cases.flatMap(point)];
}

function junit(results: TestResults): string[] {
  const cases = casesOf(results);
  const xml = (line: string): string => escapeMarkup(printable(line));
  const testCase = ({ name, status, lines, place, warnings = [] }: Case): string[] => {
    const where = place ? ` file="${xml(place.file)}" line="${place.line}"` : '';
    const open = `    <testcase classname="${commandName()}" name="${xml(name)}"${where}`;
    const tag = status === 'failed' ? 'failure' : 'error';
    const inner = [
      ...(status === 'passed'
        ? []
        : [`      <${tag} message="${xml(lines[0] ?? '')}">`, ...lines.map(xml), `      </${tag}>`]),
      ...(warnings.length > 0 ? ['      <system-err>', ...warnings.map(xml), '      </system-err>'] : []),
    ];
    return inner.length > 0 ? [`${open}>`, ...inner, '    </testcase>'] : [`${open}/>`];
  };
  const totals = `tests="${cases.length}" failures="${tally(cases, 'failed')}" errors="${tally(cases, 'malformed')}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="${commandName()}" ${totals}>`,
    ...cases.flatMap(testCase),
    '  </testsuite>',
    '</testsuites>',
  ];
}

function json(results: TestResults): string[] {
  const { files, coverage, minimum, mutants } = results;
  const { total, missed, percent } = coverage;
  return [
    toJson({
      files: files.map(({ path, status, problem, warnings, transitions }) => ({
        path,
        status,
        problem,
        warnings,
        transitions,
      })),
      coverage: {
        total,
        taken: total - missed.length,
        percent,
        missed: missed.map(({ id }) => id),
        minimum,
        isTooLow: isTooLow(results),
      },
      mutants:
        mutants?.map(({ noticedBy, ...mutant }) => ({
          ...mutant,
          noticedBy: files[noticedBy ?? -1]?.path ?? null,
        })) ?? null,
    }),
  ];
}

/** Each reporter returns lines, which are made printable as they are written. */
export const REPORTERS = { text, tap, junit, json };
