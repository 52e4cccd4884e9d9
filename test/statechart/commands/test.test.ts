import { parseXml } from '@rgrove/parse-xml';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';
import { hangmanInTerminal } from '../../support/pty.js';

const FILES = {
  'all/a.scenario': 'stat menu',
  'all/deep/b.scenario': '> quit\nstate menu',
  'all/z.scenario': 'state menu',
  'all/notes.txt': '',
};

test('one bad file does not stop the rest, and the worst decides the exit code', () => {
  const { hangman } = sandbox(FILES);
  const { status, stdout } = hangman('test missing all');
  expect(stdout).toMatch(
    /missing: .*no such file[\s\S]*a.scenario:1: Unknown[\s\S]*b.scenario:2: [\s\S]*ok all\/z.scenario\n1 passed, 1 failed, 2 malformed/,
  );
  expect([
    status,
    hangman('test all/deep').status,
    hangman('test -', 'state menu').status,
    hangman('test').status,
  ]).toEqual([2, 1, 0, 2]);
});

test('--min-coverage fails below the percentage, and lists what was never taken', async () => {
  const { hangman } = inProcess();
  expect(await hangman('test - --min-coverage 50', 'state menu')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('playing: always [isSolved] -> won'),
  });
  expect((await hangman('test - --coverage', 'state menu')).status).toBe(0);
});

test('too low a coverage, and a mutant that no scenario notices, fail in TAP and JUnit too', async () => {
  const { hangman } = inProcess({ 'a.scenario': '> START\n> SWITCH\nstate lights.lit' });
  const report = (name) => hangman(`test . --machine regions --min-coverage 90 --mutate --reporter ${name}`);
  expect((await report('tap')).stdout.match(/^(not )?ok.*/gm)).toEqual([
    'ok 1 - a.scenario',
    'not ok 2 - coverage of at least 90%',
    'not ok 3 - stateIn("engine.running") forced true',
    'ok 4 - stateIn("engine.running") forced false',
  ]);
  expect(parseXml((await report('junit')).stdout).root.attributes).toEqual({
    tests: '4',
    failures: '2',
    errors: '0',
  });
  const { status, stdout } = await report('json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      files: [
        {
          path: 'a.scenario',
          status: 'passed',
          problem: null,
          transitions: ['engine.off/START/0', 'lights.dark/SWITCH/0'],
        },
      ],
      coverage: { total: 5, taken: 2, percent: 40, isTooLow: true },
      mutants: [{ noticedBy: null }, { noticedBy: 'a.scenario' }],
    },
  ]);
});

test('--mutate alone fails hollow scenarios, and is not tried on ones that fail', () => {
  const { hangman } = sandbox();
  expect(hangman('test - --mutate', 'entered menu')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('No scenario notices isSolved forced true'),
  });
  expect(hangman('test - --mutate', 'state done').stderr).toContain('No mutant was tried');
});

test("--mutate is not misled by what earlier runs left in a module's variables", () => {
  const { hangman } = sandbox({
    'once.ts': `import { setup } from 'xstate';
      let tries = 0;
      export const machine = setup({ guards: { isFirst: () => ++tries === 1 } }).createMachine({
        initial: 'a',
        states: { a: { on: { GO: { guard: 'isFirst', target: 'b' } } }, b: {} },
      });`,
  });
  const { stdout } = hangman('test - --machine once.ts --mutate', '> GO\nstate b');
  expect(stdout.match(/No scenario notices .* forced \w+/g)).toEqual([
    'No scenario notices isFirst forced true',
  ]);
});

test('a warning has its file and line, and does not fail', async () => {
  expect(await inProcess({ 'a/b.scenario': 'state menu\nfail save' }).hangman('test a')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('\na/b.scenario:2: warning: This "fail" line was never used'),
  });
});

test('text from a scenario stays text in TAP and JUnit', async () => {
  const name = 'a # SKIP\nok <b>.scenario';
  const { hangman } = inProcess({
    [name]: 'see ]]></failure>&"\x1b[2J\uffff',
    'b.scenario': 'state menu',
    'c.scenario': 'x',
  });
  const tap = (await hangman('test . --reporter tap --coverage')).stdout.split('\n');
  expect(tap.filter((line) => !line.startsWith('  '))).toEqual([
    'TAP version 13',
    '1..3',
    'not ok 1 - a \\# SKIP ok <b>.scenario',
    'ok 2 - b.scenario',
    'not ok 3 - c.scenario',
    '',
  ]);
  const { root } = parseXml((await hangman('test . --reporter junit --coverage')).stdout);
  expect(root.attributes).toEqual({ tests: '3', failures: '1', errors: '1' });
  expect(root.text).toContain(']]></failure>&"');
});

test('--update rewrites screen blocks and nothing else', async () => {
  const around = (first, second) =>
    `\ufeff# note  \r\n  screen\r\n${first}> quit\r\nscreen\r\n${second}\r\nstate menu`;
  const box = inProcess({ s: around('    | old\r\n', '| old\r\n| older\r\n') });
  expect((await box.hangman('test s --update')).status).toBe(1);
  const [, first] = /screen\r\n((?: {4}\|.*\r\n)+)/.exec(box.read('s'));
  expect(first).toContain('| Menu:');
  expect(box.read('s')).toBe(around(first, '| Score: 0 won, 0 lost\r\n|\r\n| Thanks for playing.\r\n'));
  expect((await box.hangman('test s')).stdout).toContain('expected: state menu');
});

test('a recording passes without the bank, and holds no seed, wording or menu number', async () => {
  const box = inProcess({
    b: '# format: wordbank 1\n# language: sv\n["Djur, ""vilda"""]\n"å, (ja)" (ett "svar")\n[Mat]\nost\n',
  });
  const lines = [
    'rules',
    'category',
    '2',
    '1',
    'a',
    '?',
    'x\x1b',
    '',
    'å',
    'j',
    'a',
    'nja',
    '/back',
    'words',
    'list',
    'add',
    'OST',
    'remove',
    'ost',
    'x'.repeat(70_000),
  ];
  await box.hangman('--bank b --seed 9 --lives 4 --record r.scenario', lines.join('\n'));
  fs.removeSync(box.path('b'));
  expect(await box.hangman('test r.scenario')).toMatchObject({
    status: 0,
    stdout: 'ok r.scenario\n1 passed, 0 failed\n',
  });
  expect(box.read('r.scenario')).toMatch(/language sv[\s\S]*entered won[\s\S]*"duplicate"[\s\S]*"removed"/);
  expect(box.read('r.scenario')).not.toMatch(/^(see|screen|> \d)|seed|notice.text/m);
});

test('failures of ports are recorded too', async () => {
  const box = inProcess();
  await box.hangman('--bank missing --record a.scenario', 'play\nwords\nlist\nremove\ncat\n');
  await box.hangman('play --bank missing --record b.scenario');
  expect(box.read('a.scenario')).toMatch(/fail load[\s\S]*fail deal[\s\S]*fail list[\s\S]*fail save/);
  expect((await box.hangman('test .')).stdout).toContain('2 passed, 0 failed\n');
});

test('a terminal game that ends by Ctrl-C is recorded', async () => {
  const box = sandbox();
  const game = hangmanInTerminal(box, ['play', '--word', 'cat', '--record', 'r.scenario']);
  await game.sees('Guess');
  game.type('c\rz\r\x03');
  expect(await game.exit).toBe(130);
  expect(box.read('r.scenario')).toContain('expect livesLeft 5');
  expect(box.hangman('test r.scenario').status).toBe(0);
});

test('--record never writes over a file unasked, even one made during the game', async () => {
  const box = inProcess({ old: 'mine' });
  expect(await box.hangman('play --record old')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--force'),
  });
  expect((await box.hangman('play --record no/folder')).status).toBe(1);
  const { child, seen, exit } = box.start('play --record new');
  await expect.poll(() => seen.stdout).toContain('Guess');
  fs.writeFileSync(box.path('new'), 'mine');
  child.stdin.end();
  await exit;
  expect([box.read('old'), box.read('new'), box.read('new-2')]).toEqual([
    'mine',
    'mine',
    expect.stringContaining('deal '),
  ]);
  await box.hangman('play --record old --force');
  expect(box.read('old')).toContain('deal ');
});
