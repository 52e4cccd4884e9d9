import type { CheckResult, Finding } from '../../check/result.js';
import { conclusionsOf, sentence, snapshotsText, titleOf } from '../../check/wording.js';
import { commandName } from '../../node/output.js';
import type { RunStep } from '../../search/replay.js';
import { columnWidth, padded } from '../../text.js';

const VERDICT_WIDTH = 9;

const indented = (line: string): string => ' '.repeat(VERDICT_WIDTH) + line;

/** Lists each input beside the states that it led to. */
function runLines(steps: readonly RunStep[]): string[] {
  const rows = steps.flatMap(({ lines, states }, at) => {
    const inputs = at === 0 ? [...lines, '(start)'] : lines;
    const after = states ? states.join(', ') : '(crash)';
    return inputs.map((input, row) => ({ input, after: row === inputs.length - 1 ? after : '' }));
  });
  const width = columnWidth(rows.map(({ input }) => input));
  return rows.map(({ input, after }) => `  ${padded(input, width)}  ${after}`.trimEnd());
}

/** A reason that applies to the whole search is left out here, and printed once at the end. */
function findingLines(found: Finding, sharedReason: string | null): string[] {
  const { verdict, reason, steps } = found;
  const head = padded(verdict, VERDICT_WIDTH) + titleOf(found);
  if (verdict === 'holds' || (found.kind === 'claim' && reason === sharedReason)) return [head];
  return [head, ...[sentence(reason), ...runLines(steps)].map(indented), ''];
}

/** The report on one machine. `folder` is where its runs are written, if anywhere. */
export function reportOn(result: CheckResult, title: string, folder: string | undefined): string[] {
  const { path, findings, verdict, snapshots, reason } = result;
  const body = findings.flatMap((found) => findingLines(found, reason));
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
  ];
}
