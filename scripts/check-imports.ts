import fs from 'fs-extra';

const CORE = ['game', 'words', 'solver', 'machines', 'view'];
const PORTABLE = [...CORE, 'runner', 'chart', 'scenario'];

/** Each part of `src`, and the other parts that it may import. */
const MAY_IMPORT: Record<string, readonly string[]> = {
  game: [],
  words: ['game'],
  solver: ['game'],
  machines: ['game'],
  view: ['game', 'machines'],
  runner: CORE,
  chart: ['machines'],
  scenario: PORTABLE,
  web: PORTABLE,
  'index.ts': PORTABLE,
  io: PORTABLE,
  'cli.ts': ['io'],
};

const RUNS_ONLY_IN_NODE = ['io', 'cli.ts'];

/** The only packages that code which also runs in the page may use. */
const PORTABLE_PACKAGES =
  /^(xstate|elkjs|pure-rand|papaparse|@rgrove\/parse-xml|fast-string-width|fastest-levenshtein|#dictionary)(\/|$)/;

const root = process.argv[2] ?? 'src';
const files = fs
  .readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'));

// A pattern rather than a bundler's view of the imports, since that leaves out `import type`.
const faults = files.flatMap((file) => {
  const [part = ''] = file.split(/[\\/]/);
  const source = fs.readFileSync(`${root}/${file}`, 'utf8');
  return [...source.matchAll(/\b(?:from |import ?\(?)'([^']+)'/g)].flatMap(([, path = '']) => {
    const target = path.startsWith('.') ? new URL(path, `file:///src/${file}`).pathname.split('/')[2] : null;
    const isAllowed = target
      ? target === part || MAY_IMPORT[part]?.includes(target)
      : RUNS_ONLY_IN_NODE.includes(part) || PORTABLE_PACKAGES.test(path);
    return isAllowed ? [] : [`${root}/${file} may not import ${path}`];
  });
});

console.log(faults.join('\n') || `The imports of ${files.length} files all point the right way.`);
process.exitCode = faults.length ? 1 : 0;
