import fs from 'fs-extra';
import { bundle } from './bundle.js';

/** All of ELK but its interface, which asks for `web-worker` only when it is given a Worker's address. */
const ELK_WORKER = './elk-worker.min.js';

/**
 * Bundles the two commands and their threads, so that they need nothing from node_modules.
 * What the source loads with `import()` becomes a chunk that is read only then. Gives the files bundled.
 */
export async function buildCommand(): Promise<string[]> {
  const bundled = await bundle({
    input: {
      cli: 'src/cli.ts',
      'port-worker': 'src/io/files/bank/ports/port-worker.ts',
      'hangman-worker': 'src/io/commands/check-worker.ts',
      statechart: 'src/statechart/cli.ts',
      'machine-supervisor': 'src/statechart/node/machine/supervisor.ts',
      'machine-worker': 'src/statechart/node/machine/worker.ts',
    },
    platform: 'node',
    resolve: { mainFields: ['module', 'main'] },
    // The package has one copy of each of these, which the library and the page use too.
    external: ['#dictionary', '#daily', ELK_WORKER, 'web-worker', '@babel/standalone'],
    makeAbsoluteExternalsRelative: false,
    transform: { target: 'node20' },
    output: {
      dir: 'dist',
      // Node loads CommonJS faster than ES modules.
      format: 'cjs',
      dynamicImportInCjs: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      paths: { [ELK_WORKER]: './vendor-elkjs.cjs', '@babel/standalone': './vendor-babel.cjs' },
      minify: true,
    },
  });
  for (const command of ['cli', 'statechart']) await fs.chmod(`dist/${command}.cjs`, 0o755);
  return bundled;
}
