import { basename, join, parse } from 'node:path';
import fs from 'fs-extra';
import type { Project } from '../../load/project.js';
import { textAt } from '../../node/files/encoding.js';
import { packageFile } from '../../node/files/package-files.js';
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

const claimsFilesIn = (folder: string): string[] =>
  fs.readdirSync(folder || '.').flatMap((file) => (/^[^.].*\.claims$/.test(file) ? join(folder, file) : []));

/** The claims of `door.ts` are in `door.claims`. A `machine.ts` has a folder to itself, and so takes any claims there. */
export function machineInfoOf(machine: string): MachineInfo {
  const { dir, name } = parse(machineFileOf(machine).path);
  const own = join(dir, `${name}.claims`);
  const [only, second] = name === 'machine' ? claimsFilesIn(dir) : [];
  return { name: exampleFolder(machine) ? machine : name, claimsFile: only && !second ? only : own };
}

export async function machineSourceOf(
  { name, claimsFile }: MachineInfo,
  project: Project,
): Promise<MachineSource> {
  const claims = fs.existsSync(claimsFile) ? await textAt(claimsFile) : NO_CLAIMS;
  return { ...project, name, claims, claimsName: basename(claimsFile) };
}

export function exampleSources(): Promise<MachineSource[]> {
  const names = new Set([...EXAMPLES, ...fs.readdirSync(packageFile('example-machines'))]);
  const machineSources = [...names].map(async (name) => {
    const path = packageFile(`example-machines/${name}/machine.ts`);
    return machineSourceOf({ ...machineInfoOf(path), name }, forPage(await readProject(path)));
  });
  return Promise.all(machineSources);
}
