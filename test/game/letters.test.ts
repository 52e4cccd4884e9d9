import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepOf } from '../../src/app/step.js';
import { makeEntry } from '../../src/game/entry.js';
import { applyGuess, readGuess } from '../../src/game/guess.js';
import { alphabetOf, specialLetters } from '../../src/game/letters/alphabets.js';
import { exactly, lettersOf } from '../../src/game/letters/letters.js';
import { EVERY_SIGN, keysFor } from '../../src/game/letters/marks.js';
import { isSolved, maskOf, missCount, newRound, positionOf } from '../../src/game/round.js';
import { advise } from '../../src/solver/advice.js';
import { Lexicon } from '../../src/solver/lexicon.js';
import { en } from '../../src/view/locales/en/index.js';
import { boardCells, roundViewOf } from '../../src/view/parts/round-view.js';
import { run } from '../support/session.js';

const play = (word, lang, ...guesses) =>
  guesses.reduce(
    (round, text) => applyGuess(readGuess(text, round), round),
    newRound(makeEntry(word), lang, null),
  );

/** A run of each script's code points, its marks among them. */
const SCRIPTS = {
  en: [0xc0, 0x17f],
  vi: [0x1ea0, 0x1ef9],
  el: [0x386, 0x3ce],
  ru: [0x400, 0x45f],
  hy: [0x531, 0x587],
  he: [0x5b0, 0x5ea],
  ar: [0x621, 0x652],
  hi: [0x901, 0x94d],
  bn: [0x981, 0x9cd],
  ta: [0xb83, 0xbcd],
  te: [0xc01, 0xc4d],
  ml: [0xd02, 0xd4e],
  th: [0xe01, 0xe4c],
  lo: [0xe81, 0xecd],
  my: [0x1000, 0x103e],
  ka: [0x10d0, 0x10f0],
  km: [0x1780, 0x17d2],
  ja: [0x3041, 0x30fc],
  zh: [0x4e00, 0x4e40],
  ko: [0xac00, 0xd7a3],
};

const wordIn = ([min, max]) =>
  fc
    .array(fc.integer({ min, max }), { minLength: 1, maxLength: 6 })
    .map((codes) => String.fromCodePoint(...codes).normalize('NFC'))
    .filter((word) => lettersOf(word).length > 0);

const lists = fc
  .constantFrom(...Object.entries(SCRIPTS))
  .chain(([tag, range]) =>
    fc.tuple(
      fc.constantFrom(tag, 'en', 'tr', exactly(tag)),
      fc.array(wordIn(range), { minLength: 1, maxLength: 30 }),
    ),
  );

test('nothing that a word shows is ever a miss, or of the wrong alphabet', () =>
  fc.assert(
    fc.property(lists, ([lang, [word]]) => {
      for (const shown of [...word, ...lettersOf(word)]) {
        const round = play(word, lang);
        const guess = readGuess(shown, round, true);
        expect([guess.refusal === 'wrong-alphabet', missCount(applyGuess(guess, round))]).toEqual([false, 0]);
      }
      expect(isSolved(play(word, lang, ...lettersOf(word)))).toBe(true);
    }),
    { numRuns: 2000 },
  ));

test('advice is one letter, and is in just the share of the words that it says', () =>
  fc.assert(
    fc.property(lists, ([lang, words]) => {
      const [lexicon, position] = [new Lexicon(words, lang), positionOf(play(words[0], lang))];
      const { letter, odds } = advise(lexicon, position);
      const { table, indexes } = lexicon.fitting(position);
      const hits = indexes.filter((at) => play(table.words[at], lang, letter).moves[0].hits > 0);
      expect([hits.length > 0, odds]).toEqual([true, hits.length / indexes.length]);
      expect(letter).toMatch(/^[^\uac00-\ud7a3\u1100-\u11ff]\u0307?$/u);
    }),
    { numRuns: 500 },
  ));

test.each([
  ['नमस्ते', 'en', 'त', '_ _ स्ते'],
  ['학교', 'en', 'ㅏ', '학 _'],
  ['학교', 'ko', 'ㄱ', '학 교'],
  ['사과닭', 'ko', 'ㅗㄹ', '_ 과 닭'],
  ['น้ำตา', 'th', 'ำ', 'น้ำ _ _'],
  ['أسد', 'en', 'ا', 'أ _ _'],
  ['لا', 'ar', 'ﻻ', 'ل _'],
  ['སྒྲུ', 'en', 'ར', 'སྒྲུ'],
  ['قطة', 'ar', 'ـ', '_ _ _'],
  ['smörgås', 'sv', 'ao', '_ _ _ _ _ _ _'],
  ['Schön', exactly('de'), 'so', 'S _ _ _ _'],
  ['Straße', exactly('de'), 's', 'S _ _ _ _ _'],
  ['Öl', exactly('de'), 'ö', 'Ö _'],
])('%s in %s, after %s, is %s', (word, lang, guesses, mask) =>
  expect(maskOf(play(word, lang, ...guesses))).toBe(mask),
);

test('where accents count, any accented letter can be typed with two plain keys', () => {
  const letters = [
    ...EVERY_SIGN,
    ...['de', 'es', 'fr', 'sv', 'pl', 'cs', 'tr', 'pt', 'ro', 'hu'].flatMap(specialLetters),
  ];
  for (const letter of letters.filter((one) => !'șț'.includes(one))) {
    const keys = keysFor(letter);
    expect(keys).toMatch(/^[!-~]{2}$/);
    for (const typed of [keys, keys[1] + keys[0]])
      expect(isSolved(play(letter, exactly('en'), typed))).toBe(true);
  }
});

test('a whole word needs its accents only where they count', async () => {
  const after = async (exact) => (await run({ rules: 'casual', word: 'schön', exact }, 'schon')).state;
  expect([await after(false), await after(true)]).toEqual(['playAgain', 'playing.guessing']);
});

test.each([
  ['собака', 'c', 'wrong-alphabet'],
  ['собака', 'ж', 'miss'],
  ['dog', 'о', 'wrong-alphabet'],
  ['猫', 'ね', 'miss'],
  ['ねこ', 'ー', 'miss'],
  ['Tシャツ', 'x', 'miss'],
  ['학교', 'ㅋ', 'miss'],
])('with one alphabet, in %s, %s is: %s', async (word, guess, code) => {
  const { notice, livesLeft } = await run({ word, oneAlphabet: true }, guess);
  expect([notice.code, livesLeft]).toEqual([code, code === 'miss' ? 5 : 6]);
});

test.each([
  ['собака', /^[а-я]$/],
  ['학교', /^[ㄱ-ㅣ]$/],
  ['घर', /^\p{sc=Deva}$/u],
])('advice on %s is in its script, though the bank is English', async (word, letter) =>
  expect(
    (await run({ word, bank: ['ox', 'badger'] }, '?')).session.turn.snapshot.context.notice.advice.letter,
  ).toMatch(letter),
);

test.each(['학교', 'नमस्ते'])('reverse finds %s whole', async (word) => {
  const { session } = await run(
    { start: 'reverse', lives: 20, bank: ['학교', '사과', '한국', 'नमस्ते', 'किताब', 'घर'] },
    `${lettersOf(word).length}`,
  );
  const guess = () => stepOf(session.turn).guess;
  while (guess())
    await session.send(
      lettersOf(word)
        .flatMap((one, at) => (one === guess() ? at + 1 : []))
        .join(' ') || 'no',
    );
  expect(stepOf(session.turn).mask).toBe(lettersOf(word).join(' '));
});

test('full-width marks ask for a hint and give up', async () => {
  const { steps } = await run({ bank: ['猫 (cat)'] }, '？', '！');
  expect([steps[1].notice.code, steps[2].result.outcome]).toEqual(['clue', 'lost']);
});

test("the board is the alphabet, not the word's letters, and marks what a guess found", () => {
  const cells = boardCells(roundViewOf(play('학교', 'ko', 'ㅏ', 'ㅋ'), false, en.round)).map(({ text }) =>
    text.trim(),
  );
  expect([cells.length, cells.filter((cell) => !/^\p{L}$/u.test(cell))]).toEqual([28, ['×', '[ㅏ]']]);
  expect([
    alphabetOf('de', 'a').length,
    alphabetOf(exactly('de'), 'a').length,
    alphabetOf('zh', '猫'),
  ]).toEqual([26, 30, []]);
});
