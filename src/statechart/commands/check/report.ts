import { type CheckResult, type Finding, PROVED } from '../../check/result.js';
import { conclusionsOf, sentence, snapshotsText, suggestionsHeading, titleOf } from '../../check/wording.js';
import { secondsText } from '../../duration.js';
import { commandName } from '../../node/output.js';
import { columnWidth, padded } from '../../text.js';

const VERDICT_WIDTH = 9;

const indented = (line: string): string => ' '.repeat(VERDICT_WIDTH) + line;

/** Lists each input beside the states that it led to. A loop has a heading, and a missed deadline has the times. */
function runLines({ steps, loop }: Finding): string[] {
  const rows = steps.flatMap(({ lines, states, children = {}, time }, at) => {
    const inputs = at === 0 ? [...lines, '(start)'] : lines;
    const inner = Object.entries(children).map(([name, active]) => `  [${name}: ${active.join(', ')}]`);
    const after = states ? states.join(', ') + inner.join('') : '(crash)';
    const clock = time === undefined ? '' : `at ${secondsText(time)}  `;
    return inputs.map((input, row) => ({
      heading: at === loop && row === 0 ? ['Then, again and again:'] : [],
      input,
      ...(row === inputs.length - 1 ? { clock, after } : { clock: '', after: '' }),
    }));
  });
  const width = columnWidth(rows.map(({ input }) => input));
  const clockWidth = columnWidth(rows.map(({ clock }) => clock));
  return rows.flatMap(({ heading, input, clock, after }) => [
    ...heading,
    `  ${padded(input, width)}  ${padded(clock, clockWidth)}${after}`.trimEnd(),
  ]);
}

/** A reason that applies to the whole search is printed once at the end, and a run only with its first finding. */
function findingLines(found: Finding, { findings, reason: sharedReason }: CheckResult): string[] {
  const { kind, verdict, reason, steps } = found;
  const head = padded(verdict, VERDICT_WIDTH) + titleOf(found);
  if (kind === 'claim' && steps.length === 0 && (reason === PROVED || reason === sharedReason)) return [head];
  const run = runLines(found);
  const first = findings.find((other) => runLines(other).join() === run.join()) ?? found;
  const shown =
    first === found || run.length === 0 ? run : [`The run is the same as for "${titleOf(first)}".`];
  return [head, ...[sentence(reason), ...shown].map(indented), ''];
}

/** The report on one machine. `folder` is where its runs are written, if anywhere. */
export function reportOn(result: CheckResult, title: string, folder: string | undefined): string[] {
  const { path, findings, verdict, snapshots, suggestions } = result;
  const body = findings.flatMap((found) => findingLines(found, result));
  const page = `${commandName()} chart${path === null ? '' : ` --machine ${path}`} -o page.html`;
  const hasRun = findings.some((found) => found.verdict !== 'holds' && found.scenario);
  return [
    ...body,
    ...(body.at(-1) ? [''] : []),
    `${title}: ${verdict}, after ${snapshotsText(snapshots)}.`,
    ...conclusionsOf(result),
    ...(hasRun
      ? [
          '',
          `To step through a run, ${folder === undefined ? 'add -o runs, then ' : ''}write the page with: ${page}`,
          `There, press Open and choose a file in ${folder ?? 'runs'}.`,
        ]
      : []),
    ...(suggestions.length > 0 ? ['', suggestionsHeading(suggestions), '', ...suggestions] : []),
  ];
}
