import { join, parse } from 'node:path';
import fs from 'fs-extra';
import type { Project } from '../../load/project.js';
import { decode } from '../../node/files/encoding.js';
import { packageFile } from '../../node/files/package-files.js';
import { readBytes } from '../../node/files/read-bytes.js';
import { forPage, readProject } from '../../node/machine/sources.js';
import type { MachineSource } from '../../page-contents.js';
import { exampleFolder, machineFileOf } from '../open.js';

/** A machine's name in a page, and the path of its claims file, which need not exist. */
export interface MachineInfo {
  readonly name: string;
  readonly claimsFile: string;
}

/** The example machines, in the order in which the lesson uses them. */
const EXAMPLES = ['hierarchy', 'guards', 'regions', 'history', 'timers', 'invoke', 'railway', 'lock'];

const NO_CLAIMS = `# Write a claim on each line: always, never, reachable, recoverable or eventually,
# and then JavaScript over matches('a.state'), hasTag('a tag'), context and status.
`;

export const textAt = async (path: string): Promise<string> => (await decode(await readBytes(path))).text;

/** A machine that ships with the package has one claims file in its folder. */
export function shippedMachineInfo(name: string, folder: string): MachineInfo {
  return {
    name,
    claimsFile: join(folder, fs.readdirSync(folder).find((file) => file.endsWith('.claims')) ?? ''),
  };
}

/** The claims of `door.ts` are in `door.claims`. */
export function machineInfoOf(machine: string): MachineInfo {
  const folder = exampleFolder(machine);
  const { dir, name } = parse(machineFileOf(machine).path);
  return folder ? shippedMachineInfo(machine, folder) : { name, claimsFile: join(dir, `${name}.claims`) };
}

export async function machineSourceOf(
  { name, claimsFile }: MachineInfo,
  project: Project,
): Promise<MachineSource> {
  return { ...project, name, claims: fs.existsSync(claimsFile) ? await textAt(claimsFile) : NO_CLAIMS };
}

export function exampleSources(): Promise<MachineSource[]> {
  const names = new Set([...EXAMPLES, ...fs.readdirSync(packageFile('example-machines'))]);
  const machineSources = [...names].map(async (name) => {
    const folder = packageFile(`example-machines/${name}`);
    return machineSourceOf(
      shippedMachineInfo(name, folder),
      forPage(await readProject(join(folder, 'machine.ts'))),
    );
  });
  return Promise.all(machineSources);
}
