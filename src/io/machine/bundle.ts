import { basename } from 'node:path';
import type { SourceFile } from './sources.js';

/** The files as one JavaScript expression, for a page. It names no folder above them. */
export function bundleOf(sources: Readonly<Record<string, SourceFile>>, exportName?: string): string {
  const paths = Object.keys(sources);
  const nameOf = (path: string): string => `${paths.indexOf(path)} ${basename(path)}`;
  const modules = Object.entries(sources).map(([path, { code, imports }]) => {
    const named = Object.fromEntries(Object.entries(imports).map(([name, file]) => [name, nameOf(file)]));
    return `${JSON.stringify(nameOf(path))}: {imports: ${JSON.stringify(named)}, run: ${code}}`;
  });
  const texts = Object.values(sources).map(({ text }) => text);
  return `{...${JSON.stringify({ exportName, texts })}, modules: {${modules.join(',\n')}}}`;
}
