import { spawnSync } from 'node:child_process';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import * as library from '../../src/index.js';

const node = (code, input = '') =>
  spawnSync(process.execPath, ['--input-type=module', '-e', code], { input, encoding: 'utf8' });
const docs = [
  'README.md',
  ...fs
    .readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const blocks = (language) =>
  docs.flatMap((doc) =>
    [...fs.readFileSync(doc, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(
      ([, code]) => [doc, code],
    ),
  );

test('it exports what the docs show, and no more', () => {
  const shown = blocks('js').flatMap(([, code]) =>
    /\{([^{]*)\} from 'hangman-statechart'/.exec(code)[1].match(/\w+/g),
  );
  expect(Object.keys(library).sort()).toEqual([...new Set(shown)].sort());
});

test.each(blocks('js'))('example %# in %s runs against the built package', (_, code) => {
  expect(node(code)).toMatchObject({ status: 0, stderr: '' });
});

test("the docs' script plays a whole game on a bare actor, in at most 30 lines", () => {
  const [, script] = blocks('js').find(([, code]) => code.includes('roundEnded'));
  expect(script.trim().split('\n').length).toBeLessThanOrEqual(30);
  expect(node(script, 'o\nt\ne\nr\nyes\n!\nno\n').stdout.split('\n')).toEqual([
    ...['_ _ _ _ _', 'o _ _ _ _', 'o t t _ _', 'o t t e _', 'You won. It was otter.', 'again?'],
    ...['_ _ _ _ _', 'You lost. It was heron.', 'again?', ''],
  ]);
});

test.each(blocks('scenario'))('scenario %# in %s passes', async (_, text) => {
  expect(await library.runScenario(text)).toMatchObject({ status: 'passed', warnings: [], problem: null });
});

test('importing it has no side effects', () => {
  const { stdout } = node(`
    const state = () => JSON.stringify([Object.keys(globalThis), process.eventNames(), process.getActiveResourcesInfo().filter((name) => name !== 'CloseReq')]);
    const before = state();
    await import('hangman-statechart');
    console.log(state() === before);`);
  expect(stdout).toBe('true\n');
});

test('lines sent without waiting take their turns, and none is taken after the end', async () => {
  const game = await library.createGame({ words: 'cat' });
  const steps = await Promise.all(['play', 'c', '/quit'].map((line) => game.send(line)));
  expect(steps.map(({ mask }) => mask)).toEqual(['_ _ _', 'c _ _', null]);
  await expect(game.send('a')).rejects.toThrow('has ended');
});

test.each([
  [{ rules: 'easy' }, 'rules: Choose from: classic'],
  [{ rule: 'casual' }, 'no such option'],
  [{ words: 'cat\n42' }, 'line 2'],
  [{ start: 'round' }, 'menu, play'],
])('createGame(%j) names the mistake', (options, cause) =>
  expect(library.createGame(options)).rejects.toThrow(cause),
);

test('what should be text, and is not, is named', async () => {
  await expect(library.createGame({ words: ['cat'] })).rejects.toThrow('words must be a string');
  await expect((await library.createGame()).send(1)).rejects.toThrow('must be a string');
  await expect(library.runScenario(Buffer.from('state menu'))).rejects.toThrow('must be a string');
  expect(() => library.readWordList(Buffer.from('cat'))).toThrow('must be a string');
});
