import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import fs from 'fs-extra';
import { UI_LANGUAGES } from '../src/view/locales/languages.js';

/** Large packages that most runs never need. Each is a file of its own, read when first required. */
const ON_DEMAND = [
  'inquirer',
  '@inquirer/core',
  'iconv-lite',
  'jschardet',
  'entities',
  'fs-extra',
  'proper-lockfile',
  'papaparse',
  'saxes',
  'ts-fsrs',
  'jsonc-parser',
  'fflate',
  'read-excel-file/universal',
];

/** A default export survives `require` only from a CommonJS build. */
const AS_COMMON_JS: Record<string, string> = {
  'read-excel-file/universal': './node_modules/read-excel-file/universal/index.cjs',
};

const fileFor = (name: string): string => `vendor-${name.replace('@', '').replace('/', '-')}`;

/** What our dependencies load at once for features that we never use: an editor prompt, and subcommands in other programs. */
const UNUSED = [
  { path: '@inquirer/external-editor', by: '@inquirer' },
  { path: 'node:child_process', by: 'commander' },
];

/** Functions and classes whose packages are slow to load, and which a plain list or screen never calls. */
const ON_FIRST_CALL: Record<string, string[]> = {
  'fast-string-width': ['default'],
  'fast-wrap-ansi': ['wrapAnsi'],
  entities: ['decodeHTMLStrict'],
  'jsonc-parser': ['visit', 'printParseErrorCode'],
  'ts-fsrs': ['fsrs'],
  saxes: ['SaxesParser'],
};

const deferFunctions: Plugin = {
  name: 'defer-functions',
  setup(bundler) {
    bundler.onResolve({ filter: /^\w/, namespace: 'file' }, ({ path, importer }) =>
      path in ON_FIRST_CALL && importer !== '' && !importer.includes('node_modules')
        ? { path, namespace: 'deferred' }
        : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'deferred' }, ({ path }) => ({
      resolveDir: '.',
      contents: ON_FIRST_CALL[path]
        ?.map(
          (name) => `function $${name}(...args) {
            const real = require('${path}').${name};
            return new.target ? new real(...args) : real(...args);
          }
          export { $${name} as ${name} };`,
        )
        .join('\n'),
    }));
  },
};

const splitPackages: Plugin = {
  name: 'split-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/\w+\/index\.js$/ }, ({ path, kind, importer }) =>
      kind === 'dynamic-import' && importer.endsWith('languages.ts')
        ? { path: `./locale-${path.split('/')[1]}.cjs`, namespace: 'required' }
        : null,
    );
    bundler.onResolve({ filter: /^[#@\w]/ }, ({ path, kind, importer }) => {
      // As a module, each of the process's properties would be copied.
      if (path === 'node:process' && kind === 'import-statement') return { path, namespace: 'process' };
      if (UNUSED.some((unused) => unused.path === path && importer.includes(unused.by)))
        return { path, namespace: 'unused' };
      const isSplit =
        path.startsWith('#') || path === 'elkjs' || (ON_DEMAND.includes(path) && kind !== 'entry-point');
      const file = path.startsWith('#') ? `./${path.slice(1)}.cjs` : `./${fileFor(path)}.cjs`;
      if (!isSplit) return null;
      // A real `import()` of it would start the ES module loader.
      return kind === 'dynamic-import'
        ? { path: file, namespace: 'required' }
        : { path: file, external: true };
    });
    bundler.onResolve({ filter: /./, namespace: 'required' }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
    bundler.onLoad({ filter: /./, namespace: 'process' }, () => ({ contents: 'export default process;' }));
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** CommonJS, because starting Node's ES module loader alone takes a good part of the start-up budget. */
const OPTIONS = {
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  format: 'cjs',
  platform: 'node',
  mainFields: ['module', 'main'],
  target: 'node20',
  bundle: true,
  minify: true,
  metafile: true,
  // Else escaping the bundle to ASCII would change what `String.raw` gives.
  supported: { 'template-literal': false },
  define: { 'import.meta.dirname': '__dirname' },
  inject: ['scripts/lazy-segmenter.js'],
  plugins: [deferFunctions, splitPackages],
} satisfies BuildOptions;

/** Makes the bundle the function that the launcher runs. */
export function forLauncher(bundle: string): string {
  const code = bundle
    .replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/(?<![\w$.'"`])import\(/g, 'importModule(');
  return `(function (require, __dirname, importModule) {${code}\n})`;
}

/** Each game starts from the cache that the one before it left. */
function cacheCode(): void {
  const XDG_DATA_HOME = fs.mkdtempSync(join(tmpdir(), 'hangman-build-'));
  // Only on Linux can the record be sent elsewhere, and the builder's own must stay as it is.
  const record = process.platform === 'linux' ? [] : ['--no-save'];
  const args = ['scripts/practise.cjs', '--bank', 'wordbank.txt', '--word', 'ox', ...record];
  const input = 'play\nz\no\nx\nyes\ne\ne\n!\nno\n';
  // How the game goes is not checked: a student's half-made machine must still build.
  for (const PRACTISE of ['terminal', 'terminal', 'lines']) {
    const env = { ...process.env, PRACTISE, XDG_DATA_HOME, TERM: 'xterm' };
    spawnSync(process.execPath, args, { input, timeout: 10_000, env });
  }
  fs.removeSync(XDG_DATA_HOME);
}

/** Bundles the command so that it needs nothing from node_modules. Gives the files bundled. */
export async function buildCommand(): Promise<string[]> {
  const entryPoints = [
    { in: 'src/cli.ts', out: 'main' },
    { in: 'src/io/files/bank/ports/port-worker.ts', out: 'port-worker' },
    { in: 'src/io/machine/worker.ts', out: 'machine-worker' },
    ...UI_LANGUAGES.filter((tag) => tag !== 'en').map((tag) => ({
      in: `src/view/locales/${tag}/index.ts`,
      out: `locale-${tag}`,
    })),
    ...ON_DEMAND.map((name) => ({ in: AS_COMMON_JS[name] ?? name, out: fileFor(name) })),
  ];
  const { metafile } = await build({ ...OPTIONS, entryPoints });
  await fs.writeFile('dist/main.script', forLauncher(await fs.readFile('dist/main.cjs', 'utf8')));
  await fs.remove('dist/main.cjs');
  await fs.copy('scripts/launcher.cjs', 'dist/cli.cjs');
  await fs.chmod('dist/cli.cjs', 0o755);
  cacheCode();
  return Object.keys(metafile.inputs);
}
