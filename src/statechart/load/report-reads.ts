import type { NodePath, types as t } from '@babel/core';
import Babel from '@babel/standalone';

const { template, types } = Babel.packages;

/** A call of one of the functions that the loader hands to a file. */
export const loaderCall = (name: string, ...args: (t.Expression | string | number)[]): t.CallExpression =>
  types.callExpression(
    types.memberExpression(types.identifier('$loader'), types.identifier(name)),
    args.map((arg) => (typeof arg === 'object' ? arg : types.valueToNode(arg))),
  );

/** Replaces a node and leaves its path alone, so that the scopes still describe the user's code. */
export function replace({ container, key, node }: NodePath, next: t.Node): void {
  Reflect.set(container as object, key as string, Object.assign(next, { loc: node.loc }));
}

/** Reports each use of the variables that are declared here as a read of `name`. */
function reportUses(declared: t.Node, { scope }: NodePath, name: string): void {
  for (const variable of Object.keys(types.getBindingIdentifiers(declared)))
    for (const use of scope.getBinding(variable)?.referencePaths ?? []) {
      const { parent, node } = use;
      const field = types.isMemberExpression(parent) && !parent.computed ? Object(parent.property).name : '';
      // Babel gives a module a second variable when it is imported both whole and by name.
      if (types.isVariableDeclarator(parent) && !parent.loc) reportUses(parent.id, use, name);
      else if (!types.isUpdateExpression(parent))
        replace(use, loaderCall('read', name, node as t.Identifier, field));
    }
}

/** A `require` that only declares variables, as each `import` now does, is no read. Using them is. */
function reportImport(call: NodePath<t.CallExpression>): void {
  const [written] = call.node.arguments;
  if (!types.isStringLiteral(written)) return;
  const name = written.value;
  const isImport = !call.node.callee.loc;
  const holder =
    isImport && call.parentPath.isCallExpression() ? call.parentPath.parentPath : call.parentPath;
  if (holder.isVariableDeclarator()) reportUses(holder.node.id, holder, name);
  else if (!holder.isExpressionStatement()) return;
  call.node.callee = loaderCall('link').callee;
  const statement = call.getStatementParent()?.node;
  if (!isImport || !statement) return;
  // An import has been moved to the top, and its line would push down the code that was above it.
  types.removePropertiesDeep(statement);
  const wait = template.statement.ast`if (${loaderCall('start', name)}) await ${loaderCall('ending', name)};`;
  const { body } = call.scope.getProgramParent().block as t.Program;
  body.splice(body.indexOf(statement), 0, wait);
}

function reportArguments(program: NodePath<t.Program>, factory: string): boolean {
  const declared = program.scope.getBinding(factory)?.path;
  const code = declared?.isVariableDeclarator() ? declared.get('init') : declared;
  if (!code?.isFunction()) return false;
  for (const parameter of code.node.params) {
    if (types.isAssignmentPattern(parameter) || types.isRestElement(parameter)) break;
    reportUses(parameter, code, `${factory}.arguments`);
  }
  return true;
}

const GIVEN = ['module', 'exports', 'require', 'arguments', '$loader'];

/** Makes CommonJS code tell the loader of each read of an import, a missing global or a factory's argument. */
export function reportReads(
  program: NodePath<t.Program>,
  factory: string | undefined,
): { imports: string[]; globals: string[]; hasFactory: boolean } {
  const requires: NodePath<t.CallExpression>[] = [];
  const globals: string[] = [];
  const holderOf = (name: string): t.Expression | undefined => {
    if (name in globalThis || GIVEN.includes(name)) return undefined;
    globals.push(name);
    return loaderCall('global', name);
  };
  program.traverse({
    Import: (path) => replace(path, loaderCall('load').callee),
    MetaProperty(path) {
      if (path.node.meta.name === 'new') return;
      const field = Object(path.parent).property?.name;
      const needsBundler = field === 'glob' || field === 'env';
      replace(path, (needsBundler && holderOf(`import.meta.${field}`)) || loaderCall('meta'));
    },
    ReferencedIdentifier(path) {
      const { node, parent, parentPath } = path;
      if (!types.isIdentifier(node) || path.scope.getBinding(node.name)) return;
      if (node.name === 'require' && parentPath.isCallExpression()) requires.push(parentPath);
      else if (node.name === 'globalThis' && 'property' in parent && !Object(parent).computed) {
        const holder = parentPath.key !== 'left' && holderOf(Object(parent.property).name);
        if (holder) replace(path, holder);
      } else {
        const holder = holderOf(node.name);
        if (holder) replace(path, types.memberExpression(holder, node));
      }
    },
  });
  const imports = requires.flatMap(({ node }) => Object(node.arguments[0]).value ?? []);
  requires.forEach(reportImport);
  return { imports, globals, hasFactory: factory !== undefined && reportArguments(program, factory) };
}
