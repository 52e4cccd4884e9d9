import fs from 'fs-extra';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';

const OWN = '# format: wordbank 1\n';
const listed = async (box, bank = 'b') =>
  (await box.hangman(`words list --bank ${bank}`)).stdout.trim().split('\n');
const dealt = async (box, ...args) => {
  const steps = await box.steps(['play', '--bank', 'b', ...args], '!\ny\n'.repeat(6));
  return [...new Set(steps.flatMap(({ result }) => result?.word ?? []))].sort();
};

test('edit changes what it is told to, and nothing when the word is absent or taken', async () => {
  const box = inProcess({ b: `${OWN}[Farm]\nhen (clucks), cow\n` });
  const edit = async (...args) => (await box.hangman(['words', 'edit', ...args, '--bank', 'b'])).status;
  expect([
    await edit('ewe', '--clue', 'x'),
    await edit('hen', '--to', 'COW'),
    await edit('hen', '--to', '42'),
    await edit('hen'),
  ]).toEqual([1, 1, 1, 2]);
  expect([await edit('HEN', '--to', 'duck'), box.read('b')]).toEqual([
    0,
    `${OWN}[Farm]\nduck (clucks), cow\n`,
  ]);
  await edit('duck', '--clue', '', '--category', 'Pond');
  expect(await listed(box)).toEqual(['[Farm] cow', '[Pond] duck']);
});

test('a corrected sheet is reported, and taken with --update', async () => {
  const before = `${OWN}[A]\nhen (moos), cow (moos), pig\n`;
  const box = inProcess({ b: before, 's.csv': 'word,clue,unit\nhen,clucks,A\ncow,,B\npig,,A\n' });
  expect((await box.hangman('words import s.csv --bank b')).stderr).toMatch(
    /2 entries in the file differ.*--update:\n.*hen \(moos\) -> \[A\] hen \(clucks\)\n.*-> \[B\] cow\n/,
  );
  expect(box.read('b')).toBe(before);
  await box.hangman('words import s.csv --bank b --update');
  expect(await listed(box)).toEqual(['[A] hen (clucks)', '[A] pig', '[B] cow (moos)']);
});

test('--update leaves a word in the categories that the file does not have', async () => {
  const box = inProcess({
    b: '# format: wordbank 2\n[Unit 1]\nhen, cow\n[Unit 2]\ncow, pig\n',
    's.csv': 'word,clue,unit\nhen,clucks,Unit 2\ncow,,Unit 3\n',
  });
  await box.hangman('words import s.csv --bank b --update');
  expect((await listed(box)).sort()).toEqual([
    '[Unit 1] [Unit 2] hen (clucks)',
    '[Unit 1] [Unit 3] cow',
    '[Unit 2] pig',
  ]);
});

test('a word of two units is dealt in each, and takes the bank up to format 2 with nothing else changed', async () => {
  const box = inProcess({ b: `${OWN}# ours\n[Unit 1]\nsie (she), Tag (day)\n`, s: 'Tag - day\nSie - you\n' });
  expect(
    (await box.hangman(['words', 'import', 's', '--bank', 'b', '--category', 'Unit 2'])).stderr,
  ).toContain('now in format 2');
  expect(box.read('b')).toBe(
    '# format: wordbank 2\n# ours\n[Unit 1]\nsie (she), Tag (day)\n[Unit 2]\nTag (day)\nSie (you)\n',
  );
  expect(JSON.parse((await box.hangman('words list --json --bank b')).stdout)[1]).toEqual({
    word: 'Tag',
    clue: 'day',
    category: 'Unit 1',
    categories: ['Unit 1', 'Unit 2'],
  });
  expect([await dealt(box, '--category', 'unit 2'), await dealt(box)]).toEqual([
    ['Sie', 'Tag'],
    ['Sie', 'Tag', 'sie'],
  ]);
  await box.hangman('words remove Sie --bank b');
  expect(await listed(box)).toEqual(['[Unit 1] sie (she)', '[Unit 1] [Unit 2] Tag (day)']);
});

test('--category is repeatable, and a start that fits one name is enough', async () => {
  const box = inProcess({ b: '[Farm] hen\n[Fish] cod\n[Fish food] worm\n[Zoo] yak' });
  expect(await dealt(box, '--category', 'fa', '--category', 'fish')).toEqual(['cod', 'hen']);
  expect(await box.hangman('play --bank b --category fi')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Fish, Fish food'),
  });
  await box.hangman('play --bank b --category z --category fa --record r.scenario', '!\n');
  expect([box.read('r.scenario'), (await box.hangman('test r.scenario')).status]).toEqual([
    expect.stringContaining('--category z --category fa'),
    0,
  ]);
});

test.each([
  ['Käse\nBrot', '', /may be in another language.*ä/],
  ['Brot', '--lang de', /language is de, but the bank's is en/],
  ['German,English\nBrot,bread', '', /language is de/],
  ['bread', '', /^$/],
])('importing %j %s into an English bank warns as it should', async (s, options, warning) =>
  expect((await inProcess({ b: 'hen\n', s }).hangman(`words import s --bank b ${options}`)).stderr).toMatch(
    warning,
  ),
);

test('a header of languages decides which letters are the same', async () => {
  const box = inProcess({ b: 'Spanish,English\nniño,boy\n' });
  expect((await box.steps('play --bank b', 'n\n')).at(-1).mask).toBe('n _ _ _');
});

test.each(['play --bank a --bank b', 'words --bank=b list --bank a'])(
  '%s says which bank counts',
  async (args) =>
    expect((await inProcess({ a: 'hen', b: 'cow' }).hangman(args)).stderr).toContain(
      'b is used, and a is not',
    ),
);

test('a new .csv is CSV with no formula in it, and can be edited again', async () => {
  const box = sandbox({ s: '# language: de\n[Zeit]\nTag (-e, m.)\n' });
  box.hangman('words import s --bank out.csv');
  box.hangman('words add Uhr --bank out.csv');
  expect(box.read('out.csv')).toBe(`\ufeffword (de),clue,category\r\nTag,"'-e, m.",Zeit\r\nUhr,,\r\n`);
  expect(await listed(box, 'out.csv')).toEqual(['[Zeit] Tag (-e, m.)', 'Uhr']);
  expect([box.hangman('words import s --bank out.xlsx').status, fs.existsSync(box.path('out.xlsx'))]).toEqual(
    [1, false],
  );
});

test("a dictionary's .aff gives its encoding", async () => {
  const box = sandbox({
    'x.aff': 'SET ISO8859-13\nFORBIDDENWORD !\n',
    'x.dic': iconv.encode('2\nžąsis\nzasis/!\n', 'iso-8859-13'),
  });
  expect(await listed(box, 'x.dic')).toEqual(['žąsis']);
});

test('check shows a screenful of what it skipped', async () => {
  const { stdout } = await inProcess({ b: `hen\n${'42\n'.repeat(5000)}` }).hangman('words check b');
  expect([stdout.split('\n').length < 24, stdout.endsWith('and 4990 more\n')]).toEqual([true, true]);
});

test('the help lists commands first and options in groups, and each command has an example of its own', async () => {
  const { hangman } = inProcess();
  const help = (await hangman('--help')).stdout;
  expect(help.match(/^\S.*:$/gm)).toEqual(['Commands:', 'Options:', 'Examples:']);
  expect(help.split('\n').length).toBeLessThan(40);
  expect((await hangman('play --help')).stdout).toMatch(/^The rules:[\s\S]*^What is dealt:/m);
  const names = /Commands:\n(.*?)\n\n/s
    .exec(help)[1]
    .match(/(?<=^ {2})\w+/gm)
    .filter((name) => name !== 'help');
  expect(names.length).toBeGreaterThan(10);
  for (const name of names)
    expect((await hangman(`${name} --help`)).stdout).toContain(`Examples:\n  hangman ${name}`);
});

test.each([
  ['plya', 'Did you mean play?'],
  ['words lst', 'Did you mean list?'],
  ['play --rule casual', 'Did you mean --rules?'],
  ['xyzzy', 'Commands: play,'],
  ['test --qqq', 'See: hangman test --help'],
])('hangman %s is wrong usage, with a way on', async (args, wanted) => {
  expect(await inProcess().hangman(args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(wanted),
  });
});
