import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import fs from 'fs-extra';
import type { BuildOptions, OutputOptions, Plugin } from 'rolldown';
import { bundle } from './bundle.js';

/** Large packages that the command and its threads share. Each is a file of its own, read when first required. */
const SHARED = [
  'iconv-lite',
  'jschardet',
  'entities',
  'papaparse',
  'saxes',
  'ts-fsrs',
  'jsonc-parser',
  'fast-string-width',
  'fast-wrap-ansi',
];

/** These are CommonJS already, and keep their one export. */
const AS_THEY_ARE = ['iconv-lite', 'papaparse', 'saxes'];

/** Functions and classes whose packages are slow to load, and which a plain list or screen never calls. */
const ON_FIRST_CALL: Record<string, string[]> = {
  'fast-string-width': ['default'],
  'fast-wrap-ansi': ['wrapAnsi'],
  entities: ['decodeHTMLStrict'],
  'jsonc-parser': ['visit', 'printParseErrorCode'],
  'ts-fsrs': ['fsrs'],
  saxes: ['SaxesParser'],
};

/** What our dependencies load at once for features that we never use: an editor prompt, and subcommands in other programs. */
const UNUSED = [
  { path: '@inquirer/external-editor', by: '@inquirer' },
  { path: 'node:child_process', by: 'commander' },
];

/** The modules that are made up, by the kind that stands before the colon in their ids. */
const MADE: Record<string, (name: string) => string> = {
  unused: () => 'module.exports = {};',
  // As a module, each of the process's properties would be copied.
  process: () => 'export default process;',
  deferred: (name) =>
    (ON_FIRST_CALL[name] ?? [])
      .map(
        (key) => `function $${key}(...args) {
          const real = require('./vendor-${name}.cjs').${key};
          return new.target ? new real(...args) : real(...args);
        }
        export { $${key} as ${key} };`,
      )
      .join('\n'),
};

const loadLate: Plugin = {
  name: 'load-late',
  resolveId(path, importer, { kind }) {
    if (importer === undefined) return null;
    if (UNUSED.some((unused) => unused.path === path && importer.includes(unused.by))) return '\0unused:';
    if (path === 'node:process' && kind === 'import-statement') return '\0process:';
    if (path in ON_FIRST_CALL && kind === 'import-statement') return `\0deferred:${path}`;
    const file = path.startsWith('#')
      ? `./${path.slice(1)}.cjs`
      : [...SHARED, 'elkjs'].includes(path)
        ? `./vendor-${path}.cjs`
        : path;
    return /^\.\/[\w-]+\.cjs$/.test(file) && (file !== path || importer.startsWith('\0'))
      ? { id: file, external: true }
      : null;
  },
  load(id) {
    const [, kind = '', name = ''] = /^\0(\w+):(.*)/.exec(id) ?? [];
    return MADE[kind]?.(name) ?? null;
  },
};

/** CommonJS, because starting Node's ES module loader alone takes a good part of the start-up budget. */
function commonJs(input: string, output: OutputOptions): BuildOptions {
  return {
    input,
    platform: 'node',
    plugins: [loadLate],
    makeAbsoluteExternalsRelative: false,
    resolve: { mainFields: ['module', 'main'] },
    transform: {
      target: 'node20',
      define: { 'import.meta.dirname': '__dirname' },
      inject: { 'Intl.Segmenter': [resolve('scripts/lazy-segmenter.js'), 'LazySegmenter'] },
    },
    output: {
      format: 'cjs',
      // ASCII is read faster, and takes half the memory.
      minify: { codegen: { asciiOnly: true } },
      dynamicImportInCjs: false,
      exports: 'named',
      ...output,
    },
  };
}

/** What a game imports outright is the first chunk. All that is imported with `import()` is read only then. */
const CHUNKS: OutputOptions = {
  dir: 'dist',
  entryFileNames: 'main.script',
  chunkFileNames: '[name].script',
  // The launcher runs each as one function.
  postBanner: '(function (exports, require, __dirname) {',
  postFooter: '})',
};

/** Each game starts from the caches that the one before it left. */
function cacheCode(): void {
  const XDG_DATA_HOME = fs.mkdtempSync(join(tmpdir(), 'hangman-build-'));
  // Only on Linux can the record be sent elsewhere, and the builder's own must stay as it is.
  const record = process.platform === 'linux' ? [] : ['--no-save'];
  const args = ['--bank', 'wordbank.txt', '--word', 'ox', ...record];
  const round = 'z\no\nx\nyes\ne\ne\n!\nno\n';
  // How the game goes is not checked: a student's half-made machine must still build.
  for (const [PRACTISE, command, input] of [
    ['terminal', [], `play\n${round}`],
    ['lines', ['play'], round],
  ] as const) {
    const env = { ...process.env, PRACTISE, XDG_DATA_HOME, TERM: 'xterm' };
    spawnSync(process.execPath, ['scripts/practise.cjs', ...command, ...args], {
      input,
      timeout: 10_000,
      env,
    });
  }
  fs.removeSync(XDG_DATA_HOME);
}

/** Bundles the command so that it needs nothing from node_modules. Gives the files bundled. */
export async function buildCommand(): Promise<string[]> {
  const whole = (input: string, name: string, exports: OutputOptions['exports'] = 'named'): BuildOptions =>
    commonJs(input, { file: `dist/${name}.cjs`, codeSplitting: false, exports });
  const builds = [
    commonJs('src/cli.ts', CHUNKS),
    whole('src/io/files/bank/ports/port-worker.ts', 'port-worker'),
    whole('src/io/machine/worker.ts', 'machine-worker'),
    ...SHARED.map((name) => whole(name, `vendor-${name}`, AS_THEY_ARE.includes(name) ? 'auto' : 'named')),
  ];
  const bundled = (await Promise.all(builds.map(bundle))).flat();
  await fs.copy('scripts/launcher.cjs', 'dist/cli.cjs');
  await fs.chmod('dist/cli.cjs', 0o755);
  cacheCode();
  return bundled;
}
