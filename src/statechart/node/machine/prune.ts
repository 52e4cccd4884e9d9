import { LEFT_OUT, type Project, type SourceFile } from '../../load/files.js';
import { ALL, type Outline, outlineOf } from './imports.js';

/** Removes the files that the machine does not need. `run` lists the candidates, the entry first. */
export function pruneProject(
  { files, exportName }: Project,
  run: readonly string[],
  onFile?: () => void,
): Project {
  const outlines = new Map<string, Outline>();
  const outline = (path: string): Outline => {
    onFile?.();
    const known = outlines.get(path) ?? outlineOf(path, files[path]?.text ?? '');
    outlines.set(path, known);
    return known;
  };
  const mayExport = (path: string, name: string): boolean =>
    name === ALL || [ALL, name].some((one) => outline(path).exports.has(one));

  const kept = new Set<string>();
  const asked = new Set<string>();
  const need = (path: string, name: string): void => {
    if (!run.includes(path) || asked.has(`${name} ${path}`)) return;
    asked.add(`${name} ${path}`);
    kept.add(path);
    for (const [written, { reads, handsOn }] of outline(path).imports) {
      const file = files[path]?.imports[written] ?? LEFT_OUT;
      for (const read of reads) need(file, read);
      for (const [outer, inner] of handsOn) {
        if (name === ALL || name === outer) need(file, inner);
        else if (outer === ALL && mayExport(file, name)) need(file, name);
      }
    }
  };
  need(run[0] ?? '', ALL);

  const pruned = [...kept].map((path) => {
    const { text, imports } = files[path] as SourceFile;
    const listed = Object.entries(imports).map(([name, file]) => [name, kept.has(file) ? file : LEFT_OUT]);
    return [path, { text, imports: Object.fromEntries(listed) }];
  });
  return { files: Object.fromEntries(pruned), exportName };
}
