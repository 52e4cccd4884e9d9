import { compile } from './compile.js';
import { ancestorsOf, isFunction, isShorthand, type Syntax, syntaxOf } from './missing/syntax.js';
import type { Project } from './modules.js';

const MAKES_ACTOR = /\.from(Promise|Callback|Observable|EventObservable|Transition)(\.call)?$/;
const IMPORT = /\bvar (_\w*) = await \$import\('([^']+)'\);(?: var ([\w$]+) = _interop)?/g;

/** The imports that only the bodies of a file's actors use. Those never run. */
function idleImportsOf(code: string): string[] {
  const all = syntaxOf(code);
  if (!all) return [];
  const textOf = (node: Syntax | undefined): string => code.slice(node?.from ?? 0, node?.to ?? 0);
  const isActorBody = (node: Syntax): boolean =>
    isFunction(node) &&
    node.parent?.name === 'ArgList' &&
    MAKES_ACTOR.test(textOf(node.parent.parent?.children[0]));
  const isUse = (node: Syntax): boolean =>
    (node.name === 'VariableName' || isShorthand(node)) &&
    !code.slice(0, node.from).endsWith('RequireDefault(') &&
    !code.slice(0, node.from).endsWith('RequireWildcard(') &&
    !ancestorsOf(node).some(isActorBody);
  const used = new Set(all.filter(isUse).map(textOf));
  return [...code.matchAll(IMPORT)].flatMap(([, name = '', path = '', other = '']) =>
    used.has(name) || used.has(other) ? [] : path,
  );
}

/** The project less the files that the machine can do without. `run` has those that loading it ran. */
export function neededOf({ files, exportName }: Project, run: readonly string[]): Project {
  const kept: Record<string, Project['files'][string]> = {};
  const paths = new Set(Object.keys(files).slice(0, 1));
  for (const path of paths) {
    const { text = '', imports = {} } = files[path] ?? {};
    const idle = Object.keys(imports).length > 0 ? idleImportsOf(compile(path, text, false)) : [];
    const needed = Object.entries(imports).filter(
      ([name, file]) => run.includes(file) && !idle.includes(name),
    );
    kept[path] = { text, imports: Object.fromEntries(needed) };
    for (const [, file] of needed) paths.add(file);
  }
  return { files: kept, exportName };
}
