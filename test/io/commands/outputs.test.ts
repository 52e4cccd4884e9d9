import { basename } from 'node:path';
import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import { writeOutputs } from '../../../src/statechart/node/files/output-files.js';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';
import { loadMachine } from '../../support/machine-files.js';
import { hangmanInTerminal } from '../../support/pty.js';

const CONFIG = '{"initial": "a", "states": {"a": {"on": {"GO": "b"}}, "b": {"type": "final"}}}';
const DOOR = {
  'door.ts': `import { createMachine } from 'xstate';
import config from '@/config.json';
import type { Pin } from './types';
import { PIN } from './secrets';
import logo from './logo.svg';
export default createMachine({ ...config, context: { pin: PIN as Pin }, meta: () => logo });`,
  'door.claims': "never matches('b')",
  'config.json': CONFIG,
  'types.ts': 'export type Pin = number;',
  'secrets.ts': "export const PIN = 4711;\nexport const PASSWORD = 'hunter2';",
  'logo.svg': '<svg/>',
  'tsconfig.json': '{"compilerOptions": {"paths": {"@/*": ["./*"]}}}',
};
const IN_USE = { status: 1, stderr: expect.stringContaining('uses that file itself') };
const EXISTS = { status: 1, stderr: expect.stringContaining('already exists') };

describe('a file that the command reads is refused, even with --force', () => {
  test('a machine depends on its code, data, types, pictures and tsconfig.json', async () => {
    const { inputs } = await loadMachine(DOOR, 'door.ts');
    const names = Object.keys(DOOR).filter((name) => name !== 'door.claims');
    expect(inputs.map((path) => basename(path))).toEqual(expect.arrayContaining(names));
  });

  test.each(['door.ts', 'door.claims', 'logo.svg'])('%s, for a chart', async (name) => {
    const box = inProcess(DOOR);
    const run = await box.hangman(`chart --machine door.ts --format html --with-imports --force -o ${name}`);
    expect([run, box.read(name)]).toMatchObject([IN_USE, DOOR[name]]);
  });

  function withLinks() {
    const box = sandbox({ 'm.json': CONFIG });
    box.shell('ln -s . here; ln -s m.json soft.json; ln m.json hard.json; mkdir -p a/b; ln -s a/b deep');
    return box;
  }

  test.each(['m.json', 'here/m.json', 'soft.json', 'hard.json', 'deep/../../m.json'])('as %s', (name) => {
    const box = withLinks();
    const write = () =>
      writeOutputs(new Map([[`${box.cwd}/${name}`, '']]), { inputs: [box.path('m.json')], force: true });
    expect(write).toThrow('uses that file itself');
    expect(box.read('m.json')).toBe(CONFIG);
  });

  test.each(['chart', 'path b'])('through a link, for %s', (command) => {
    const box = withLinks();
    const run = box.hangman(`${command} --machine m.json --force -o deep/../../m.json`);
    expect([run, box.read('m.json')]).toMatchObject([IN_USE, CONFIG]);
  });

  test.each(['m.json', 'm.claims', 'like.json'])('%s, behind a link in the folder of a check', (name) => {
    const files = { 'm.json': CONFIG, 'like.json': CONFIG, 'm.claims': "never matches('b')" };
    const box = sandbox(files);
    box.shell(`mkdir runs; ln -s ../${name} runs/m-line-1.scenario`);
    const run = box.hangman('check m.claims m.json --like like.json -o runs --force');
    expect([run, box.read(name)]).toMatchObject([IN_USE, files[name]]);
  });

  test('a record, whether or not it is there yet, and the settings', async () => {
    const box = inProcess();
    const record = (await box.hangman('stats --path --player Ann')).stdout.trim();
    const recordTo = (path) => box.hangman(`play --word ox --player Ann --force --record ${path}`, 'o\nx\n');
    expect(await recordTo(record)).toMatchObject(IN_USE);
    await box.hangman('play --word ox --player Ann', 'o\nx\n');
    const before = fs.readFileSync(record, 'utf8');
    fs.linkSync(record, box.path('hard'));
    for (const path of [record, 'hard', 'data/hangman/settings.json'])
      expect(await recordTo(path)).toMatchObject(IN_USE);
    expect(fs.readFileSync(record, 'utf8')).toBe(before);
  });

  test('a bank that the game switched to, and the run is kept beside it', () => {
    const box = sandbox({ 'b.txt': 'hen, cow' });
    const { stderr } = box.hangman('--record b.txt --force', 'words\nswitch\nb.txt\n');
    expect([box.read('b.txt'), stderr]).toEqual(['hen, cow', 'Recorded to b-2.txt\n']);
  });
});

describe('chart', () => {
  test.each([
    ['package.json', '{"name": "mine"}'],
    ['c.mmd', 'stateDiagram-v2\n  [*] --> a'],
    ['c.svg', '<svg xmlns="http://www.w3.org/2000/svg"></svg>'],
    ['c.html', '<!doctype html>'],
    ['c.puml', '@startuml\nhide empty description\n@enduml'],
    ['c.dot', 'digraph statechart {}'],
    ['c.scxml', '<?xml version="1.0" encoding="UTF-8"?>\n<scxml/>'],
  ])('replaces a %s of the user only with --force, and its own freely', async (name, text) => {
    const box = inProcess({ [name]: text });
    expect([await box.hangman(`chart --machine guards -o ${name}`), box.read(name)]).toMatchObject([
      EXISTS,
      text,
    ]);
    expect((await box.hangman(`chart --machine guards -o ${name} --force`)).status).toBe(0);
    expect((await box.hangman(`chart --machine regions -o ${name}`)).status).toBe(0);
    expect(box.read(name)).toContain('lights');
  });

  test("replaces neither its own file in another format, nor a pupil's page", async () => {
    const box = inProcess();
    await box.hangman('chart -o c.mmd');
    await box.hangman('page -o p.html --word ox');
    expect([await box.hangman('chart -o c.mmd --format dot'), box.built('chart -o p.html')]).toMatchObject([
      EXISTS,
      EXISTS,
    ]);
  });
});

describe('a chart page', () => {
  test.each(['-o door.html', '--format html'])(
    'with %s is refused imports, which are listed',
    async (args) => {
      const box = inProcess(DOOR);
      expect(await box.hangman(`chart --machine door.ts ${args}`)).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringMatching(/\n {2}config\.json\n {2}secrets\.ts\n.*--with-imports/),
      });
      expect(fs.existsSync(box.path('door.html'))).toBe(false);
    },
  );

  test('holds them with --with-imports, and says so', () => {
    const box = sandbox(DOOR);
    expect(box.hangman('chart --machine door.ts -o door.html --with-imports').stderr).toContain(
      'Wrote door.html, which holds door.ts, config.json, secrets.ts, door.claims',
    );
    expect(box.read('door.html')).toContain('hunter2');
  });

  test.each([
    ['y', 0],
    ['', 1],
  ])('asks in a terminal, and the answer %j gives the exit code %i', async (answer, code) => {
    const box = sandbox(DOOR);
    const terminal = hangmanInTerminal(box, ['chart', '--machine', 'door.ts', '-o', 'door.html']);
    await terminal.sees(/secrets\.ts\s+Write the page\? \(y\/N\)/);
    terminal.type(`${answer}\r`);
    expect([await terminal.exit, fs.existsSync(box.path('door.html'))]).toEqual([code, code === 0]);
  });

  test("holds the user's bank only with --bank", async () => {
    const box = inProcess({ 'mywords.txt': 'qqsecret', 'data/hangman/wordbank.txt': 'qqsecret' });
    const pageWith = async (args, env) => (await box.hangman(`chart --format html ${args}`, '', env)).stdout;
    expect(
      [
        await pageWith(''),
        await pageWith('', { HANGMAN_BANK: 'mywords.txt' }),
        await pageWith('--bank mywords.txt'),
      ].map((page) => [page.includes('qqsecret'), /id="data">[^\n]*"word":"anteater"/.test(page)]),
    ).toEqual([
      [false, true],
      [false, true],
      [true, false],
    ]);
  });
});

test.each(['words add kakapo', 'play --player Ann'])('%s makes the data folder private', (args) => {
  const box = sandbox();
  box.hangman(args, 'e\n');
  expect(fs.statSync(box.path('data/hangman')).mode & 0o777).toBe(0o700);
});
