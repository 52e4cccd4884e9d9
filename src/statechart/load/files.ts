/** Takes the place of an imported path when the file exists, but the machine does not need it. */
export const LEFT_OUT = '';

export interface SourceFile {
  readonly text: string;
  /** The paths of the files that it imports, by import specifier. */
  readonly imports: Readonly<Record<string, string>>;
}

/** A user's machine as plain data, which a command reads from disk and a page edits. */
export interface Project {
  /** The files by path. The first is the entry. */
  readonly files: Readonly<Record<string, SourceFile>>;
  readonly exportName?: string | undefined;
}

export const isXState = (name: string): boolean => /^xstate(\/(actions|actors|guards))?$/.test(name);

export const isJson = (path: string): boolean => /\.json$/i.test(path);

/** The paths that TypeScript and bundlers try for an import: `./x.js` may be `x.ts`, and `./x` any ending. */
export function spellingsOf(path: string): string[] {
  const endings = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.mts', '.cjs', '.json', '.d.ts'];
  return [
    path,
    ...endings.map((ending) => path + ending),
    ...['.$1ts', '.tsx'].map((ending) => path.replace(/\.([cm]?)jsx?$/, ending)),
    ...endings.map((ending) => `${path.replace(/\/$/, '')}/index${ending}`),
  ];
}

/** Resolves an import. An edit in the page may have added one that `imports` does not list. */
export function importedFile({ files }: Project, name: string, importer: string): string | undefined {
  const listed = files[importer]?.imports ?? {};
  if (Object.hasOwn(listed, name)) return listed[name];
  if (!name.startsWith('.')) return undefined;
  const steps: string[] = [];
  for (const step of `${importer}/../${name}`.split('/'))
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  return spellingsOf(steps.join('/')).find((path) => Object.hasOwn(files, path));
}
