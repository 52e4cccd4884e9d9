import { parser } from '@lezer/javascript';

/** A syntax node of compiled code, named as in Lezer's grammar. */
export interface Syntax {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly parent: Syntax | undefined;
  readonly children: Syntax[];
  /** Whether it is a target in a pattern that the grammar took for a value. */
  readonly isAssigned: boolean;
}

/** Lists every syntax node, parents first. Returns null if the grammar does not cover the code. */
export function syntaxOf(code: string, assignedUpTo: readonly number[] = []): Syntax[] | null {
  const all: Syntax[] = [];
  let open: Syntax | undefined;
  parser.parse(code).iterate({
    enter: ({ name, from, to }) => {
      if (name.endsWith('Comment')) return false;
      const isAssigned = /^(Array|Object)Expression/.test(name) && assignedUpTo.includes(to);
      const isInPattern = open?.isAssigned === true && /^(Array|Object|Property$)/.test(open.name);
      open = { name, from, to, parent: open, children: [], isAssigned: isAssigned || isInPattern };
      open.parent?.children.push(open);
      all.push(open);
      return true;
    },
    leave: () => {
      open = open?.parent;
    },
  });
  const fault = all.find(({ name }) => name === '⚠');
  if (!fault) return all;
  // The grammar cannot parse `[a[i], a[j]] = b`, so the code is parsed again with a comma for the `=`.
  const end = code.slice(0, fault.from).trimEnd().length;
  if (!/^[\]}]\s*=/.test(code.slice(end - 1))) return null;
  return syntaxOf(code.slice(0, end) + code.slice(end).replace('=', ','), [...assignedUpTo, end]);
}

export function ancestorsOf({ parent }: Syntax): Syntax[] {
  const ancestors: Syntax[] = [];
  for (let outer = parent; outer; outer = outer.parent) ancestors.push(outer);
  return ancestors;
}

export const isFunction = (node: Syntax | undefined): boolean =>
  node?.children.some(({ name }) => name === 'ParamList') ?? false;

/** `{ a }`, in which a key is a variable too. */
export const isShorthand = ({ name, parent }: Syntax): boolean =>
  name === 'PropertyDefinition' && parent?.name === 'Property' && parent.children.length === 1;

const SCOPES = ['Script', 'Block', 'SwitchBody', 'ForStatement', 'CatchClause', 'ClassExpression'];

/** Undefined for a name in a pattern that is only assigned to. */
function scopeOf(definition: Syntax): Syntax | undefined {
  const ancestors = ancestorsOf(definition);
  const owner = ancestors.find(({ name }) => !name.includes('Pattern'));
  if (owner?.name === 'AssignmentExpression') return undefined;
  const isHoisted = owner?.children.some(({ name }) => name === 'var');
  return ancestors
    .slice(owner?.name === 'FunctionDeclaration' ? 1 : 0)
    .find((node) => isFunction(node) || (isHoisted ? !node.parent : SCOPES.includes(node.name)));
}

/** For each mention of a variable that the code declares, a number that only that variable has. */
export function variablesIn(all: readonly Syntax[], code: string): Map<Syntax, number> {
  const scopes = new Map<Syntax | undefined, Map<string, number>>();
  const textOf = ({ from, to }: Syntax): string => code.slice(from, to);
  for (const node of all.filter(({ name }) => name === 'VariableDefinition')) {
    const scope = scopeOf(node);
    scopes.set(scope, (scopes.get(scope) ?? new Map()).set(textOf(node), node.from));
  }
  const variables = new Map<Syntax, number>();
  for (const node of all.filter((one) => /^Variable(Name|Definition)/.test(one.name) || isShorthand(one))) {
    const name = textOf(node);
    const scope = ancestorsOf(node).find((outer) => scopes.get(outer)?.has(name));
    if (scope) variables.set(node, scopes.get(scope)?.get(name) ?? 0);
  }
  return variables;
}
