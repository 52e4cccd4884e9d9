import type { NodePath, types as t } from '@babel/core';
import Babel from '@babel/standalone';
import { loaderCall } from './report-reads.js';

const { template, types } = Babel.packages;

/** The built-in methods that may change their object, or their first argument. */
const CHANGES =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|add|clear|exec|test|assign|(set|delete|define).*)$/;

const watch = (name: string, value: t.Expression): t.Expression =>
  loaderCall('watch', name, types.arrowFunctionExpression([], value));

function prepend(owner: NodePath, call: t.Expression): void {
  const { body } = owner.node as { body?: t.Node | t.Statement[] };
  const statements = types.isBlockStatement(body as t.Node) ? Object(body).body : body;
  if (Array.isArray(statements)) statements.unshift(types.expressionStatement(call));
  else if (types.isExpression(body as t.Node))
    Object.assign(owner.node, { body: types.sequenceExpression([call, body as t.Expression]) });
}

function isWritten({ key, parentPath, parent }: NodePath): boolean {
  if (types.isObjectProperty(parent)) return key === 'value' && !!parentPath?.parentPath?.isObjectPattern();
  if (types.isUnaryExpression(parent)) return parent.operator === 'delete';
  if (types.isAssignmentExpression(parent) || types.isAssignmentPattern(parent)) return key === 'left';
  return types.isUpdateExpression(parent) || types.isArrayPattern(parent);
}

/** Makes code report to `HiddenState`. Gives the text of each function, by the number that it reports. */
export function reportState(program: NodePath<t.Program>, untyped: string): string[] {
  const outerNames = new Map<NodePath, Set<string>>();
  const shared = new Set(Object.values(program.scope.bindings));
  const reportChange = (holder: object, key: string | number): void => {
    const object: t.Node = Reflect.get(holder, key);
    // A call would break an optional chain in two.
    if (types.isExpression(object) && !types.isSuper(object) && !object.type.startsWith('Optional'))
      Reflect.set(holder, key, loaderCall('change', object));
  };
  const edits: (() => void)[] = [];
  program.traverse({
    Function: (path) => void outerNames.set(path, new Set()),
    Identifier(path) {
      const user = path.getFunctionParent();
      const binding = path.scope.getBinding(path.node.name);
      const isVariable = Object(path).isReferencedIdentifier() || isWritten(path);
      if (!user || !binding || !isVariable || binding.scope.getFunctionParent()?.path === user) return;
      outerNames.get(user)?.add(path.node.name);
      shared.add(binding);
    },
    PrivateName: (path) =>
      void outerNames.get(path.getFunctionParent() ?? path)?.add(`#${path.node.id.name}`),
    ClassPrivateProperty({ node, parent }) {
      const { name } = node.key.id;
      const call = watch(
        `#${name}`,
        types.memberExpression(types.thisExpression(), types.cloneNode(node.key, true, true)),
      );
      const key = types.privateName(types.identifier(`$${name}$`));
      edits.push(() => Object(parent).body.push(types.classPrivateProperty(key, call, null, node.static)));
    },
    Expression(path) {
      const { node, parent } = path;
      if (!types.isMemberExpression(node) && !types.isOptionalMemberExpression(node)) return;
      const isChange = path.key === 'callee' && CHANGES.test(Object(node.property).name);
      if (isChange || isWritten(path)) edits.push(() => reportChange(node, 'object'));
      if (isChange) edits.push(() => reportChange(Object(parent).arguments, 0));
    },
  });
  for (const edit of edits) edit();
  for (const { identifier, scope } of shared) {
    const owner =
      scope.path.isLoop() || scope.path.isCatchClause() ? (scope.path.get('body') as NodePath) : scope.path;
    if (identifier.loc) prepend(owner, watch(identifier.name, types.identifier(identifier.name)));
  }
  program.node.body = program.node.body.flatMap((statement) => {
    const [name = ''] = Object.keys(types.getOuterBindingIdentifiers(statement));
    return [template.statement.ast`${loaderCall('declare', name)};`, statement];
  });
  return [...outerNames].map(([path, names], number) => {
    prepend(path, loaderCall('enter', number, ...names));
    const { start, end } = path.node;
    return untyped.slice(start ?? 0, end ?? 0).replaceAll('\0', '');
  });
}
