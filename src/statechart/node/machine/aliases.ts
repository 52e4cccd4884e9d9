import { dirname, join } from 'node:path';
import fs from 'fs-extra';
import {
  createFilesMatcher,
  createPathsMatcher,
  type FileMatcher,
  type PathsMatcher,
  parseTsconfig,
  type TsConfigResult,
} from 'get-tsconfig';
import { parse } from 'jsonc-parser';
import { resolve } from './user-paths.js';

export const isFile = (path: string): boolean => {
  try {
    return fs.statSync(path).isFile();
  } catch {
    return false;
  }
};

type OnRead = (path: string) => void;

const jsonAt = (path: string): Record<string, unknown> => Object(parse(fs.readFileSync(path, 'utf8')));

function nearest(folder: string, names: readonly string[]): string | undefined {
  const found = names.map((name) => join(folder, name)).find(isFile);
  return found ?? (dirname(folder) === folder ? undefined : nearest(dirname(folder), names));
}

/** Reads a tsconfig with those that it extends. A missing base, as in an absent package, is empty. */
function configAt(path: string, onRead: OnRead): TsConfigResult {
  // The library caches the files that it reads in this map, so changing an entry changes what it sees.
  const files = new Map<string, string>();
  for (;;) {
    try {
      const config = parseTsconfig(path, files);
      for (const key of files.keys()) {
        const [, read] = /^readFileSync:(.*):utf8$/.exec(key) ?? [];
        if (read) onRead(read);
      }
      return { path, config };
    } catch (error) {
      const [, base] = /^File '(.*)' not found/.exec(Object(error).message) ?? [];
      const naming = [...files].filter(
        ([key, text]) =>
          key.startsWith('readFileSync:') && [Object(parse(text)).extends].flat().includes(base),
      );
      if (base === undefined || naming.length === 0) return { path, config: {} };
      for (const [key, text] of naming) {
        const json = parse(text);
        files.set(
          key,
          JSON.stringify({ ...json, extends: [json.extends].flat().filter((one) => one !== base) }),
        );
      }
    }
  }
}

interface Config {
  readonly covers: FileMatcher;
  readonly pathsFor: PathsMatcher | null;
}

/** A config, and those that it refers to, as in Vite's template. */
function familyOf(path: string, onRead: OnRead): Config[] {
  const own = configAt(path, onRead);
  const references = (own.config.references ?? []).flatMap((reference) => {
    const target = resolve(dirname(path), reference.path);
    return [target, join(target, 'tsconfig.json')].find(isFile) ?? [];
  });
  return [own, ...references.map((one) => configAt(one, onRead))].map((config) => ({
    covers: createFilesMatcher(config),
    pathsFor: createPathsMatcher(config),
  }));
}

const targetsIn = (entry: unknown): string[] =>
  typeof entry === 'string' ? [entry] : Object.values(Object(entry)).flatMap(targetsIn);

/** Resolves a name through the `imports` of a package.json. Conditions are tried in their order. */
function subpathsFor(name: string, manifest: string | undefined): string[] {
  if (!manifest) return [];
  const entries = Object.entries(Object(jsonAt(manifest).imports));
  return entries
    .sort(([a], [b]) => b.split('*', 1).join().length - a.split('*', 1).join().length)
    .flatMap(([pattern, entry]) => {
      const [start = '', end] = pattern.split('*');
      if (end === undefined ? name !== start : !name.startsWith(start) || !name.endsWith(end)) return [];
      const rest = name.slice(start.length, name.length - (end?.length ?? 0));
      return targetsIn(entry).map((target) => resolve(dirname(manifest), target.split('*').join(rest)));
    });
}

/** Resolves the import aliases that a tsconfig.json, jsconfig.json or package.json declares. */
export class Aliases {
  readonly #families = new Map<string, Config[]>();
  readonly #onRead: OnRead;

  constructor(onRead: OnRead = () => {}) {
    this.#onRead = onRead;
  }

  /** The paths that a name may mean in a file, the likeliest first. */
  pathsFor(name: string, importer: string): string[] {
    const file = resolve(importer);
    const manifest = name.startsWith('#') ? nearest(dirname(file), ['package.json']) : undefined;
    if (manifest) this.#onRead(manifest);
    return [...this.#configured(name, file), ...subpathsFor(name, manifest)];
  }

  #configured(name: string, file: string): string[] {
    const path = nearest(dirname(file), ['tsconfig.json', 'jsconfig.json']);
    if (!path) return [];
    try {
      const family = this.#families.get(path) ?? familyOf(path, this.#onRead);
      this.#families.set(path, family);
      const owners = family.length > 1 ? family.filter(({ covers }) => covers(file)) : [];
      return [...new Set([...owners, ...family])].flatMap(({ pathsFor }) => pathsFor?.(name) ?? []);
    } catch {
      // TypeScript would refuse this config. The note on the import says that no alias fits.
      return [];
    }
  }
}
