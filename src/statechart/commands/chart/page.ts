import fs from 'fs-extra';
import { askLine } from '../../node/ask-line.js';
import { forPage } from '../../node/machine/sources.js';
import type { ThreadTools } from '../../node/machine/thread.js';
import { canAsk, note } from '../../node/output.js';
import { pageOf } from '../../node/page-html.js';
import { MACHINE_PAGE, type WrittenPage } from '../../page-contents.js';
import { count } from '../../text.js';
import { machineInfoOf, machineSourceOf } from './machine-sources.js';

/** Asks first, since a page is meant for sharing and an import may hold more than the machine uses. */
async function askAbout(imports: readonly string[]): Promise<void> {
  note(
    `The page would hold all of ${count(imports.length, 'imported file')}, for anyone who gets it to read:`,
  );
  for (const path of imports) note(`  ${path}`);
  if (!canAsk()) throw new Error('Nothing was written. To allow that, give --with-imports.');
  const isAllowed = await askLine('Write the page? (y/N)', (line) => /^y(es)?$/i.test(line));
  if (!isAllowed) throw new Error('Nothing was written.');
}

export async function machinePage(
  machine: string,
  { project, notes }: Awaited<ReturnType<ThreadTools['project']>>,
  withImports = false,
): Promise<WrittenPage> {
  const paths = Object.keys(project.files);
  if (paths.length > 1 && !withImports) await askAbout(paths.slice(1));
  for (const line of notes) note(`In the page: ${line}`);
  const info = machineInfoOf(machine);
  const machineSource = await machineSourceOf(info, forPage(project));
  return {
    text: pageOf({
      kind: MACHINE_PAGE,
      title: machineSource.name,
      data: { machineSources: [machineSource] },
    }),
    holds: [...paths, ...[info.claimsFile].filter((path) => fs.existsSync(path))],
  };
}
