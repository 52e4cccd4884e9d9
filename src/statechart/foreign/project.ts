import type { AnyStateMachine } from 'xstate';
import { chartOf } from '../chart.js';
import { messageOf } from '../plain.js';
import { compile, SourceError } from './compile.js';
import { type Host, machineFrom } from './modules.js';
import { slipsIn } from './slips.js';

export interface SourceFile {
  readonly text: string;
  /** The files that it imports, by what it calls them. */
  readonly imports: Readonly<Record<string, string>>;
}

/** A user's machine as plain data, which a command reads from disk and a page edits. */
export interface Project {
  /** By path. The first is the entry. */
  readonly files: Readonly<Record<string, SourceFile>>;
  readonly exportName?: string | undefined;
}

export interface LoadedProject {
  readonly machine: AnyStateMachine;
  /** What its author should know, a sentence each. */
  readonly notes: readonly string[];
}

const VERSION_4 = /xstate\.(Machine|actions|send|choose|spawn)\b/;

/** Where in a user's files an error was thrown, as far as its stack tells. */
export function throwSiteOf(error: unknown, paths: readonly string[]): { path?: string; line?: number } {
  const names = paths.map((path) => path.replace(/[^\w/]/g, '\\$&'));
  const frame = new RegExp(`(?:^|at |[(@])(${names.join('|')}):(\\d+)`, 'm');
  const [, path, line] = frame.exec(Object(error).stack ?? '') ?? [];
  return path ? { path, line: Number(line) } : {};
}

export const textOf = ({ files }: Project): string =>
  Object.values(files)
    .map(({ text }) => text)
    .join('\n');

/** Runs the files. What they throw becomes a `SourceError`. */
export async function loadProject({ files, exportName }: Project, host: Host): Promise<LoadedProject> {
  const paths = Object.keys(files);
  const [entry = ''] = paths;
  const codes = new Map(paths.map((path) => [path, compile(path, files[path]?.text ?? '', path === entry)]));
  try {
    const modules = [...codes].map(([path, code]) => [
      path,
      { imports: files[path]?.imports, run: host.evaluate(code, path) },
    ]);
    const machine = await machineFrom(Object.fromEntries(modules), host, exportName);
    // XState finds some mistakes only when a state is first looked at.
    chartOf(machine);
    return { machine, notes: slipsIn(machine, !/\.json$/i.test(entry)) };
  } catch (error) {
    const { path = entry, line } = throwSiteOf(error, paths);
    const message = messageOf(error).replaceAll('\n', ' ');
    const isOld = error instanceof TypeError && VERSION_4.test(codes.get(path) ?? '');
    throw new SourceError(path, line, isOld ? 'It is written for XState 4. Move it to XState 5.' : message);
  }
}
