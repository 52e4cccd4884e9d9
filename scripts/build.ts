import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';
import fs from 'fs-extra';
import { buildChart } from './build-chart.js';
import { buildDictionary } from './build-dictionary.js';

await fs.emptyDir('dist');
await buildDictionary();

// The command is one bundle that needs nothing from node_modules, split so that each part loads on demand.
await build({
  entryPoints: ['src/cli.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  external: ['#dictionary'],
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
});

// The library shares the user's xstate, so that its machine works with their tools.
await build({
  entryPoints: ['src/index.ts'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'browser',
  external: ['xstate', '#dictionary'],
});
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.types.json'], {
  stdio: 'inherit',
});

await buildChart();
