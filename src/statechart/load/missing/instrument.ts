import { ancestorsOf, isFunction, isShorthand, type Syntax, syntaxOf, variablesIn } from './syntax.js';

// A Proxy cannot detect `if (x)` or `x === y`. So the code is rewritten to report each read of a variable to
// a `TaintTracker`, which it knows as `$t`.

/** What a statement may have changed. */
export interface Statement {
  readonly variables: Set<number>;
  readonly exports: readonly string[];
  /** Whether it changes only the names above. Any other statement may also have decided what runs next. */
  readonly isDeclaration: boolean;
  readonly isTopLevel: boolean;
}

/** The part that a value in a machine's config plays in a run. */
export type Role = 'state' | 'code' | 'named' | 'unused' | 'input';

export interface Instrumented {
  readonly code: string;
  readonly statements: readonly Statement[];
}

const MAKES_MACHINE = /\b(setup|createMachine|provide|extend|createStateConfig)(\.call)?$/;
const TRANSITION = '(/(on|after)/[^/]+|/invoke/(onDone|onError|onSnapshot)|/always|/onDone|/initial)';
const inState = (rest: string): RegExp => new RegExp(`^(/states/[^/]+)*${rest}$`);

/** Patterns for the keys that lead to a value. The first that matches counts. */
const ROLES: readonly [RegExp, Role][] = [
  [/^\/(actions|guards|delays)\/[^/]+$/, 'named'],
  [/^\/(actors|types|schemas)$/, 'unused'],
  [inState('/states/[^/]+'), 'state'],
  [inState(`(/entry|/exit|${TRANSITION}/(guard|actions))`), 'code'],
  [inState(`(/invoke/src|${TRANSITION}?/(meta|description))`), 'unused'],
  [inState('/invoke/input'), 'input'],
];
const ACTION = new RegExp(`^/actions/[^/]+$|${inState(`(/entry|/exit|${TRANSITION}/actions)`).source}`);

const ONLY_THROWS = /^if,ParenthesizedExpression,(ThrowStatement|Block)$/;
const RE_EXPORT = /^_create(NamedExportFrom|StarExport)\d*\((\w+)/;

const isFirst = (node: Syntax): boolean => node.parent?.children[0] === node;

/** Whether the node is the target of an assignment, a `++` or a `for`. */
function isTarget(node: Syntax, operator: string): boolean {
  const { name = '', children = [] } = node.parent ?? {};
  if (node.isAssigned) return true;
  if (/^For(In|Of)Spec/.test(name)) return children[1] === node;
  return (/^(Assignment|Postfix)Expression/.test(name) && isFirst(node)) || /^(\+\+|--)$/.test(operator);
}

class Instrumenter {
  readonly statements: Statement[] = [];
  readonly #code: string;
  readonly #variables: ReadonlyMap<Syntax, number>;
  /** The variables that hold what was imported. */
  readonly #modules: ReadonlySet<string>;
  readonly #wrappings = new Map<Syntax, [before: string, after: string][]>();

  constructor(code: string, all: readonly Syntax[]) {
    this.#code = code;
    this.#variables = variablesIn(all, code);
    this.#modules = new Set(code.match(/(?<=\bvar )_\w+(?= = await \$import)/g)).add('exports');
    for (const node of all) {
      if (
        node.parent &&
        (!node.parent.parent || (node.parent.name === 'Block' && isFunction(node.parent.parent)))
      )
        this.#watchStatement(node);
      if (node.parent?.name === 'Property' || node.parent?.name === 'ArrayExpression') this.#watchPart(node);
      if (
        /^(Object|Array)Expression/.test(node.name) &&
        !node.isAssigned &&
        ancestorsOf(node).some((one) => this.#isDropped(one))
      )
        this.#wrap(node, '$t.fresh(', ')');
      if (node.name === 'VariableName' || isShorthand(node)) this.#watchRead(node);
    }
  }

  /** The node's code, with the instrumentation added. */
  write(node: Syntax): string {
    let at = node.from;
    let text = '';
    for (const child of node.children) {
      text += this.#code.slice(at, child.from) + this.write(child);
      at = child.to;
    }
    text += this.#code.slice(at, node.to);
    for (const [before, after] of this.#wrappings.get(node)?.toReversed() ?? [])
      text = `/*<$*/${before}/*$>*/${text}/*<$*/${after}/*$>*/`;
    return isShorthand(node) && this.#wrappings.has(node)
      ? `/*<$*/${this.#textOf(node)}:/*$>*/${text}`
      : text;
  }

  #textOf(node: Syntax | undefined): string {
    return node ? this.#code.slice(node.from, node.to) : '';
  }

  #wrap(node: Syntax, before: string, after: string): void {
    this.#wrappings.set(node, [...(this.#wrappings.get(node) ?? []), [before, after]]);
  }

  #isWritten(node: Syntax): boolean {
    return isTarget(
      node,
      node.parent?.name === 'UnaryExpression' ? this.#textOf(node.parent.children[0]) : '',
    );
  }

  #watchStatement(node: Syntax): void {
    const text = this.#textOf(node);
    if (!/Statement$|^(Variable|Class)Declaration|^Block/.test(node.name) || /^['"]|^return\b/.test(text))
      return;
    const [, kind, from] = RE_EXPORT.exec(text) ?? [];
    if (kind === 'StarExport') this.#wrap(node, `;if(!$t.exportAll(${from},exports))`, '');
    if (kind) return;
    const isCheck =
      ONLY_THROWS.test(node.children.map(({ name }) => name).join()) &&
      /^\{?\s*throw\b/.test(this.#textOf(node.children[2]));
    const isDeclaration =
      isCheck || node.name.endsWith('Declaration') || /^exports\. ?[\w$]+ =|^await \$import/.test(text);
    const variables = new Set<number>();
    const modules = new Set<string>();
    const collect = (inner: Syntax, isChanged: boolean): void => {
      const id = this.#variables.get(inner);
      const name = inner.name === 'VariableName' ? this.#textOf(inner) : '';
      if (this.#modules.has(name)) {
        if (!isDeclaration) modules.add(name);
      } else if (id !== undefined && (isChanged || inner.name === 'VariableDefinition')) variables.add(id);
      for (const child of inner.children) collect(child, isChanged || this.#isWritten(child));
    };
    collect(node, !isDeclaration);
    const exports = text.match(/(?<=\bexports\. ?)[\w$]+(?= =[^=])/g) ?? [];
    const number = this.statements.push({
      variables,
      exports,
      isDeclaration,
      isTopLevel: !node.parent?.parent,
    });
    this.#wrap(node, ';var $m=$t.mark();', `;$t.ran($m,${number - 1},[${[...modules]}]);`);
  }

  /** The keys that lead to a value from an argument of `setup`, `createMachine` or their like. */
  #keysTo(node: Syntax): string | undefined {
    const { parent } = node;
    if (parent?.name === 'ArgList')
      return MAKES_MACHINE.test(this.#textOf(parent.parent?.children[0]).slice(-40)) ? '' : undefined;
    if (parent?.children[parent.children.indexOf(node) - 1]?.name === 'Spread') return undefined;
    if (parent?.name === 'ArrayExpression') return this.#keysTo(parent);
    if (parent?.name !== 'Property' || parent.children.at(-1) !== node || !parent.parent) return undefined;
    const outer = this.#keysTo(parent.parent);
    const key = this.#textOf(parent.children[0]).replace(/['"/]/g, '');
    return outer === undefined ? undefined : `${outer}/${key}`;
  }

  #watchPart(node: Syntax): void {
    if (/^(\W|Spread|Block|ArrayExpression|String)/.test(node.name)) return;
    const keys = this.#keysTo(node);
    const [, role] = (keys && ROLES.find(([pattern]) => pattern.test(keys))) || [];
    if (role && !(keys?.endsWith('/meta') && /getMeta|\.meta\b/.test(this.#code)))
      this.#wrap(node, `$t.part('${role}',$t.mark(),`, ')');
  }

  /** Whether the node is a call whose result is unused. */
  #isDropped(node: Syntax): boolean {
    if (node.name !== 'CallExpression') return false;
    const outer = ancestorsOf(node).find(
      ({ name, children }) => name !== 'AwaitExpression' && children[0]?.name !== 'void',
    );
    if (outer?.name === 'ArrowFunction') return ACTION.test(this.#keysTo(outer) ?? '');
    return outer?.name === 'ExpressionStatement';
  }

  /** For the `a` of a dropped `a.b.c()`, the keys that lead to what is called. */
  #keysCalled(variable: Syntax): string[] | undefined {
    const chain: Syntax[] = [];
    for (let at = variable; isFirst(at) && /^(Member|Call)Expression/.test(at.parent?.name ?? ''); ) {
      at = at.parent as Syntax;
      chain.push(at);
    }
    const isAwaited = chain.some(({ children }) => this.#textOf(children.at(-1)) === 'then');
    if (isAwaited || !this.#isDropped(chain.at(-1) ?? variable)) return undefined;
    const end = chain.findIndex(({ children }) => children.at(-1)?.name !== 'PropertyName');
    return chain.slice(0, end).map(({ children }) => this.#textOf(children.at(-1)));
  }

  #watchRead(node: Syntax): void {
    const parent = node.parent as Syntax;
    const name = this.#textOf(node);
    const id = this.#variables.get(node) ?? (['exports', 'arguments'].includes(name) ? -1 : undefined);
    const call = parent.name === 'ArgList' ? parent.parent : undefined;
    if (id === undefined || (call && RE_EXPORT.test(this.#textOf(call).slice(0, 80)))) return;
    if (this.#isWritten(node)) {
      if (!node.isAssigned && parent.name.endsWith('Expression') && parent.children[1]?.name !== 'Equals')
        this.#wrap(parent, '$t.read(', `,${id})`);
      return;
    }
    const keys = this.#keysCalled(node);
    const isConstructed = /\bnew\s*$/.test(this.#code.slice(Math.max(0, node.from - 12), node.from));
    if (isConstructed) this.#wrap(node, '(', ')');
    if (keys) this.#wrap(node, '$t.callee(', `,${id},${JSON.stringify(keys)})`);
    else this.#wrap(node, '$t.read(', `,${id})`);
  }
}

/** Instruments code, keeping its line numbers. Returns null if the code cannot be parsed. */
export function instrument(code: string): Instrumented | null {
  const all = syntaxOf(code);
  if (!all?.[0]) return null;
  const instrumenter = new Instrumenter(code, all);
  return {
    code: code.slice(0, all[0].from) + instrumenter.write(all[0]),
    statements: instrumenter.statements,
  };
}

/** Removes the instrumentation. A function's text may end in the middle of an inserted piece. */
export const uninstrumented = (code: string): string => code.replace(/\/\*<\$\*\/.*?(\/\*\$>\*\/|$)/g, '');
