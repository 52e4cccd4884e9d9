import fs from 'fs-extra';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { jsonLines, sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';

const RECORD = 'data/hangman/records/player-ann.record';

function ann(files, boxOf = inProcess) {
  const box = boxOf(files);
  return {
    ...box,
    play: (args, keys = '') => box.hangman(`${args} --player Ann`, [...keys, ''].join('\n')),
    last: async (args, keys = '') =>
      (await box.steps(`${args} --player Ann`, [...keys, ''].join('\n'))).at(-1),
    stats: async () => JSON.parse((await box.hangman('stats --player Ann --json')).stdout),
  };
}

test('stats sums up the rounds of several runs', async () => {
  const { play, stats, hangman } = ann({ b: 'cat (purrs)' }, sandbox);
  play('play --bank b', 'cat' + 'y' + 'zcat' + 'y' + '!');
  play('play --bank b --word ox', '!' + 'y' + '!' + 'y' + 'cat');
  expect(await stats()).toEqual({
    played: 6,
    won: 3,
    lost: 3,
    streak: 1,
    bestStreak: 2,
    daily: { played: 0, streak: 0, bestStreak: 0 },
    missed: [
      { word: 'cat', clue: 'purrs', times: 2 },
      { word: 'ox', clue: null, times: 1 },
    ],
    misses: [5, 1],
    words: { met: 2, rightFirstTime: 1 },
    wrongAnswers: [],
    againstPar: expect.any(Object),
    unfinished: 0,
  });
  expect(hangman('stats --player ann').stdout).toMatch(
    /^Ann\nPlayed: 6, 3 won \(50%\)[\s\S]*0 {2}#{40} 5\n +1 {2}#{8} 1[\s\S]*2 +cat +purrs/,
  );
});

test.each([
  ['play --word a', 'a\n'],
  ['daily', '!\n'],
  ['play --word a --player Ann --no-save', 'a\n'],
  ['--player Ann', 'friend\nox\n\no\nx\n'],
  ['reverse --player Ann', '1\n1\n'],
  ['stats --player Ann', ''],
])('hangman %s writes nothing to disk', async (args, input) => {
  const box = inProcess();
  expect([(await box.hangman(args, input)).status, fs.readdirSync(box.cwd)]).toEqual([0, []]);
});

test('a name is text: none is a path, and none shares a record', async () => {
  const { hangman, path } = inProcess();
  const names = [
    '../../x',
    '/etc/x',
    'a b',
    'a_b',
    'a%20b',
    '.',
    'CON',
    'default',
    '李'.repeat(30),
    '🙂'.repeat(30),
  ];
  const paths = await Promise.all(
    names.map(async (name) => {
      expect((await hangman(['play', '--word', 'a', '--player', name], 'a\n')).stderr).toBe('');
      return (await hangman(['stats', '--path', '--player', name])).stdout.trim();
    }),
  );
  const records = fs.readdirSync(path('data/hangman/records')).filter((name) => name.endsWith('.record'));
  expect(records.map((name) => path(`data/hangman/records/${name}`)).sort()).toEqual(paths.sort());
  expect(
    JSON.parse((await hangman(['stats', '--json', ...paths])).stdout)
      .map(({ player }) => player)
      .sort(),
  ).toEqual(names.sort());
});

test('the CSV has a BOM, a row a round, and no formula', async () => {
  const { hangman } = inProcess({ b: '# format: wordbank 1\n[@Sums] "=cœur, ""x""" (+1 -2)' });
  await hangman(['play', '--bank', 'b', '--player=-Zoë'], '?\nz\n!\n');
  const { stdout } = await hangman(['stats', '--csv', '--player=-Zoë']);
  expect(
    stdout.startsWith('\ufeffplayer,time,word,clue,category,outcome,wrong guesses,hints,wrong letters,'),
  ).toBe(true);
  expect(Papa.parse(stdout.trim()).data.slice(1)).toEqual([
    [
      "'-Zoë",
      expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/),
      `'=cœur, "x"`,
      "'+1 -2",
      "'@Sums",
      'lost',
      '1',
      '1',
      'z',
      '',
      'no',
    ],
  ]);
});

test('resume goes on with the round as it was, the latest first, and then has none', async () => {
  const { play, last, stats } = ann({ b: 'cat (purrs)' });
  await play('play --word ox', 'o');
  await play('play --bank b --rules casual --lives 4', ['?', 'cow', 'a']);
  expect((await play('resume')).stdout).toMatch(
    /casual[\s\S]*_ a _\nUsed: a\nMissed: cow\nAttempts left: 3\n\nClue: purrs/,
  );
  expect([
    (await last('resume', ['cat'])).result.word,
    (await last('resume', 'x')).result.word,
    (await stats()).played,
  ]).toEqual(['cat', 'ox', 2]);
  expect(await play('resume')).toMatchObject({ status: 1, stderr: expect.stringContaining('No round') });
});

test('a round with no move does not hide one that was being played', async () => {
  const { play, last } = ann();
  await play('play --word banana', 'a');
  await play('play --word ox');
  expect([(await last('resume', 'bn')).result.word, (await last('resume')).mask]).toEqual(['banana', '_ _']);
});

test('an evil round that is resumed dodges as it would have', async () => {
  const [broken, whole] = [ann(), ann()];
  const evil = 'play --evil --seed 3 --length 5';
  await broken.play(evil, 'ea');
  const { score: _, ...expected } = await whole.last(evil, 'eaoiu!');
  expect(await broken.last('resume', 'oiu!')).toMatchObject(expected);
});

test('the daily word has one try: it is resumed, and then shows its result', async () => {
  const { play, last, stats } = ann();
  const daily = 'daily --date 2020-02-29';
  await play(daily, 'e');
  await play('play --word ox', 'o');
  const ended = await last(daily, '!');
  expect(ended).toMatchObject({
    used: ['e'],
    share: expect.stringMatching(/^Hangman 2020-02-29\n[🟩⬛]\nLost with/u),
  });
  expect(await last(daily)).toMatchObject({ state: 'playAgain', result: ended.result, share: ended.share });
  expect(await stats()).toMatchObject({ played: 1, daily: { played: 1, streak: 0 } });
});

test("today's word counts for the streak, by the local calendar, whatever the bank", () => {
  const box = sandbox({ 'mywords.txt': 'cat' });
  const daily = (TZ, args = '', input = '!\n') => box.steps(`daily ${args}`, input, { TZ }).at(-1);
  const zones = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];
  const [east, west] = zones.map((zone) => daily(zone));
  expect([east, west].map(({ share }) => share.slice(8, 18))).toEqual(
    zones.map((timeZone) => new Date().toLocaleDateString('sv', { timeZone })),
  );
  expect(box.hangman(`daily --date ${east.share.slice(8, 18)}`, '', { TZ: zones[1] }).status).toBe(2);
  daily(zones[1], '--player Ann', [...new Set(west.result.word), ''].join('\n'));
  expect(JSON.parse(box.hangman('stats --json --player Ann', '', { TZ: zones[1] }).stdout).daily).toEqual({
    played: 1,
    streak: 1,
    bestStreak: 1,
  });
});

test.each(['2026-02-30', 'tomorrow', '2999-01-01'])('--date %s is wrong usage', async (date) => {
  expect((await inProcess().hangman(`daily --date ${date}`)).status).toBe(2);
});

test('a record of a newer release is refused, and left untouched', async () => {
  const newer = '# format: hangman-record 2\nsomething new\n';
  const { play, read, path } = ann({ [RECORD]: newer });
  expect(await play('play --word a --word b', 'ayb')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^[^\n]*newer release[^\n]*\n$/),
  });
  expect([(await play('stats')).status, read(RECORD), fs.existsSync(path(`${RECORD}.d`))]).toEqual([
    1,
    newer,
    false,
  ]);
});

test('a damaged line is skipped with a note, and the rest is kept, as an editor saves it too', async () => {
  const { play, stats, read, path } = ann();
  await play('play --word a --word b', 'ayb');
  const lines = read(RECORD)
    .split('\n')
    .filter((line) => !line.includes('"par"'));
  fs.writeFileSync(path(RECORD), `\ufeff${lines.join('\r\n').slice(0, -40)}`);
  expect(await play('play --word c', 'c')).toMatchObject({
    stdout: expect.stringContaining('Streak: 2'),
    stderr: expect.stringMatching(/^[^\n]*Line 4 is damaged[^\n]*\n$/),
  });
  expect(await stats()).toMatchObject({ played: 2, streak: 2 });
});

test('a last line that another game is still writing is not called damaged', async () => {
  const { play, read, path } = ann();
  await play('play --word a', 'a');
  fs.appendFileSync(path(RECORD), read(RECORD).trimEnd().split('\n').at(-1).slice(0, 30));
  expect(await play('play --word bc', 'b')).toMatchObject({ stderr: '' });
});

test('the sums that an older release left beside the record are ignored', async () => {
  const { play } = ann({
    [`${RECORD}.d/sums.json`]: '{"tally":{"streak":9}}',
    [`${RECORD}.d/due.json`]: '{',
  });
  await play('play --word a', 'a');
  expect(await play('')).toMatchObject({ stdout: expect.stringContaining('Streak: 1'), stderr: '' });
});

test('a clue with a lone surrogate is kept, resumed and reviewed', async () => {
  const { play, last, stats } = ann({ 'b.json': '[{"word":"cat","clue":"pu\\ud800rrs"}]' });
  await play('play --bank b.json', '?z');
  expect(await play('resume', '!')).toMatchObject({ status: 0, stderr: '' });
  expect([
    (await last('practice --review --bank b.json', 'cat')).result.word,
    (await stats()).played,
  ]).toEqual(['cat', 2]);
});

test('a file that is no record is named as such', async () => {
  expect(await inProcess({ b: 'cat, dog' }).hangman('stats b')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a record'),
  });
});

test('on a full disk the game goes on with one note, and the record outlasts it', async () => {
  const { play, stats, shell } = ann({ b: 'a' });
  await play('play --bank b', 'ay'.repeat(3));
  const full = shell(
    'ulimit -f 1; printf "a\\ny\\na\\ny\\na\\n" | hangman play --bank b --player Ann --json',
  );
  expect([full.status, jsonLines(full.stdout).at(-1).score.won]).toEqual([0, 3]);
  expect(full.stderr.match(/disk is full/g)).toHaveLength(1);
  const { played } = await stats();
  await play('play --bank b', 'a');
  expect([played >= 3, (await stats()).played]).toEqual([true, played + 1]);
});

test('four games at once lose no round, and the streak on screen agrees', async () => {
  const { start, stats, play } = ann({ b: 'ox' });
  const games = [1, 2, 3, 4].map(() => start('play --bank b --player Ann --json'));
  for (const { child } of games) child.stdin.end('o\nx\ny\n'.repeat(50));
  await Promise.all(games.map(({ exit }) => exit));
  expect([games.map(({ seen }) => seen.stderr).join(''), (await stats()).played]).toEqual(['', 200]);
  expect((await play('')).stdout).toContain('Streak: 200');
});

test('a round that two games both finish counts once', async () => {
  const { start, stats, play } = ann();
  const first = start('play --word ox --player Ann');
  first.child.stdin.write('o\n');
  await expect.poll(() => first.seen.stdout).toContain('o _');
  await play('resume', 'x');
  first.child.stdin.end('x\n');
  await first.exit;
  expect([(await stats()).played, (await play('')).stdout.match(/Streak: \d+|resume/g)]).toEqual([
    1,
    ['Streak: 1'],
  ]);
});

/** Kills the game at its nth change to the disk, counted by the calls that make one. */
const KILLER = `const fs = require('fs'); let left = Number(process.env.KILL_AT);
  for (const name of ['writeFileSync', 'renameSync', 'rmSync']) {
    const real = fs[name];
    fs[name] = (...args) => (left-- === 0 && process.kill(process.pid, 'SIGKILL'), real(...args));
  }`;

test('killed at any write, the round is either finished or can be resumed, and never both', async () => {
  const outcomes = new Set();
  for (let [at, signal] = [2, 'SIGKILL']; signal; at++) {
    const { built, play, stats, path } = ann({ 'kill.cjs': KILLER });
    ({ signal } = built('play --word ox --player Ann', 'o\nx\n', {
      KILL_AT: String(at),
      NODE_OPTIONS: `-r ${path('kill.cjs')}`,
    }));
    const resumed = await play('resume', 'ox');
    outcomes.add(resumed.status);
    expect([resumed.stderr.includes('damaged'), (await stats()).played], `killed at write ${at}`).toEqual([
      false,
      1,
    ]);
  }
  expect([...outcomes]).toEqual([0, 1]);
});

test('games with a record, a timer, a daily word and a reverse round all replay', async () => {
  const { play, hangman, start, read } = ann();
  await play('daily --record a.scenario', 'e');
  await play('--record b.scenario', ['0', 'a', '!', '/back', 'daily', '/back', 'reverse', '3', 'no', 'undo']);
  const timed = start('play --word cat --timer 1 --lives 2 --json --record c.scenario');
  timed.child.stdin.write('c\n');
  await expect.poll(() => jsonLines(timed.seen.stdout).at(-1)?.state).toBe('playAgain');
  timed.child.stdin.end();
  await timed.exit;
  expect(jsonLines(timed.seen.stdout).map(({ notice }) => notice?.code)).toEqual([
    undefined,
    'hit',
    'timeout',
    'timeout',
  ]);
  expect(read('b.scenario') + read('c.scenario')).toMatch(/> resume[\s\S]*> undo[\s\S]*wait 1s/);
  expect((await hangman('test a.scenario b.scenario c.scenario')).stdout).toContain('3 passed');
});
