import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { sandbox } from './support/command.js';

test('the import check names each import that points the wrong way', () => {
  const { cwd } = sandbox({
    'game/a.ts': "import type { X } from '../view/x.js';\nimport { y } from './y.js';",
    'view/b.ts': "const fs = await import('node:fs');",
    'statechart/d.ts': "import { a } from '../game/a.js';\nimport { setup } from 'xstate';",
    'statechart/commands/f.ts': "import '../../io/c.js';\nimport '../node/g.js';\nimport 'node:path';",
    'statechart/run/h.ts': "import '../node/g.js';",
    'io/e.ts': "import '../words/import/recognise.js';\nimport '../words/import/rows.js';",
    'io/c.ts': "import fs from 'node:fs';\nimport { a } from '../game/a.js';",
  });
  const { status, stdout } = spawnSync('npx', ['tsx', 'scripts/check-imports.ts', cwd], { encoding: 'utf8' });
  expect([status, stdout.match(/\w+\.ts may not import .*/g).sort()]).toEqual([
    1,
    [
      'a.ts may not import ../view/x.js',
      'b.ts may not import node:fs',
      'd.ts may not import ../game/a.js',
      'e.ts may not import ../words/import/rows.js',
      'f.ts may not import ../../io/c.js',
      'h.ts may not import ../node/g.js',
    ],
  ]);
});
