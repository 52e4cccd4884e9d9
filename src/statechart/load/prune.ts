import { compile } from './compile.js';
import { ancestorsOf, isFunction, isShorthand, type Syntax, syntaxOf } from './missing/syntax.js';
import { LEFT_OUT, type Project, type SourceFile } from './modules.js';

const MAKES_ACTOR = /\.from(Promise|Callback|Observable|EventObservable|Transition)(\.call)?$/;
const IMPORT = /\bvar (_\w*) = await \$import\('([^']+)'\);(?: var ([\w$]+) = _interop)?/g;
const HELPER = /^_(interopRequire|createNamedExportFrom|createStarExport)/;
const ALL = '*';

/** What a file does with one of its imports. */
interface Import {
  /** The exports that the file reads. The bodies of its actors do not count, since they never run. */
  readonly reads: readonly string[];
  /** The imported name that the file re-exports as `name`, if any. */
  handsOn(name: string): string | undefined;
}

/** A file that does not parse counts as empty. Loading it will report the error. */
function codeOf(path: string, text: string): string {
  try {
    return compile(path, text, false);
  } catch {
    return '';
  }
}

const USED_WHOLE: Import = { reads: [ALL], handsOn: () => undefined };

/** A file's imports by specifier, without those that import only types. */
function importsOf(code: string): Map<string, Import> {
  const all = syntaxOf(code);
  const whole = [...code.matchAll(/(?:require|\$import)\(['"]([^'"]+)/g)].map(
    ([, path = '']): [string, Import] => [path, USED_WHOLE],
  );
  if (!all) return new Map(whole);
  const textOf = (node: Syntax | undefined): string => code.slice(node?.from ?? 0, node?.to ?? 0);
  const calleeOf = ({ parent }: Syntax): string =>
    parent?.name === 'ArgList' ? textOf(parent.parent?.children[0]) : '';
  const isActorBody = (node: Syntax): boolean => isFunction(node) && MAKES_ACTOR.test(calleeOf(node));
  const variables = all.filter((node) => node.name === 'VariableName' || isShorthand(node));
  const keyOf = ({ parent }: Syntax): string =>
    parent?.name === 'MemberExpression' && parent.children[2]?.name === 'PropertyName'
      ? textOf(parent.children[2])
      : ALL;
  const imports = [...code.matchAll(IMPORT)].map(([, variable = '', path = '', other]): [string, Import] => {
    const reads = variables
      .filter((node) => [variable, other].includes(textOf(node)))
      .filter((node) => !HELPER.test(calleeOf(node)) && !ancestorsOf(node).some(isActorBody))
      .map(keyOf);
    const named = [...code.matchAll(new RegExp(`ExportFrom\\(${variable}, '(.+?)', '(.+?)'`, 'g'))];
    const handsOn = (name: string): string | undefined => {
      if (code.includes(`StarExport(${variable})`)) return name;
      return name === ALL && named.length > 0 ? ALL : named.find(([, outer]) => outer === name)?.[2];
    };
    return [path, { reads, handsOn }];
  });
  return new Map([...whole, ...imports]);
}

/** Removes the files that the machine does not need. `run` lists the candidates, the entry first. */
export function pruneProject(
  { files, exportName }: Project,
  run: readonly string[],
  onFile?: () => void,
): Project {
  const kept = new Map<string, Map<string, Import>>();
  const asked = new Set<string>();
  const mayExport = (path: string, name: string): boolean =>
    [ALL, 'default'].includes(name) ||
    /export\s*\*|\.json$/.test(files[path]?.text + path) ||
    !!files[path]?.text.includes(name);

  const need = (path: string, name: string): void => {
    if (!run.includes(path) || asked.has(`${name} ${path}`)) return;
    asked.add(`${name} ${path}`);
    onFile?.();
    const { text, imports } = files[path] as SourceFile;
    const isNew = !kept.has(path);
    const uses = kept.get(path) ?? importsOf(Object.keys(imports).length > 0 ? codeOf(path, text) : '');
    kept.set(path, uses);
    for (const [written, file] of Object.entries(imports)) {
      const use = uses.get(written);
      if (!use) continue;
      for (const read of isNew ? use.reads : []) need(file, read);
      const handed = use.handsOn(name);
      if (handed && mayExport(file, handed)) need(file, handed);
    }
  };
  need(run[0] ?? '', ALL);

  const pruned = [...kept.keys()].map((path) => {
    const { text, imports } = files[path] as SourceFile;
    const listed = Object.entries(imports).map(([name, file]) => [name, kept.has(file) ? file : LEFT_OUT]);
    return [path, { text, imports: Object.fromEntries(listed) }];
  });
  return { files: Object.fromEntries(pruned), exportName };
}
