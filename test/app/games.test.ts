import { expect, test } from 'vitest';
import { hangmanMachine } from '../../src/machines/hangman.js';
import { failing, run } from '../support/session.js';

const menu = { start: 'menu', bank: ['[Pets] cat (purrs)', 'dog'] };
const cat = { word: 'cat' };
const evil = { evil: true, bank: ['bat', 'cat', 'hat'] };
const noSave = { ...menu, ports: { save: failing('The disk is full.') } };
const notice = (code) => ({ notice: { code } });
const MENU = { state: 'menu.choosing' };
const BANK = { state: 'wordBank.choosing' };
const CHANGING = { state: 'wordBank.changing' };
const ambiguity = { lines: ['a,b'], ways: [{ way: { column: '2' }, sample: 'b (a)' }] };
const unclear = { ...menu, ports: { open: async ({ way }) => (way ? null : ambiguity) } };
const GUESSING = { state: 'playing.guessing' };
const timed = { word: ['cat', 'ox'], timer: 5 };
const reverse = {
  start: 'reverse',
  bank: ['ox'],
  lives: 2,
  ports: { advise: async ({ used }) => ({ letter: 'oxz'[used.length] ?? null, candidates: 1, odds: 1 }) },
};
const ASKING = { state: 'reverse.asking' };

// Lines of text, the chart and the real ports together. The chart alone is tested in test/machines.
// Each row: what happens, the set-up, the inputs, and what the last step must hold.
const CASES = [
  ['a menu takes a number', menu, ['1'], GUESSING],
  ['a menu refuses what it lacks', menu, ['99'], { ...MENU, ...notice('unknown-choice') }],
  ['a huge line is refused', cat, ['c'.repeat(65_537)], { used: [], ...notice('line-too-long') }],
  [
    'a failed deal returns to a menu once seen',
    cat,
    ['/back', 'play'],
    { ...MENU, ...notice('deal-failed') },
  ],
  ['a category is picked', menu, ['rules', 'category', 'pets', 'play', '!'], { result: { word: 'cat' } }],
  ['? shows the clue', { bank: ['cat (purrs)'] }, ['?'], { livesLeft: 6, notice: { text: 'Clue: purrs' } }],
  [
    'a difficulty is picked',
    { start: 'menu', bank: ['jazz', 'international', 'train'] },
    ['rules', 'difficulty', 'hard', 'play', '!'],
    { result: { word: 'jazz' } },
  ],
  ['the keeper dodges', evil, ['b'], { ...GUESSING, missed: ['b'] }],
  [
    'a friend gives a word and a clue',
    menu,
    ['friend', '', 'Yak', 'shaggy', '?'],
    { mask: '_ _ _', notice: { text: 'Clue: shaggy' } },
  ],
  [
    'a friend is asked again, in arcade too',
    { ...menu, rules: 'arcade' },
    ['friend', 'a', '', 'a'],
    { state: 'friend.word', mask: null, result: { word: 'a' } },
  ],
  ['resume is not offered with no round left', menu, ['resume'], notice('unknown-choice')],
  [
    'the daily word is classic, whatever the settings',
    { ...menu, rules: 'pairs', timer: 1 },
    ['daily', 5000, 'zq'],
    { livesLeft: 5, used: ['z'] },
  ],
  [
    'an ordinary word follows the daily one',
    { ...menu, word: 'ox' },
    ['daily', '!', 'y'],
    { mask: '_ _', share: null },
  ],
  ['time that runs out costs a life', timed, [5000], { livesLeft: 5, missed: [], ...notice('timeout') }],
  [
    'reverse guesses at a phrase',
    reverse,
    ['1 2', '', '3, 1'],
    { ...ASKING, mask: 'o   _ o', guess: 'x', livesLeft: 2 },
  ],
  ['help is no secret word', menu, ['friend', '/help'], { state: 'friend.word', ...notice('help') }],
  [
    'a practice shows the clue',
    { ...menu, word: 'cat' },
    ['practice'],
    { clue: 'purrs', progress: { done: 0, total: 2 } },
  ],
  [
    'a lost word comes back after three others',
    { start: 'practice', bank: [...'abcde'], word: [...'abcde'], rules: 'arcade' },
    [...'!bcda'],
    { result: { outcome: 'won', word: 'a' }, progress: { done: 4, total: 5 } },
  ],
  [
    'a pasted list is added',
    menu,
    ['words', 'add', 'lion\n\nCAT\nrat (squeaks)'],
    { notice: { text: 'Added 2 entries. The bank already had 1.' } },
  ],
  [
    'one bad line refuses a pasted list',
    menu,
    ['words', 'add', 'lion\n42'],
    { notice: { text: 'That cannot be used: on line 2, it has no letter.' } },
  ],
  ['a removal is undone', menu, ['words', 'remove', 'cat', 'undo', 'search', 'purr', 'ox'], notice('edited')],
  [
    'a change is undone',
    menu,
    ['words', 'search', 'dog', 'ox', 'undo'],
    { notice: { text: 'Changed "dog".' } },
  ],
  ['a whole word is one match', { ...menu, bank: ['dogs', 'dog'] }, ['words', 'search', 'DOG'], CHANGING],
  ['a change into another entry is refused', menu, ['words', 'search', 'cat', 'dog'], notice('duplicate')],
  ['an unclear list is asked about', unclear, ['words', 'switch', 'x'], { choices: ['column 2', 'back'] }],
  ['a pasted choice is taken', menu, ['/pasted words', '/pasted 2'], { state: 'wordBank.adding' }],
  ['a pasted choice removes nothing', menu, ['words', '/pasted 3'], { ...BANK, ...notice('pasted-choice') }],
  ['a duplicate is noted', menu, ['words', 'add', 'CAT'], notice('duplicate')],
  ['a word is removed', menu, ['words', 'remove', 'Dog'], { ...BANK, ...notice('removed') }],
  [
    'part of a word is a search',
    menu,
    ['words', 'remove', 'do'],
    { notice: { text: '"do" is not in the bank. It has: dog.' } },
  ],
  [
    'a failed save says why',
    noSave,
    ['words', 'add', 'yak'],
    { ...BANK, notice: { text: 'Not saved. The disk is full.' } },
  ],
];

test.each(CASES)('%s', async (_, setup, inputs, expected) => {
  expect((await run(setup, ...inputs)).steps.at(-1)).toMatchObject(expected);
});

test('a chart that never rests fails instead of hanging', async () => {
  const machine = hangmanMachine.provide({ guards: { isSolved: () => true } });
  await expect(run({ rules: 'arcade', bank: ['cat'], machine })).rejects.toThrow('100 steps');
});

test('a guard that throws fails the input that tried it', async () => {
  const machine = hangmanMachine.provide({ guards: { isBlank: () => JSON.parse('{') } });
  await expect(run({ ...cat, machine }, 'a')).rejects.toThrow("guard 'isBlank");
});
