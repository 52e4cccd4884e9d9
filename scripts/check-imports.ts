import fs from 'fs-extra';

const BELOW_APP = ['statechart', 'game', 'words', 'solver', 'machines', 'view'];
const PORTABLE = [...BELOW_APP, 'app'];
const TOOLS_IN_NODE = ['statechart', 'statechart/node', 'statechart/commands'];

/** Each part of `src`, and the other parts and the packages that it may import. `*` is any package. */
const MAY_IMPORT: Record<string, { parts: readonly string[]; packages: readonly string[] }> = {
  statechart: {
    parts: [],
    packages: ['xstate', 'elkjs', 'fastest-levenshtein', 'fast-string-width', 'jsonc-parser', '@babel'],
  },
  'statechart/page': {
    parts: ['statechart'],
    packages: ['xstate', 'elkjs', 'preact', 'birpc', '@codemirror', '@lezer'],
  },
  'statechart/node': { parts: ['statechart'], packages: ['*'] },
  'statechart/commands': { parts: TOOLS_IN_NODE, packages: ['*'] },
  'statechart/cli': { parts: TOOLS_IN_NODE, packages: [] },
  game: { parts: [], packages: ['pure-rand', 'ts-fsrs', 'valibot'] },
  words: { parts: ['game'], packages: ['papaparse', 'saxes', 'jsonc-parser', 'entities', '#dictionary'] },
  solver: { parts: ['game'], packages: [] },
  machines: { parts: ['game'], packages: ['xstate'] },
  view: { parts: ['game', 'machines', 'statechart'], packages: ['fast-wrap-ansi', 'make-plural'] },
  app: { parts: BELOW_APP, packages: ['xstate', 'valibot', '#dictionary', '#daily'] },
  io: { parts: [...PORTABLE, ...TOOLS_IN_NODE], packages: ['*'] },
  'io/web': { parts: [...PORTABLE, 'statechart/page'], packages: ['preact'] },
  index: { parts: PORTABLE, packages: [] },
  cli: { parts: ['io'], packages: ['node:module'] },
};

/** The innermost part that a file is in. */
const partOf = (file: string): string =>
  Object.keys(MAY_IMPORT).findLast((part) => file.startsWith(`${part}/`) || file.startsWith(`${part}.`)) ??
  '';

/** Other people's formats are reached through one function. */
const BEHIND_ONE_DOOR = { folder: 'words/import/', door: 'words/import/recognise.js' };

function isAllowed(file: string, path: string): boolean {
  const own = partOf(file);
  const { parts = [], packages = [] } = MAY_IMPORT[own] ?? {};
  if (!path.startsWith('.'))
    return packages.some((name) => name === '*' || `${path}/`.startsWith(`${name}/`));
  const target = new URL(path, `file:///src/${file}`).pathname.replace('/src/', '');
  const { folder, door } = BEHIND_ONE_DOOR;
  if (target.startsWith(folder) && target !== door) return file.startsWith(folder);
  return target === '/package.json' || [own, ...parts].includes(partOf(target));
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
