import { expect, test } from 'vitest';
import { inProcess } from '../../support/in-process.js';
import { begun, played, recordOf } from '../../support/records.js';

const stats = (files, args = '') =>
  inProcess(files).hangman(
    `stats ${Object.keys(files)
      .filter((name) => !name.includes('.d/'))
      .join(' ')} ${args}`,
  );
const sums = async (files, args = '') => JSON.parse((await stats(files, `--json ${args}`)).stdout);
const counts = async (files, args) => (await sums(files, args)).map(({ player, played }) => [player, played]);
const rounds = (ids) => [...ids].map((id) => played(id));

const LONG = 'Maximiliane von Hohenzollern-S';
const CLASS = {
  z: recordOf(
    'Zoë',
    played('a', { outcome: 'lost', misses: 6, par: 2, clue: 'yoked' }),
    played('b', { day: '2020-03-05' }),
  ),
  'z.d/c.round': recordOf('Zoë', begun('c')),
  m: recordOf(LONG, played('d', { misses: 1, hints: ['clue'], par: 3 })),
};

test('the class comes first, and then a line for each pupil, within 80 columns', async () => {
  expect((await stats(CLASS)).stdout).toMatchInlineSnapshot(`
    "The class: 2 pupils
    Played: 3, 2 won (66%), 1 lost
    Strokes: 2 against par 3 (-1.0 a round), in 1 win with a par
    Unfinished: 1

    Words that the class got wrong most at first
      ox  2 of 2  (yoked)  Maximiliane von Hohenzollern-S, Zoë

    Pupil  Words  Right first time  Played   Won  Unfinished  Last round
    Maximiliane von Hohenzollern-S
               1            0 (0%)       1  100%              2020-03-01
    Zoë        1            0 (0%)       2   50%           1  2020-03-05

    Words: how many a pupil has met. Right first time: those won in their first
    round, with no miss and no hint.

    Add --words for a row for each word, or --detail for each pupil's own figures.
    "
  `);
});

test('--detail adds the figures of each pupil', async () => {
  expect((await stats(CLASS, '--detail')).stdout).toMatch(
    /^The class[\s\S]*\nMaxi.*-S\nPlayed[\s\S]*\nZoë\nPlayed[\s\S]*Streak: 1/,
  );
});

test('a screen reader gets a sentence for each pupil', async () => {
  expect((await stats(CLASS, '--screen-reader')).stdout).toMatch(
    /\nZoë\. Words: 1\. Right first time: 0 \(0%\)\. Played: 2, .*Unfinished: 1\. Last round: 2020-03-05\n/,
  );
});

test('strokes are set against par in the wins that have one, and a bad par loses no round', async () => {
  const bad = ['2', -1, 1.5, null, {}].map((par, at) => played(`bad${at}`, { misses: 5, par }));
  const files = {
    a: recordOf('A', played('a', { misses: 2, hints: ['clue', 'advice'], par: 0 }), played('b'), ...bad),
  };
  expect(await sums(files)).toMatchObject([{ played: 7, againstPar: { rounds: 1, strokes: 4, par: 0 } }]);
  expect(await stats(files)).toMatchObject({
    stdout: expect.stringContaining('Strokes: 4 against par 0 (+4.0 a round), in 1 win with a par'),
    stderr: '',
  });
});

const UNITS = {
  a: recordOf(
    'A',
    played('a', { category: 'Unit 1' }),
    played('b', { category: 'Unit 10', day: '2020-03-02' }),
    played('c', { category: 'Unit 1', day: '2020-03-03' }),
  ).replaceAll('Unit ', 'Unit'),
  'a.d/d.round': recordOf('A', begun('d', { category: 'Unit1' })),
};

test.each([
  ['--since 2020-03-02', 2, 0],
  ['--category unit1', 2, 1],
  ['--category Unit1 --category Unit10', 3, 1],
  ['--category Unit1 --since 2020-03-02', 1, 0],
])('%s narrows the report, the JSON and the CSV', async (args, played, unfinished) => {
  expect(await sums(UNITS, args)).toMatchObject([{ played, unfinished }]);
  expect((await stats(UNITS, args)).stdout).toContain(`Played: ${played},`);
  expect((await stats(UNITS, `--csv ${args}`)).stdout.trim().split('\n')).toHaveLength(played + 1);
});

test('a category that no one played is named, and a date that is none is wrong usage', async () => {
  expect(await stats(UNITS, '--category Unit2')).toMatchObject({
    stdout: expect.stringContaining('No such round'),
    stderr: 'No round is in the category "Unit2". Those played are: Unit1, Unit10.\n',
  });
  expect((await stats(UNITS, '--since monday')).status).toBe(2);
});

test('the CSV ends with the wrong letters in order, the wrong answers, and whether it was right first time', async () => {
  const a = recordOf('A', played('a', { moves: ['z', 'o', null, ['oz'], 'b', 'x'], misses: 4 }));
  expect((await stats({ a }, '--csv')).stdout).toMatch(
    /,wrong letters,wrong answers,right first time\r\n.*,won,4,0,z b,oz,no\r\n$/,
  );
});

const ANN = recordOf('Ann', played('daily-2020-03-01'), played('a'));
const BO = recordOf('Bo', played('daily-2020-03-01'));

test.each([
  ['joined', ANN + BO, 'Bo'],
  ['joined with no line end between', ANN.trim() + BO, 'Bo'],
  ['joined, each with a BOM', `\ufeff${ANN.trim()}\ufeff${BO}`, 'Bo'],
  ['joined, and one twice', ANN + BO + ANN, 'Bo'],
  ['joined, with CR line ends', (ANN + BO).replaceAll('\n', '\r'), 'Bo'],
  ['joined, and one with no name', ANN + recordOf(null, played('b')), 'both'],
])('records %s keep their own rounds', async (_, both, second) => {
  expect((await stats({ both })).stderr).toBe('');
  expect(await counts({ both })).toEqual([
    ['Ann', 2],
    [second, 1],
  ]);
});

test("a newer release's record is refused wherever it is joined", async () => {
  expect((await stats({ a: `# format: hangman-record 2\n${ANN}` })).stderr).toContain('newer release');
});

test.each([
  ['a copy', ['ab', 'ab'], 2],
  ['a superset first', ['abc', 'a'], 3],
  ['two that only a third links', ['ab', 'de', 'bcd'], 5],
])('each round counts once, with %s', async (_, handedIn, count) => {
  const files = (name) =>
    Object.fromEntries(handedIn.map((ids, at) => [`f${at}`, recordOf(name(at), ...rounds(ids))]));
  expect(await counts(files((at) => (at ? 'ANN' : 'Ann')))).toEqual([['Ann', count]]);
  expect(await counts(files(() => null))).toEqual([['f0', count]]);
  expect(
    (
      await stats(
        files(() => 'Ann'),
        '--csv',
      )
    ).stdout
      .trim()
      .split('\n'),
  ).toHaveLength(count + 1);
});

test('copies are joined in the order of time, with the par and the result that either has', async () => {
  const [first, lost, last] = [
    played('a'),
    played('b', { day: '2020-03-02', outcome: 'lost' }),
    played('c', { day: '2020-03-03' }),
  ];
  const late = recordOf('Ann', { ...first, par: 1 }, last);
  const early = recordOf('Ann', first, lost);
  const left = { 'early.d/c.round': recordOf('Ann', begun('c')) };
  for (const files of [
    { late, early },
    { early, late },
  ])
    expect(await sums({ ...files, ...left })).toMatchObject([
      {
        played: 3,
        streak: 1,
        bestStreak: 1,
        unfinished: 0,
        againstPar: { rounds: 1 },
        files: Object.keys(files),
      },
    ]);
});

test('two Annas are named by their files, though they ended the daily word in the same second', async () => {
  const anna = (moves) => recordOf('Anna', played('daily-2020-03-01', { outcome: 'lost', moves }));
  const files = { 'in/7a/anna.record': anna(['z']), 'in/7b/anna.record': anna(['q']) };
  expect((await stats(files)).stdout).toMatch(
    /ox +2 of 2[\s\S]*\nAnna \(7a\/anna.record\) .*\nAnna \(7b\/anna.record\) /,
  );
  expect((await stats(files, '--csv')).stdout).toMatch(/\nAnna \(7a\/anna.record\),.*\r\nAnna \(7b/);
  expect(await sums(files)).toMatchObject(
    Object.keys(files).map((file) => ({ player: 'Anna', files: [file] })),
  );
  expect(await counts({ joined: recordOf('Anna', played('a')) + recordOf('anna', played('b')) })).toEqual([
    ['Anna', 2],
  ]);
});

test('two Annas stay two in one file, if their owners differ', async () => {
  const anna = (owner, id) => recordOf('Anna', played(id)).replace('Anna\n', `Anna\n# owner: ${owner}\n`);
  const files = { all: anna(1, 'a') + anna(2, 'b') + anna(1, 'c') };
  expect(await counts(files)).toEqual([
    ['Anna', 2],
    ['Anna', 1],
  ]);
  expect((await stats(files)).stdout).toMatch(/\nAnna \(all, 1\) .*\nAnna \(all, 2\) /);
  expect(await counts({ one: anna(1, 'a') + recordOf('Anna', played('b')) })).toEqual([['Anna', 2]]);
});

test('a round dated in the future is noted, and breaks no streak', async () => {
  const files = { a: recordOf('A', played('a'), played('b', { day: '2999-01-01', outcome: 'lost' })) };
  expect(await sums(files)).toMatchObject([{ played: 2, streak: 1 }]);
  expect((await stats(files)).stderr).toMatch(/^a: Rounds dated in the future.*: 1\.\n$/);
});

test('a round that was left counts before any is finished, unless it was untouched', async () => {
  const { hangman } = inProcess();
  await hangman('play --word ox --player Ann', 'o\n');
  await hangman('play --word cat --player Ann');
  expect((await hangman('stats --player Ann')).stdout).toBe(
    'Ann\nNo round has been recorded yet.\nUnfinished: 1\n',
  );
});

const answered = (id, word, ...answers) =>
  played(id, { word, moves: [...answers, word].map((one) => [one]), misses: answers.length, practice: true });

const FRENCH = {
  'in/a/Ann.record': recordOf(
    'Ann',
    answered('a', 'la chambre', 'le chambre'),
    answered('b', 'le lit'),
    answered('c', 'la chambre'),
  ),
  'in/Bo.record.txt': recordOf('Bo', answered('d', 'la chambre', 'le chambre', '=la chamber')),
  'in/notes.txt': 'no record',
};

test('a folder is its records, and a corrected answer is not right first time', async () => {
  const { stdout, status } = await inProcess(FRENCH).hangman('stats in');
  expect(stdout).toMatch(/la chambre +2 of 2 +Ann, Bo\n +wrong: le chambre \(2\), =la chamber\n/);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/\nAnn +2 +1 \(50%\) +3 +100%/)]);
  expect((await inProcess(FRENCH).hangman('stats in/a')).stdout).toMatch(
    /Wrong answers\n +la chambre +le chambre/,
  );
  expect(await inProcess({ 'in/x': '' }).hangman('stats in')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no .record file'),
  });
});

test('--words has each word, as text, JSON and CSV', async () => {
  const words = async (args) => (await inProcess(FRENCH).hangman(`stats in --words ${args}`)).stdout;
  expect(await words('')).toContain('le lit\n  Met by: 1 (Ann)\n  Right first time: 1 (Ann)\n');
  expect(JSON.parse(await words('--json'))[0]).toMatchObject({
    metBy: ['Ann', 'Bo'],
    rightFirstTime: [],
    wrongAnswers: [{ answer: 'le chambre', by: ['Ann', 'Bo'] }, {}],
  });
  expect(await words('--csv')).toContain(
    'la chambre,,2,0,,Ann | Bo,"le chambre (Ann, Bo) | =la chamber (Bo)"',
  );
});

test("the first solver's pars are never added to today's", async () => {
  const old = [played('a', { par: 5 }), played('b', { par: 4 })];
  const withNew = [...old, played('c', { par: 1, parVersion: 2 })];
  expect((await sums({ a: recordOf('Ann', ...old) }))[0].againstPar).toMatchObject({ rounds: 2, par: 9 });
  expect((await sums({ a: recordOf('Ann', ...withNew) }))[0].againstPar).toMatchObject({ rounds: 1, par: 1 });
});

test('a par over six, or of a practice, counts for nothing', async () => {
  const a = recordOf(
    'A',
    played('a', { par: 22 }),
    played('b', { par: 3, practice: true }),
    played('c', { par: 2 }),
  );
  expect((await sums({ a }))[0]).toMatchObject({ played: 3, againstPar: { rounds: 1, par: 2 } });
});
