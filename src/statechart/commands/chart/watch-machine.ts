import { dirname, resolve } from 'node:path';
import fs from 'fs-extra';
import type { Project } from '../../load/project.js';
import { textAt } from '../../node/files/encoding.js';
import { forPage, readProject } from '../../node/machine/sources.js';
import { pageOf } from '../../node/page-html.js';
import { eventOf, servePage } from '../../node/page-server.js';
import type { MachineSource } from '../../page-contents.js';
import { MACHINE_PAGE } from '../../page-contents.js';
import { machineFileOf } from '../open.js';
import { machineInfoOf, machineSourceOf } from './machine-sources.js';

/** Polling the path also notices an editor that saves by renaming a new file over it. */
const POLLING = { interval: 200 };

/** Reads the same files again. A file that is missing, as in the middle of a save, keeps its old text. */
async function withFreshTexts({ files, exportName }: Project): Promise<Project> {
  const fresh = Object.entries(files).map(async ([path, file]) => [
    path,
    { ...file, text: await textAt(path).catch(() => file.text) },
  ]);
  return { files: Object.fromEntries(await Promise.all(fresh)), exportName };
}

/** Serves a machine's page, which is updated at each save until the command ends. Returns its address. */
export async function watchMachine(machine: string, port: number): Promise<string> {
  const { path, exportName } = machineFileOf(machine);
  let info = machineInfoOf(machine);
  let project: Project = { files: { [path]: { text: '', imports: {} } }, exportName };
  const read = async (): Promise<MachineSource> => {
    // Errors are left to the page, which compiles the files itself and shows each error at its line.
    project = await readProject(path, exportName).catch(() => withFreshTexts(project));
    if (fs.existsSync(path)) info = machineInfoOf(machine);
    return machineSourceOf(info, forPage(project));
  };
  let machineSource = await read();
  const server = await servePage(port, {
    page: () =>
      pageOf({
        kind: MACHINE_PAGE,
        title: info.name,
        data: { machineSources: [machineSource], isWatched: true },
        follows: resolve(path),
      }),
    past: () => eventOf(machineSource),
  });

  let reading = Promise.resolve();
  const onSave = (): void => {
    reading = reading.then(async () => {
      const before = JSON.stringify(machineSource);
      machineSource = await read().catch(() => machineSource);
      watchFiles();
      if (JSON.stringify(machineSource) !== before) server.send(eventOf(machineSource));
    });
  };
  const watched = new Set<string>();
  // Folders are watched too, to notice when a missing import is created.
  const watchFiles = (): void => {
    for (const file of [
      info.claimsFile,
      ...Object.keys(project.files).flatMap((one) => [one, dirname(one)]),
    ]) {
      if (!watched.has(file)) fs.watchFile(file, POLLING, onSave);
      watched.add(file);
    }
  };
  watchFiles();
  return server.address;
}
