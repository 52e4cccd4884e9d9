import { parse, parseExpression } from '@babel/parser';

/** A node of Babel's syntax tree. */
export type Syntax = { readonly type: string } & Readonly<Record<string, unknown>>;

const isSyntax = (value: unknown): value is Syntax => typeof Object(value).type === 'string';

/** A node and all that is inside it, parents first. */
export function nodesIn(node: unknown): Syntax[] {
  if (Array.isArray(node)) return node.flatMap(nodesIn);
  return isSyntax(node) ? [node, ...Object.values(node).flatMap(nodesIn)] : [];
}

export const expressionOf = (code: string): Syntax => parseExpression(code) as unknown as Syntax;

/** The nodes of a file or a function, or none if it does not parse. A method parses only inside an object. */
export function nodesOfCode(code: string): Syntax[] {
  for (const text of [code, `(${code})`, `({${code}})`]) {
    try {
      return nodesIn(
        parse(text, { sourceType: 'module', plugins: ['typescript'], errorRecovery: true }).program,
      );
    } catch {}
  }
  return [];
}

/** The value of a string, a number, or a list or an object of such values. Anything else gives undefined. */
export function literalOf(node: unknown): unknown {
  const { type, value, operator, argument, quasis, elements, properties } = Object(node);
  if (type === 'StringLiteral' || type === 'NumericLiteral') return value;
  if (operator === '-' && argument?.type === 'NumericLiteral') return -argument.value;
  if (type === 'TemplateLiteral' && quasis.length === 1) return quasis[0].value.cooked;
  if (type === 'ArrayExpression') return elements.map(literalOf);
  if (type !== 'ObjectExpression') return undefined;
  const entries = (properties as Syntax[]).map(({ key, value }) => [
    Object(key).name ?? literalOf(key),
    literalOf(value),
  ]);
  return entries.every((entry) => !entry.includes(undefined)) ? Object.fromEntries(entries) : undefined;
}

/** A property's name, or the call of a function with a literal. */
export type Link = string | { readonly argument: unknown };

/** `a.b('c').d` as its links from the left. Null for any other form of expression. */
export function chainOf(node: unknown): Link[] | null {
  const { type, name, object, property, computed, callee, arguments: given } = Object(node);
  if (type === 'Identifier') return [name];
  const isCall = /CallExpression$/.test(type);
  if (!isCall && !/MemberExpression$/.test(type)) return null;
  const start = chainOf(isCall ? callee : object);
  const value = isCall
    ? literalOf(given.length === 1 && given[0])
    : computed
      ? literalOf(property)
      : property.name;
  if (!start || (isCall ? value === undefined : typeof value !== 'string')) return null;
  return [...start, isCall ? { argument: value } : value];
}

/** The longest chains in some code: `a.b.c`, and not `a.b` too. */
export function chainsIn(node: unknown): Link[][] {
  if (Array.isArray(node)) return node.flatMap(chainsIn);
  if (!isSyntax(node)) return [];
  const chain = chainOf(node);
  const isName = (part: string): boolean => (part === 'property' || part === 'key') && !node.computed;
  return chain
    ? [chain]
    : Object.entries(node).flatMap(([part, value]) => (isName(part) ? [] : chainsIn(value)));
}

/** The strings that some code compares with a chain such as `event.type`, by `===`, `switch` or a list's `includes`. */
export function comparedWith(
  nodes: readonly Syntax[],
  isWanted: (chain: readonly Link[]) => boolean,
): string[] {
  const pairs = nodes.flatMap((node): unknown[][] => {
    const { left, right, operator, discriminant, cases, callee, arguments: given } = Object(node);
    if (/^[=!]==?$/.test(operator))
      return [
        [left, right],
        [right, left],
      ];
    if (cases) return (cases as Syntax[]).map(({ test }) => [discriminant, test]);
    return callee?.property?.name === 'includes' && callee.object.type === 'ArrayExpression'
      ? [[given[0], callee.object]]
      : [];
  });
  return pairs
    .filter(([side]) => isWanted(chainOf(side) ?? []))
    .flatMap(([, other]) => literalOf(other))
    .filter((value) => typeof value === 'string');
}

/** A variable where an expression uses it, and the field that is read from it there, if any. */
export interface FreeName {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  /** Whether it is also the name of a field, as in `{ n }`. */
  readonly isShorthand: boolean;
  readonly field?: { readonly name: string; readonly end: number; readonly isOptional: boolean };
}

/** The uses of the variables that are no parameters in an expression, from left to right. */
export function freeNamesIn(code: string): FreeName[] {
  const nodes = nodesIn(expressionOf(code));
  const parameters = nodesIn(nodes.map(({ params }) => params)).map(({ name }) => name);
  const written = nodes.filter(({ computed }) => !computed);
  const labels = new Set(written.flatMap(({ property, key }) => [property, key]));
  const readers = new Map(written.map((node) => [node.object, Object(node)]));
  return nodes
    .filter((node) => node.type === 'Identifier' && !labels.has(node) && !parameters.includes(node.name))
    .map((node): FreeName => {
      const [{ name, start, end }, reader] = [Object(node), readers.get(node)];
      const field = reader && { name: reader.property.name, end: reader.end, isOptional: !!reader.optional };
      return {
        name,
        start,
        end,
        field,
        isShorthand: nodes.some(({ shorthand, value }) => shorthand && value === node),
      };
    })
    .sort((a, b) => a.start - b.start);
}
