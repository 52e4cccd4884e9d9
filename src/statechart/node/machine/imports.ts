import type { NodePath, types as t } from '@babel/core';
import Babel from '@babel/standalone';
import { parse } from '../../load/compile.js';
import { isJson } from '../../load/files.js';

const { traverse, types } = Babel.packages;

/** Stands for every export of a file. */
export const ALL = '*';

/** What a file does with one of its imports. */
export interface Import {
  /** Whether it is more than `import type`. */
  hasValues: boolean;
  /** The exports that the file reads. The bodies of its actors do not count, since they never run. */
  readonly reads: string[];
  /** The imported names that the file exports again, by their new names. `export *` is `ALL` under `ALL`. */
  readonly handsOn: Map<string, string>;
}

export interface Outline {
  readonly imports: ReadonlyMap<string, Import>;
  /** The names that it exports, with `ALL` where there may be others. */
  readonly exports: ReadonlySet<string>;
}

const MAKES_ACTOR = ['fromPromise', 'fromCallback', 'fromObservable', 'fromEventObservable'];

const nameOf = (name: t.Identifier | t.StringLiteral): string => ('name' in name ? name.name : name.value);

function isNeverRun(path: NodePath): boolean {
  const { callee } = Object(path.parent);
  const isActorBody = path.isFunction() && MAKES_ACTOR.includes((callee?.property ?? callee)?.name);
  return isActorBody || path.isTSType() || path.isTSInterfaceDeclaration();
}

function importedBy(specifier: t.Node): string {
  if (types.isImportSpecifier(specifier)) return nameOf(specifier.imported);
  if (types.isExportSpecifier(specifier)) return nameOf(specifier.local);
  return types.isImportDefaultSpecifier(specifier) ? 'default' : ALL;
}

/** What a file imports and exports, without running it. One that does not parse is reported when it is loaded. */
export function outlineOf(path: string, text: string): Outline {
  const imports = new Map<string, Import>();
  const exports = new Set<string>();
  const importOf = (name: string, kind?: string | null): Import => {
    const found = imports.get(name) ?? { hasValues: false, reads: [], handsOn: new Map() };
    found.hasValues ||= kind !== 'type';
    imports.set(name, found);
    return found;
  };
  if (isJson(path)) return { imports, exports: new Set([ALL]) };
  try {
    const ast = parse(path, text);
    if (ast.program.sourceType === 'script' && ast.program.body.length > 0) exports.add(ALL);
    traverse.default(ast, {
      ImportDeclaration({ node, scope }) {
        const { reads, handsOn } = importOf(node.source.value, node.importKind);
        if (node.specifiers.length === 0) reads.push(ALL);
        for (const specifier of node.specifiers)
          for (const use of scope.getBinding(specifier.local.name)?.referencePaths ?? []) {
            if (types.isExportSpecifier(use.parent))
              handsOn.set(nameOf(use.parent.exported), importedBy(specifier));
            else if (!use.findParent(isNeverRun)) reads.push(importedBy(specifier));
          }
      },
      ExportNamedDeclaration({ node }) {
        const declared = node.declaration
          ? Object.keys(types.getOuterBindingIdentifiers(node.declaration))
          : [];
        for (const name of [...declared, Object(node.declaration).id?.name]) exports.add(name);
        for (const specifier of node.specifiers) {
          exports.add(nameOf(specifier.exported));
          if (node.source)
            importOf(node.source.value, node.exportKind).handsOn.set(
              nameOf(specifier.exported),
              importedBy(specifier),
            );
        }
      },
      ExportAllDeclaration({ node }) {
        exports.add(ALL);
        importOf(node.source.value, node.exportKind).handsOn.set(ALL, ALL);
      },
      TSExportAssignment: () => void exports.add(ALL),
      TSExternalModuleReference: ({ node }) => void importOf(node.expression.value).reads.push(ALL),
      CallExpression(call) {
        const {
          callee,
          arguments: [name],
        } = call.node;
        // An `import()` that is not awaited, as in a table of routes, would bring in the whole app.
        const isAwaited = types.isImport(callee) && types.isAwaitExpression(call.parent);
        if (!types.isStringLiteral(name) || !(isAwaited || types.isIdentifier(callee, { name: 'require' })))
          return;
        importOf(name.value).reads.push(...(call.findParent(isNeverRun) ? [] : [ALL]));
      },
    });
  } catch {
    exports.add(ALL);
  }
  return { imports, exports };
}
