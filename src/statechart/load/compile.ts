import type { NodePath, types as t } from '@babel/core';
import Babel from '@babel/standalone';
import { messageOf } from '../plain.js';
import { isJson } from './files.js';
import { reportReads } from './report-reads.js';
import { reportState } from './report-state.js';
import { SourceError } from './source-error.js';

const { generator, parser, template, traverse, types } = Babel.packages;

export interface CompiledFile {
  /** A function that takes `module`, `exports`, `require` and `$loader`, with the lines of the source. */
  readonly code: string;
  /** The text of each function as it was written, less its types, by the number that it gives to `enter`. */
  readonly functions: readonly string[];
  /** Each string in the file, with its line. */
  readonly strings: readonly [string, number][];
  readonly imports: readonly string[];
  /** The globals that it names, and that this host lacks. */
  readonly globals: readonly string[];
  /** Whether it declares the factory, and so reports each read of the factory's arguments. */
  readonly hasFactory: boolean;
}

export function parse(path: string, text: string): t.File {
  // Many bundlers take JSX in a .js file. In a .ts file, `<T>x` is a cast.
  const plugins = /\.[cm]?ts$/i.test(path) ? (['typescript'] as const) : (['typescript', 'jsx'] as const);
  return parser.parse(text, {
    sourceType: 'unambiguous',
    allowReturnOutsideFunction: true,
    plugins: [...plugins],
  });
}

/** The text with a NUL for each character of a type, so that positions stay as they are. */
function withoutTypes(ast: t.File, text: string): string {
  const letters = text.split('');
  types.traverseFast(ast, (node) => {
    const [start, end] = [node.start ?? 0, node.end ?? 0];
    if (types.isTSTypeAnnotation(node) || node.type.startsWith('TSTypeParameter'))
      letters.fill('\0', start, end);
    if (types.isTSNonNullExpression(node)) letters.fill('\0', end - 1, end);
    if (types.isTSAsExpression(node) || types.isTSSatisfiesExpression(node)) {
      const keyword = text.indexOf(
        types.isTSAsExpression(node) ? 'as' : 'satisfies',
        node.expression.end ?? 0,
      );
      letters.fill('\0', text.slice(0, keyword).trimEnd().length, end);
    }
  });
  return letters.join('');
}

const refusal = ({ loc }: t.Node, reason: string): Error =>
  Object.assign(new Error(reason), { loc: loc?.start });

function membersOf(block: t.TSModuleDeclaration | t.TSEnumDeclaration): string[] {
  if (types.isTSEnumDeclaration(block)) return block.members.map(({ id }) => Object(id).name);
  const statements = types.isTSModuleBlock(block.body) ? block.body.body : [];
  const exported = statements.filter((statement) => types.isExportNamedDeclaration(statement));
  return exported.flatMap((statement) => Object.keys(types.getOuterBindingIdentifiers(statement)));
}

/** Takes over what Babel would get wrong or leave out. */
const BEFORE_COMMONJS = {
  // Babel copies the names that are there, and a missing module may have any.
  ExportAllDeclaration(path: NodePath<t.ExportAllDeclaration>): void {
    const name = JSON.stringify(path.node.source.value);
    if (path.node.exportKind !== 'type')
      path.replaceWithMultiple(template.statements.ast(`import ${name}; $loader.exportAll(${name});`));
  },
  // TypeScript merges the blocks of one namespace or enum, and Babel would take their members for globals.
  Program(program: NodePath<t.Program>): void {
    const blocks: NodePath<t.TSModuleDeclaration | t.TSEnumDeclaration>[] = [];
    program.traverse({
      TSModuleDeclaration: (block) => void blocks.push(block),
      TSEnumDeclaration: (block) => void blocks.push(block),
    });
    for (const block of blocks) {
      const { name } = Object(block.node.id);
      const others = blocks.filter((other) => other !== block && Object(other.node.id).name === name);
      const members = others.flatMap(({ node }) => membersOf(node));
      block.traverse({
        ReferencedIdentifier(use) {
          if (members.includes(use.node.name) && !use.findParent((outer) => outer.isTSType()))
            throw refusal(
              use.node,
              `${use.node.name} is declared in another block. Write ${name}.${use.node.name}`,
            );
        },
      });
    }
  },
  RegExpLiteral({ node }: NodePath<t.RegExpLiteral>): void {
    try {
      new RegExp(node.pattern, node.flags);
    } catch (error) {
      throw refusal(node, messageOf(error));
    }
  },
};

function compileCode(path: string, text: string, factory?: string): CompiledFile {
  const written = parse(path, text);
  const untyped = withoutTypes(written, text);
  const strings: [string, number][] = [];
  types.traverseFast(written, (node) => {
    if (types.isStringLiteral(node)) strings.push([node.value, node.loc?.start.line ?? 0]);
  });
  const { ast } = Babel.transformFromAst(written, text, {
    ast: true,
    code: false,
    highlightCode: false,
    cloneInputAst: false,
    plugins: [
      { visitor: BEFORE_COMMONJS },
      ['transform-typescript', { allowDeclareFields: true }],
      ['transform-react-jsx', { runtime: 'automatic' }],
      'transform-explicit-resource-management',
      'transform-export-namespace-from',
      'transform-modules-commonjs',
    ],
  }) as unknown as { ast: t.File };
  // The transforms leave the scopes out of date.
  traverse.default.cache.clear();
  let program!: NodePath<t.Program>;
  traverse.default(ast, {
    Program(found) {
      program = found;
      found.stop();
    },
  });
  const reads = reportReads(program, factory);
  const functions = reportState(program, untyped);
  const isStrict = ast.program.directives.some(({ value }) => value.value === 'use strict');
  ast.program.interpreter = null;
  const body = generator.default(ast, { retainLines: true, comments: false }).code;
  // A rejection would come too late for a `require`, so the function itself says how it ended.
  const code = `(async function (module, exports, require, $loader) {${isStrict ? '"use strict";' : ''} try {${body}
    } catch (error) { $loader.fail(error); } finally { $loader.end(); } })`;
  return { code, functions, strings, ...reads };
}

function codeOfJson(text: string, isEntry: boolean): string {
  const data: unknown = JSON.parse(text);
  if (!isEntry) return `module.exports = JSON.parse(${JSON.stringify(text)});`;
  if (!Object.hasOwn(Object(data), 'states'))
    throw new Error('It is no machine\'s config, which is an object with "states".');
  return `module.exports = require('xstate').createMachine(${text});`;
}

/** Compiles a user's file. `factory` is the export that may be called for the machine. Throws a `SourceError`. */
export function compile(path: string, text: string, isEntry: boolean, factory?: string): CompiledFile {
  try {
    return compileCode(path, isJson(path) ? codeOfJson(text, isEntry) : text, factory);
  } catch (error) {
    const message = messageOf(error);
    // JSON gives a position, the parser a line, and a transform only marks the line in an excerpt.
    const [, position] = /at position (\d+)/.exec(message) ?? [];
    const [, marked = Object(error).loc?.line] = /^> *(\d+) \|/m.exec(message) ?? [];
    const line = position ? text.slice(0, Number(position)).split('\n').length : Number(marked) || undefined;
    const cause = message.replace(/^unknown( file)?: |[.:]? \(\d+:\d+\).*| in JSON at .*|\.?\s*\n.*/gs, '');
    throw new SourceError(
      path,
      line,
      error instanceof SyntaxError ? `It does not parse: ${cause}. Mend it there.` : cause,
    );
  }
}
