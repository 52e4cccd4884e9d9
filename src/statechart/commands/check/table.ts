import { type CheckResult, type Finding, hasRemark } from '../../check/result.js';
import { assumedIn, sentence, titleOf } from '../../check/wording.js';
import { padded, printable, widthOf } from '../../text.js';

const MARKS = { holds: 'ok', fails: 'FAIL', unknown: '?' };

const hasColumn = ({ kind }: Finding): boolean => kind === 'claim' || kind === 'like';

const isSoundComparison = ({ kind, verdict }: Finding): boolean => kind === 'like' && verdict === 'holds';

/** Describes what has no column: a crash, a dead end, a file that did not load, an empty proof or an incomplete search. */
function remarkOn({ findings, reason }: CheckResult): string {
  const remarks = findings
    .filter((found) => !hasColumn(found) || hasRemark(found))
    .map(({ kind, line, reason: cause }) => `${line ? `line ${line}` : kind}: ${cause}`);
  return remarks.join('; ') || (reason ?? '');
}

/** A table with a row for each machine, and a column for each claim or comparison. */
export function tableOf(results: readonly CheckResult[]): string[] {
  const titles = [...new Set(results.flatMap(({ findings }) => findings.filter(hasColumn).map(titleOf)))];
  const rows = [
    ['Machine', 'Verdict', ...titles.map((_, at) => String(at + 1)), 'Also'],
    ...results.map((result) => [
      printable(result.path ?? ''),
      result.verdict,
      ...titles.map(
        (title) => MARKS[result.findings.find((found) => titleOf(found) === title)?.verdict ?? 'unknown'],
      ),
      remarkOn(result),
    ]),
  ];
  const widthAt = (column: number): number => Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
  const widths = rows[0]?.map((_, column) => widthAt(column)) ?? [];
  return [
    ...rows.map((row) =>
      row
        .map((cell, column) => padded(cell, widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    ),
    '',
    ...titles.map((title, at) => `${at + 1}  ${title}`),
    ...new Set(
      results.flatMap(({ findings }) =>
        findings.filter(isSoundComparison).map(({ reason }) => sentence(reason)),
      ),
    ),
    assumedIn([...new Set(results.flatMap(({ assumptions }) => assumptions))]),
    'Check one machine by itself to see its runs.',
  ];
}
