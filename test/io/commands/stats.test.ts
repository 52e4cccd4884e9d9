import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';
import { begun, played, recordOf } from '../../support/records.js';

const stats = (files, args = '') =>
  sandbox(files).hangman(
    `stats ${Object.keys(files)
      .filter((name) => !name.includes('.d/'))
      .join(' ')} ${args}`,
  );
const sums = (files, args = '') => JSON.parse(stats(files, `--json ${args}`).stdout);
const counts = (files, args) => sums(files, args).map(({ player, played }) => [player, played]);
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

test('the class comes first, and then a line for each pupil, within 80 columns', () => {
  expect(stats(CLASS).stdout).toMatchInlineSnapshot(`
    "The class: 2 pupils
    Played: 3, 2 won (66%), 1 lost
    Strokes: 2 against par 3 (-1.0 a round), in 1 win with a par
    Unfinished: 1

    Words that the class missed most
      ox  1 pupil  (yoked)  Zoë

    Pupil                           Played   Won    To par  Unfinished  Last round
    Maximiliane von Hohenzollern-S       1  100%  -1.0 (1)              2020-03-01
    Zoë                                  2   50%                     1  2020-03-05

    To par: how many more misses and hints a round than the solver needs, so lower
    is better. In brackets are the wins that have a par.

    Add --detail for each pupil's streaks and words.
    "
  `);
});

test('--detail adds the figures of each pupil', () => {
  expect(stats(CLASS, '--detail').stdout).toMatch(
    /^The class[\s\S]*\nMaxi.*-S\nPlayed[\s\S]*\nZoë\nPlayed[\s\S]*Streak: 1/,
  );
});

test('a screen reader gets a sentence for each pupil', () => {
  expect(stats(CLASS, '--screen-reader').stdout).toMatch(
    /\nZoë\. Played: 2, .*Unfinished: 1\. Last round: 2020-03-05\n/,
  );
});

test('strokes are set against par in the wins that have one, and a bad par loses no round', () => {
  const bad = ['2', -1, 1.5, null, {}].map((par, at) => played(`bad${at}`, { misses: 5, par }));
  const files = {
    a: recordOf('A', played('a', { misses: 2, hints: ['clue', 'advice'], par: 0 }), played('b'), ...bad),
  };
  expect(sums(files)).toMatchObject([{ played: 7, againstPar: { rounds: 1, strokes: 4, par: 0 } }]);
  expect(stats(files)).toMatchObject({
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
])('%s narrows the report, the JSON and the CSV', (args, played, unfinished) => {
  expect(sums(UNITS, args)).toMatchObject([{ played, unfinished }]);
  expect(stats(UNITS, args).stdout).toContain(`Played: ${played},`);
  expect(stats(UNITS, `--csv ${args}`).stdout.trim().split('\n')).toHaveLength(played + 1);
});

test('a category that no one played is named, and a date that is none is wrong usage', () => {
  expect(stats(UNITS, '--category Unit2')).toMatchObject({
    stdout: expect.stringContaining('No such round'),
    stderr: 'No round is in the category "Unit2". Those played are: Unit1, Unit10.\n',
  });
  expect(stats(UNITS, '--since monday').status).toBe(2);
});

test('the last column of the CSV is the wrong letters, in order', () => {
  const a = recordOf('A', played('a', { moves: ['z', 'o', null, ['oz'], 'b', 'x'], misses: 4 }));
  expect(stats({ a }, '--csv').stdout).toMatch(/,wrong letters\r\n.*,won,4,0,z b\r\n$/);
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
])('records %s keep their own rounds', (_, both, second) => {
  expect(stats({ both }).stderr).toBe('');
  expect(counts({ both })).toEqual([
    ['Ann', 2],
    [second, 1],
  ]);
});

test("a newer release's record is refused wherever it is joined", () => {
  expect(stats({ a: `# format: hangman-record 2\n${ANN}` }).stderr).toContain('newer release');
});

test.each([
  ['a copy', ['ab', 'ab'], 2],
  ['a superset first', ['abc', 'a'], 3],
  ['two that only a third links', ['ab', 'de', 'bcd'], 5],
])('each round counts once, with %s', (_, handedIn, count) => {
  const files = (name) =>
    Object.fromEntries(handedIn.map((ids, at) => [`f${at}`, recordOf(name(at), ...rounds(ids))]));
  expect(counts(files((at) => (at ? 'ANN' : 'Ann')))).toEqual([['Ann', count]]);
  expect(counts(files(() => null))).toEqual([['f0', count]]);
  expect(
    stats(
      files(() => 'Ann'),
      '--csv',
    )
      .stdout.trim()
      .split('\n'),
  ).toHaveLength(count + 1);
});

test('copies are joined in the order of time, with the par and the result that either has', () => {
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
    expect(sums({ ...files, ...left })).toMatchObject([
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

test('two Annas are named by their files, though they ended the daily word in the same second', () => {
  const anna = (moves) => recordOf('Anna', played('daily-2020-03-01', { outcome: 'lost', moves }));
  const files = { 'in/7a/anna.record': anna(['z']), 'in/7b/anna.record': anna(['q']) };
  expect(stats(files).stdout).toMatch(
    /ox +2 pupils[\s\S]*\nAnna \(7a\/anna.record\) .*\nAnna \(7b\/anna.record\) /,
  );
  expect(stats(files, '--csv').stdout).toMatch(/\nAnna \(7a\/anna.record\),.*\r\nAnna \(7b/);
  expect(sums(files)).toMatchObject(Object.keys(files).map((file) => ({ player: 'Anna', files: [file] })));
  expect(counts({ joined: recordOf('Anna', played('a')) + recordOf('anna', played('b')) })).toEqual([
    ['Anna', 2],
  ]);
});

test('two Annas stay two in one file, if their owners differ', () => {
  const anna = (owner, id) => recordOf('Anna', played(id)).replace('Anna\n', `Anna\n# owner: ${owner}\n`);
  const files = { all: anna(1, 'a') + anna(2, 'b') + anna(1, 'c') };
  expect(counts(files)).toEqual([
    ['Anna', 2],
    ['Anna', 1],
  ]);
  expect(stats(files).stdout).toMatch(/\nAnna \(all, 1\) .*\nAnna \(all, 2\) /);
  expect(counts({ one: anna(1, 'a') + recordOf('Anna', played('b')) })).toEqual([['Anna', 2]]);
});

test('a round dated in the future is noted, and breaks no streak', () => {
  const files = { a: recordOf('A', played('a'), played('b', { day: '2999-01-01', outcome: 'lost' })) };
  expect(sums(files)).toMatchObject([{ played: 2, streak: 1 }]);
  expect(stats(files).stderr).toMatch(/^a: Rounds dated in the future.*: 1\.\n$/);
});

test('a round that was left counts before any is finished, unless it was untouched', () => {
  const { hangman } = sandbox();
  hangman('play --word ox --player Ann', 'o\n');
  hangman('play --word cat --player Ann');
  expect(hangman('stats --player Ann').stdout).toBe('Ann\nNo round has been recorded yet.\nUnfinished: 1\n');
});
