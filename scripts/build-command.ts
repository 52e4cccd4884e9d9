import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import fs from 'fs-extra';

/** Large packages that most runs never need. Each is a file of its own, read when first required. */
const ON_DEMAND = [
  'inquirer',
  '@inquirer/core',
  'iconv-lite',
  'fs-extra',
  'proper-lockfile',
  'papaparse',
  '@rgrove/parse-xml',
];

const fileFor = (name: string): string => `vendor-${name.replace('@', '').replace('/', '-')}`;

/** What our dependencies load at once for features that we never use: an editor prompt, and subcommands in other programs. */
const UNUSED = [
  { path: '@inquirer/external-editor', by: '@inquirer' },
  { path: 'node:child_process', by: 'commander' },
];

const splitPackages: Plugin = {
  name: 'split-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[#@\w]/ }, ({ path, kind, importer }) => {
      if (path === '#dictionary') return { path: './dictionary.cjs', external: true };
      if (UNUSED.some((unused) => unused.path === path && importer.includes(unused.by)))
        return { path, namespace: 'unused' };
      return kind !== 'entry-point' && ON_DEMAND.includes(path)
        ? { path: `./${fileFor(path)}.cjs`, external: true }
        : null;
    });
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
  supported: { 'dynamic-import': false },
  define: { 'import.meta.dirname': '__dirname' },
  inject: ['scripts/lazy-segmenter.js'],
  plugins: [splitPackages],
} satisfies BuildOptions;

/** V8 caches only the functions that have run, so the cache is taken after a game. */
function cacheCode(): void {
  const save = `const { script, cacheFile } = require(process.argv[1]);
    process.on('exit', () => require('fs').writeFileSync(cacheFile, script.createCachedData()));`;
  const args = ['-e', save, resolve('dist/cli.cjs'), '--bank', 'wordbank.txt', '--word', 'ox'];
  // How the game goes is not checked: a student's half-made machine must still build.
  spawnSync(process.execPath, args, { input: 'play\nz\no\nx\nyes\n!\nno\n', timeout: 10_000 });
}

/** Bundles the command so that it needs nothing from node_modules. Gives the files bundled. */
export async function buildCommand(): Promise<string[]> {
  const entryPoints = [
    { in: 'src/cli.ts', out: 'main' },
    ...ON_DEMAND.map((name) => ({ in: name, out: fileFor(name) })),
  ];
  const { metafile } = await build({ ...OPTIONS, entryPoints });
  await fs.copy('scripts/launcher.cjs', 'dist/cli.cjs');
  await fs.chmod('dist/cli.cjs', 0o755);
  cacheCode();
  return Object.keys(metafile.inputs);
}
