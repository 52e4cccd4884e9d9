import { cpus } from 'node:os';
import { banks } from './banks.js';
import { game, record } from './game.js';
import { layout } from './layout.js';
import { open } from './open.js';
import { difficulty, keeper, solving } from './opponents.js';
import { par } from './par.js';
import { pipe } from './pipe.js';
import { claims, search } from './search.js';
import { size } from './size.js';
import { tools } from './tools.js';

const PARTS = {
  game,
  record,
  banks,
  pipe,
  tools,
  layout,
  size,
  search,
  claims,
  par,
  solving,
  open,
  keeper,
  difficulty,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`);

console.log(
  `Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores of ${cpus()[0]?.model}\n`,
);
console.log('| Work | Result | Target |\n|---|---|---|');
for (const [name, part] of Object.entries(PARTS))
  if (wanted.length === 0 || wanted.includes(name)) await part();
