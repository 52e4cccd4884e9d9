#!/usr/bin/env node
import nodeModule from 'node:module';

// From Node 22 on, this keeps the compiled code of all that is loaded after it.
(nodeModule as { enableCompileCache?(): unknown }).enableCompileCache?.();

import('./io/commands/declare/program.js').then(async ({ run }) => {
  process.exitCode = await run(process.argv.slice(2));
});
