import fs from 'fs-extra';

const BELOW_APP = ['statechart', 'game', 'words', 'solver', 'machines', 'view'];
const PORTABLE = [...BELOW_APP, 'app'];

/** Each room of `src`, and the other rooms and the packages that it may import. `*` is any package. */
const MAY_IMPORT: Record<string, { rooms: readonly string[]; packages: readonly string[] }> = {
  statechart: {
    rooms: [],
    packages: ['xstate', 'elkjs', 'fastest-levenshtein', 'jsonc-parser', 'sucrase', '@lezer'],
  },
  game: { rooms: [], packages: ['pure-rand', 'ts-fsrs', 'valibot'] },
  words: { rooms: ['game'], packages: ['papaparse', 'saxes', 'jsonc-parser', 'entities', '#dictionary'] },
  solver: { rooms: ['game'], packages: [] },
  machines: { rooms: ['game'], packages: ['xstate'] },
  view: {
    rooms: ['game', 'machines', 'statechart'],
    packages: ['fast-string-width', 'fast-wrap-ansi', 'make-plural'],
  },
  app: { rooms: BELOW_APP, packages: ['xstate', 'valibot', '#dictionary', '#daily'] },
  io: { rooms: PORTABLE, packages: ['*'] },
  web: { rooms: PORTABLE, packages: ['elkjs', 'preact', 'birpc', '@codemirror', '@lezer'] },
  'index.ts': { rooms: PORTABLE, packages: [] },
  'cli.ts': { rooms: ['io'], packages: ['node:module'] },
};

/** Other people's formats are reached through one function. */
const BEHIND_ONE_DOOR = { folder: 'words/import/', door: 'words/import/recognise.js' };

function isAllowed(file: string, path: string): boolean {
  const [room = ''] = file.split('/');
  const { rooms = [], packages = [] } = MAY_IMPORT[room] ?? {};
  if (!path.startsWith('.'))
    return packages.some((name) => name === '*' || `${path}/`.startsWith(`${name}/`));
  const target = new URL(path, `file:///src/${file}`).pathname.replace('/src/', '');
  const { folder, door } = BEHIND_ONE_DOOR;
  if (target.startsWith(folder) && target !== door) return file.startsWith(folder);
  return target === '/package.json' || [room, ...rooms].includes(target.split('/')[0] ?? '');
}

const root = process.argv[2] ?? 'src';
const files = fs
  .readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => file.replaceAll('\\', '/'));

// A pattern rather than a bundler's view of the imports, since that leaves out `import type`.
const faults = files.flatMap((file) =>
  [...fs.readFileSync(`${root}/${file}`, 'utf8').matchAll(/(?<![\w$])(?:from |import ?\(?)'([^']+)'/g)]
    .filter(([, path = '']) => !isAllowed(file, path))
    .map(([, path]) => `${root}/${file} may not import ${path}`),
);

console.log(faults.join('\n') || `The imports of ${files.length} files all point the right way.`);
process.exitCode = faults.length ? 1 : 0;
