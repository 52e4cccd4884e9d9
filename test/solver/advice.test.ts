import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isListed } from '../../scripts/offensive.js';
import { loadDictionary } from '../../src/app/ports/dictionary.js';
import { stepOf } from '../../src/app/step.js';
import { advise } from '../../src/solver/advice.js';
import { thirdOf } from '../../src/solver/difficulty.js';
import { Lexicon } from '../../src/solver/lexicon.js';
import { parsePattern } from '../../src/solver/pattern.js';
import { jsonLines } from '../support/command.js';
import { inProcess } from '../support/in-process.js';
import { entriesOf, run } from '../support/session.js';

const solve = (words, pattern, missed = '', lives = 6, lang = 'en') =>
  advise(new Lexicon(words, lang), parsePattern(pattern, missed, lives, lang));

test.each([
  [['cat', 'cot', 'dog', 'tot'], '__t', '', { letter: 'c', candidates: 2, odds: 1 }],
  [['cat', 'cot', 'cut'], 'C_t', 'u', { letter: 'a', candidates: 2, odds: 0.5 }],
  [['été', 'eta'], 'e_e', '', { letter: 't', candidates: 1, odds: 1 }],
  [['Maß'], 'ma_', '', { letter: 's', candidates: 1, odds: 1 }],
  [['yo-yo', 'yo yo', 'yoyos'], '__-__', 'e', { letter: 'o', candidates: 1, odds: 1 }],
  [['кот', 'кит', 'рот'], '___', '', { letter: 'т', candidates: 3, odds: 1 }],
  [['東京', '東北'], '__', '', { letter: '東', candidates: 2, odds: 1 }],
  [['cat'], 'cat', '', { letter: null, candidates: 1, odds: null }],
  [['кот', 'кит'], '_____', 'к', { letter: 'т', candidates: 0, odds: null }],
  [['aa'], '___', 'a', { letter: 'e', candidates: 0, odds: null }],
])('among %j, %s less "%s" gives %j', (words, pattern, missed, expected) => {
  expect(solve(words, pattern, missed)).toEqual(expected);
});

test('the language decides which letters are the same', () => {
  expect([solve(['år'], '_r', '', 6, 'sv').letter, solve(['år'], '_r').letter]).toEqual(['å', 'a']);
});

test('it copes with an alphabet of hundreds and a phrase of 200', () => {
  const words = Array.from({ length: 500 }, (_, at) => String.fromCharCode(0x4e00 + at).repeat(200));
  expect(solve(words, '_'.repeat(200))).toMatchObject({ candidates: 500, odds: 1 / 500 });
});

/** The fewest words lost, by trying everything. */
function fewestLost(words, letters, lives, first) {
  if (lives === 0 || words.length <= 1) return lives === 0 ? words.length : 0;
  const lossAfter = (letter) => {
    const places = (word) => [...word].map((has) => Number(has === letter)).join('');
    const rest = letters.replace(letter, '');
    return [...new Set(words.map(places))].reduce(
      (sum, key) =>
        sum +
        fewestLost(
          words.filter((word) => places(word) === key),
          rest,
          key.includes('1') ? lives : lives - 1,
        ),
      0,
    );
  };
  return Math.min(...[...(first ?? letters)].map(lossAfter));
}

test('on a small alphabet its letter loses as few words as any', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abcde'), minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(
      fc.uniqueArray(word, { minLength: 2, maxLength: 30, size: 'max' }),
      fc.integer({ min: 1, max: 3 }),
      (words, lives) => {
        expect(fewestLost(words, 'abcde', lives, solve(words, '___', '', lives).letter)).toBe(
          fewestLost(words, 'abcde', lives),
        );
      },
    ),
  );
});

test('advice comes from the bank and the dictionary, and is the same whatever the secret', async () => {
  const advice = async (word) => (await run({ word, bank: ['qqqq'] }, '?')).notice.text;
  expect(await advice('jazz')).toBe(await advice('tree'));
  expect(await advice('jazz')).toContain('"q"');
});

test('the solver knows short words and listed ones, but none of those is dealt', async () => {
  const [known, dealt] = await Promise.all(
    ['common', 'familiar'].map(async (list) => (await loadDictionary(list)).entries.map(({ word }) => word)),
  );
  expect(known).toEqual(expect.arrayContaining(['ox', 'dog', 'fire', 'banana', 'colour', 'color']));
  expect(dealt.filter((word) => !/^[a-z]{4,}$/.test(word) || isListed(word, 0))).toEqual([]);
  expect(dealt).toContain((await run({ dictionary: true }, '!')).result.word);
});

test('difficulty cuts a bank into thirds, and not by length alone', async () => {
  const { entries } = await loadDictionary();
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((level) =>
    thirdOf(entries, level).map(({ word }) => word),
  );
  expect(new Set([...easy, ...medium, ...hard]).size).toBe(entries.length);
  expect(Math.abs(easy.length - hard.length)).toBeLessThanOrEqual(1);
  expect(easy).toEqual(expect.arrayContaining(['international', 'retains']));
  expect(hard).toEqual(expect.arrayContaining(['jazz', 'hullabaloo']));
  expect(thirdOf(entriesOf(['cat']), 'hard')).toHaveLength(1);
});

test.each([
  ['c?t', 'needs _'],
  ['123', 'needs _'],
  ['.a.. et', 'needs _'],
  ['_a_ a', 'in the pattern'],
  ['_é_ E', 'in the pattern'],
  ['___ e5', 'not a letter'],
  ['___ xyz --lives 3', '--lives'],
])('hangman solve %s is a clear error', async (args, cause) => {
  expect(await inProcess().hangman(`solve ${args}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('hangman solve answers each line at once, and goes on after a bad one', async () => {
  const box = inProcess({ b: 'polar bear, cat' });
  const { child, seen, exit } = box.start('solve --bank b --json');
  child.stdin.write('_a_ xy\n');
  await expect.poll(() => seen.stdout).toBe('{"letter":"c","candidates":1,"odds":1}\n');
  child.stdin.end('_a_ a\n___a_ __a_\tz\r\n');
  expect(await exit).toBe(0);
  expect(jsonLines(seen.stdout).slice(1)).toEqual([
    { error: expect.any(String) },
    { letter: 'b', candidates: 1, odds: 1 },
  ]);
  expect((await box.hangman('solve _a__ et')).stdout).toMatch(
    /^Try "."\. It is in \d+% of the \d+ known words that fit\.\n$/,
  );
});

test.each([
  ['_ a _', '_a_'],
  ['_ _   a _', '__ a_'],
])('the mask %j, as the game shows it, is the pattern %j', (mask, pattern) => {
  expect(parsePattern(mask, '', 6, 'en').slots).toEqual(
    [...pattern].map((slot) => (slot === '_' ? null : slot)),
  );
});

test.each([
  ['к___а', 'en', 'о'],
  ['______', 'ru', 'о'],
  ['α____', 'el', 'ο'],
])('with no word in its script, %s in %s still gets a letter of that script', (pattern, lang, letter) => {
  expect(solve(['cat', 'horse'], pattern, '', 6, lang).letter).toBe(letter);
});

test('hangman solve --open gives odds for a word that it does not know', async () => {
  const { hangman } = inProcess();
  expect(JSON.parse((await hangman('solve --open --json snorkl_ng')).stdout)).toMatchObject({
    letter: 'i',
    candidates: 0,
    odds: expect.any(Number),
  });
  expect((await hangman('solve --open snorkl_ng')).stdout).toMatch(
    /^Try "i"\. Its odds are about \d\d%\.\n$/,
  );
});

test("advice on a friend's word does not trust the list, and the reverse game finds a word outside it", async () => {
  const advised = await run({ start: 'menu' }, 'friend', 'snorkling', '', ...'snorklg', '?');
  expect(advised.notice.text).toMatch(/^Only a guess: try "i"\. Its odds/);
  const { session } = await run({ start: 'reverse' }, '11');
  for (
    let { guess } = session.turn.snapshot.context.reverse;
    guess;
    { guess } = session.turn.snapshot.context.reverse
  ) {
    const places = [...'hangmanning'].flatMap((letter, at) => (letter === guess.letter ? at + 1 : []));
    await session.send(places.join(' ') || 'no');
  }
  expect(stepOf(session.turn).mask).toBe('h a n g m a n n i n g');
});
