import { expect, test } from 'vitest';
import { createGame } from '../../src/index.js';

async function heard(options, ...inputs) {
  const game = await createGame({ start: 'play', screenReader: true, ...options });
  for (const input of inputs) await game.send(input);
  return game.screen.split('\n');
}

const ASK = 'Guess a letter:';

test('a round opens with its length, named punctuation, and how to get help', async () =>
  expect(await heard({ word: "l'an-1 x", rules: 'arcade' })).toEqual([
    'The phrase has 2 words, of 3 and 1 letters. Blank, apostrophe, blank, blank, hyphen, 1, space, blank. 10 attempts left.',
    'Press Enter after each answer. Type /help for help.',
    ASK,
  ]));

test.each([
  [['z', 'x', 'e'], 'Yes, e is letters 2 and 5. Blank, e, blank, blank, e. 4 attempts left.'],
  [['z'], 'No, there is no z. 5 attempts left.'],
  [['z', 'z'], 'You already tried z. No harm done.'],
  [
    ['z', 'g', '/say'],
    'The word has 5 letters. g, blank, blank, blank, blank. Used: z g. Missed: z. 5 attempts left.',
  ],
])('after %j it says: %s', async (inputs, news) =>
  expect(await heard({ word: 'genie' }, ...inputs)).toEqual([news, ASK]),
);

test('an ignored reply gets the question alone', async () => {
  expect(await heard({ word: 'ox' }, '')).toEqual([ASK]);
  expect(await heard({ word: 'ox' }, '!', 'maybe')).toEqual(['Play again? (y/n)']);
  expect(await heard({ start: 'menu' }, '')).toEqual(['Menu:']);
});

test('the last guess comes before the verdict, and a lost word is spelt', async () =>
  expect((await heard({ word: 'ox', lives: 1 }, 'z'))[0]).toBe(
    'No, there is no z. You ran out of attempts. The word was: ox. It is spelt o, x. 1 stroke. Score: 0 won, 1 lost.',
  ));

test('where the next round is dealt at once, both are told', async () =>
  expect(await heard({ word: ['a', 'ox'], rules: 'arcade' }, 'a')).toEqual([
    expect.stringMatching(/^Yes, a is letter 1. Congratulations/),
    'The word has 2 letters. 10 attempts left.',
    ASK,
  ]));

test('a practice gives its place and its clue, and ends with its summary', async () => {
  const setup = { start: 'practice', words: 'ox (pulls)' };
  expect((await heard(setup))[0]).toBe('Word 1 of 1. The word has 2 letters. Clue: pulls. 6 attempts left.');
  expect(await heard(setup, 'z', '!', 'n')).toEqual([
    'You won 0 of 1 word. Right first time: 0.',
    'Words to look at again:',
    'ox, lost once, wrong: z (pulls).',
  ]);
});

test('a menu is listed once, and again when asked', async () => {
  expect(await heard({ start: 'menu' }, 'what')).toEqual([
    expect.stringContaining('not on this menu'),
    'Menu:',
  ]);
  expect(await heard({ start: 'menu' }, '/say')).toContain('1. play, start a round.');
});

test('a reverse round gives the position before each question', async () =>
  expect(await heard({ start: 'reverse' }, '3', '2')).toEqual([
    expect.stringMatching(/^Blank, \w, blank. 6 attempts left.$/),
    expect.stringContaining('Where?'),
  ]));

test('a hit in a phrase is given by word and letter', async () =>
  expect((await heard({ word: 'tee cake' }, 'e'))[0]).toMatch(
    /^Yes, e is word 1, letters 2 and 3; word 2, letter 4\./,
  ));

test("--spell names letters by the language's alphabet, and leaves those that it lacks", async () => {
  expect((await heard({ word: 'möm', lang: 'sv', spell: true }, 'm'))[0]).toMatch(
    /^Yes, Mike .* Mike, blank, Mike\./,
  );
  expect((await heard({ word: 'ox', spell: true }, 'ж'))[0]).toMatch('no ж.');
  expect((await heard({ word: 'ox', spell: true, ui: 'de' }, 'n'))[0]).toMatch('Nordpol');
});

test('a daily result has no squares, and a review is sentences', async () => {
  expect((await heard({ start: 'daily' }, 'e', '!')).join()).not.toMatch(/[^ -~]/);
  expect((await heard({ words: 'ox, ax', word: 'ox', lang: 'de' }, 'a', '!', '/review'))[0]).toMatch(
    /^1 stroke, par \d\. Known words: ox, ax\. a, a miss at \d+%\. Solver: x, \d+%\..* Skill: /,
  );
});

test('the editor reads its menu once, and then only what is new', async () => {
  const editing = (...inputs) => heard({ start: 'menu', words: 'ox, ax' }, 'words', ...inputs);
  expect((await editing()).length).toBeGreaterThan(6);
  expect(await editing('add')).toEqual(['Add:']);
  expect(await editing('remove', 'ox')).toEqual(['Removed "ox".', 'Word bank:', '6. undo, bring back ox.']);
  expect((await editing('remove', 'ox', '/say')).length).toBeGreaterThan(7);
});
