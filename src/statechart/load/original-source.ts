import { noteSource } from '../model/names.js';
import { uninstrumented } from './missing/instrument.js';
import { standInOf } from './missing/stand-in.js';

export interface CompiledFile {
  readonly text: string;
  readonly code: string;
}

const IMPORT = /\bimport\s+(?!type\s+[{*])([\w$\s,{}*/]+?)\s*from\s*['"]([^'"]+)['"]/g;
const REQUIRE = /\bvar (_\w*) = await \$import\('([^']+)'\);(?: var (_\w*) = _interopRequireDefault)?/g;

/** Maps imported names in compiled code to their names in the source. A bare `_m` covers any `_m.name`. */
function localNames({ text, code }: CompiledFile): Map<string, string> {
  const names = new Map([['exports', '']]);
  const clauses = [...text.replace(/\/\*.*?\*\/|(?<=\s)\/\/[^\n]*/gs, '').matchAll(IMPORT)];
  for (const [, module = '', path, fallback] of code.matchAll(REQUIRE)) {
    names.set(module, '');
    for (const [, clause = ''] of clauses.filter(([, , from]) => from === path)) {
      const [, namespace] = /\*\s*as\s+([\w$]+)/.exec(clause) ?? [];
      const renamed = clause.replace(/^[\w$]+/, 'default as $&').matchAll(/([\w$]+)\s+as\s+([\w$]+)/g);
      for (const [, name, local = ''] of renamed)
        names.set(`${name === 'default' ? (fallback ?? namespace) : module}.${name}`, local);
    }
  }
  return names;
}

const REFERENCE = /(['"])(?:\\.|(?!\1)[^\\\n])*\1|(?<![\w$]|[^.]\.)([\w$]+)\.([\w$]+)(\.call\(void 0, )?/g;

/** Undoes what compiling did to a piece of a file, except that types stay out. */
function asWritten(piece: string, names: ReadonlyMap<string, string>): string {
  return piece
    .replace(
      /Promise\.resolve\(\)\.then\(\(\) => _interopRequireWildcard\(require(\([^()]*\))\)\)/g,
      'import$1',
    )
    .replace(REFERENCE, (whole, quote?: string, module = '', name = '', call?: string) => {
      const local = names.get(`${module}.${name}`) ?? (names.has(module) ? name : undefined);
      return quote || local === undefined ? whole : `\0${local}${call ? '(' : ''}`;
    })
    .replace(/\(0, \0([\w$]+)\)|(?<![\w$])([\w$]+): \0\2(?=\s*[,}])|\0/g, '$1$2')
    .replaceAll('$meta', 'import.meta');
}

/** Tells `sourceOf` how each function of a machine was written. */
export function noteSources(machine: object, files: readonly CompiledFile[]): void {
  const names = new Map<CompiledFile, Map<string, string>>();
  const parts = new Set<unknown>([machine]);
  for (const part of parts) {
    if (Object(part) !== part || standInOf(part) || ArrayBuffer.isView(part)) continue;
    for (const { value } of Object.values(Object.getOwnPropertyDescriptors(part))) parts.add(value);
    if (typeof part !== 'function') continue;
    const piece = uninstrumented(String(part));
    const file = files.find(({ code }) => code.includes(piece));
    if (!file) continue;
    const known = names.get(file) ?? localNames(file);
    names.set(file, known);
    noteSource(part, asWritten(piece, known));
  }
}
