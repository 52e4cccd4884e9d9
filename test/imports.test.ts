import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { sandbox } from './support/command.js';

test('the import check names each import that points the wrong way', () => {
  const { cwd } = sandbox({
    'game/a.ts': "import type { X } from '../view/x.js';\nimport { y } from './y.js';",
    'view/b.ts': "const fs = await import('node:fs');",
    'io/c.ts': "import fs from 'node:fs';\nimport { a } from '../game/a.js';",
  });
  const { status, stdout } = spawnSync('npx', ['tsx', 'scripts/check-imports.ts', cwd], { encoding: 'utf8' });
  expect([status, stdout.match(/may not import .*/g)]).toEqual([
    1,
    ['may not import ../view/x.js', 'may not import node:fs'],
  ]);
});
