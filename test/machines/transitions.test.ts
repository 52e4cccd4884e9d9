import { expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { stepOf } from '../../src/app/step.js';
import { makeEntry } from '../../src/game/entry.js';
import { makeMove, newRound } from '../../src/game/round.js';
import { hangmanMachine } from '../../src/machines/hangman.js';
import { statesBelow, transitionsOf } from '../../src/statechart/structure.js';
import { chartOf } from '../support/oracle.js';
import { failing, run } from '../support/session.js';

const menu = { start: 'menu', bank: ['[Pets] cat (purrs)', 'dog'] };
const cat = { word: 'cat' };
const evil = { evil: true, bank: ['bat', 'cat', 'hat'] };
const noSave = { ...menu, ports: { save: failing('The disk is full.') } };
const notice = (code) => ({ notice: { code } });
const MENU = { state: 'menu.choosing' };
const BANK = { state: 'wordBank.choosing' };
const CHANGING = { state: 'wordBank.changing' };
const doubt = { lines: ['a,b'], ways: [{ way: { column: '2' }, sample: 'b (a)' }] };
const unclear = { ...menu, ports: { open: async ({ way }) => (way ? null : doubt) } };
const GUESSING = { state: 'playing.guessing' };
const timed = { word: ['cat', 'ox'], timer: 5 };
const begun = makeMove(newRound(makeEntry('ox'), 'en', 3), 'letter', 'o');
const left = {
  ...menu,
  ports: { recall: async () => ({ streak: 2, waiting: 'o _' }), deal: async () => ({ round: begun }) },
};
const reverse = {
  start: 'reverse',
  bank: ['ox'],
  lives: 2,
  ports: { advise: async ({ used }) => ({ letter: 'oxz'[used.length] ?? null, candidates: 1, odds: 1 }) },
};
const ASKING = { state: 'reverse.asking' };

// Each row: what happens, the set-up, the inputs, and what the last step must hold.
const CASES = [
  ['it opens at the menu', menu, [], MENU],
  ['it can open in a round', cat, [], { ...GUESSING, mask: '_ _ _', livesLeft: 6 }],
  ['the menu opens without a bank', { ...menu, ports: { load: failing('Gone.') } }, [], MENU],
  ['play deals', menu, ['play'], { ...GUESSING, mask: '_ _ _' }],
  ['a menu takes a number', menu, ['1'], GUESSING],
  ['a menu refuses what it lacks', menu, ['99'], { ...MENU, ...notice('unknown-choice') }],
  ['quit ends', menu, ['quit'], { state: 'done' }],
  ['a huge line is refused', cat, ['c'.repeat(65_537)], { used: [], ...notice('line-too-long') }],
  ['a failed deal ends `play`', {}, [], { state: 'done', ...notice('deal-failed') }],
  ['a failed deal leaves the menu open', { start: 'menu' }, ['play'], { ...MENU, ...notice('deal-failed') }],
  [
    'a failed deal returns to a menu once seen',
    cat,
    ['/back', 'play'],
    { ...MENU, ...notice('deal-failed') },
  ],

  ['a rule set is picked', menu, ['rules', 'casual', 'play'], { livesLeft: 8 }],
  ['--lives outlasts a change of set', { ...menu, lives: 3 }, ['rules', 'pairs', 'play'], { livesLeft: 3 }],
  ['the rules menu goes back', menu, ['rules', 'back'], MENU],
  ['a category is picked', menu, ['rules', 'category', 'pets', 'play', '!'], { result: { word: 'cat' } }],
  ['the category menu goes back', menu, ['rules', 'category', '/back'], { state: 'rules.choosing' }],

  ['a blank guess does nothing', cat, ['z', ' '], { livesLeft: 5, notice: null }],
  ['a digit is refused', cat, ['5'], { livesLeft: 6, ...notice('not-a-letter') }],
  ['a repeat is free', cat, ['z', 'z'], { livesLeft: 5, ...notice('repeated') }],
  [
    'strict refuses a wrong word',
    { ...cat, rules: 'strict' },
    ['dog'],
    { livesLeft: 7, ...notice('not-the-solution') },
  ],
  ['a hit shows', cat, ['a'], { mask: '_ a _', ...notice('hit') }],
  ['? shows the clue', { bank: ['cat (purrs)'] }, ['?'], { livesLeft: 6, notice: { text: 'Clue: purrs' } }],
  ['hints run out', cat, ['?', '?'], notice('no-hint')],
  [
    'the last letter wins',
    cat,
    ['c', 'a', 't'],
    { entered: ['won', 'playAgain'], score: { won: 1, lost: 0 } },
  ],
  [
    'the last life loses',
    { ...cat, lives: 1 },
    ['z'],
    { entered: ['lost', 'playAgain'], score: { won: 0, lost: 1 } },
  ],
  ['! gives up', cat, ['!'], { result: { outcome: 'lost', word: 'cat' } }],
  ['a round left does not count', cat, ['z', '/back'], { ...MENU, mask: null, score: { won: 0, lost: 0 } }],
  [
    'arcade deals after a win',
    { rules: 'arcade', word: ['a', 'ox'] },
    ['a'],
    { mask: '_ _', result: { word: 'a' } },
  ],
  [
    'arcade deals after a loss',
    { rules: 'arcade', word: ['a', 'ox'] },
    ['!'],
    { mask: '_ _', score: { lost: 1 } },
  ],
  ['yes deals again', { word: ['a', 'ox'] }, ['a', 'JA'], { mask: '_ _', result: null }],
  ['no ends', cat, ['!', 'Nej'], { state: 'done' }],
  ['another answer asks again', cat, ['!', 'maybe', ''], { state: 'playAgain', result: { word: 'cat' } }],
  ['play again goes back', cat, ['!', '/back'], { ...MENU, result: null }],

  [
    'a difficulty is picked',
    { start: 'menu', bank: ['jazz', 'international', 'train'] },
    ['rules', 'difficulty', 'hard', 'play', '!'],
    { result: { word: 'jazz' } },
  ],
  ['the difficulty menu goes back', menu, ['rules', 'difficulty', '/back'], { state: 'rules.choosing' }],
  ['? advises where there is no clue', cat, ['?'], notice('advice')],
  [
    'failed advice is not used up',
    { ...cat, ports: { advise: failing('No.') } },
    ['?', '?'],
    notice('advice-failed'),
  ],
  ['the keeper dodges', evil, ['b'], { ...GUESSING, missed: ['b'] }],
  [
    'the keeper dodges a solution, free',
    { ...evil, rules: 'strict' },
    ['bat', 'cat', 'bat', 'hat'],
    { livesLeft: 7, result: { word: 'hat' } },
  ],
  [
    'a failed dodge does not count the guess',
    { ...evil, ports: { dodge: failing('No.') } },
    ['b'],
    { used: [], ...notice('dodge-failed') },
  ],
  [
    'a friend gives a word and a clue',
    menu,
    ['friend', '', 'Yak', 'shaggy', '?'],
    { mask: '_ _ _', notice: { text: 'Clue: shaggy' } },
  ],
  ["a friend's word is checked", menu, ['friend', '42'], { state: 'friend.word', ...notice('bad-entry') }],
  [
    'a friend is asked again, in arcade too',
    { ...menu, rules: 'arcade' },
    ['friend', 'a', '', 'a'],
    { state: 'friend.word', mask: null, result: { word: 'a' } },
  ],
  ['the bank deals again after the friend has gone', menu, ['friend', 'yak', '/back', 'play'], GUESSING],

  ['the menu opens without a record', { ...menu, ports: { recall: failing('Gone.') } }, [], MENU],
  ['resume is not offered with no round left', menu, ['resume'], notice('unknown-choice')],
  ['resume comes first, and goes on with the round', left, ['1'], { ...GUESSING, mask: 'o _', livesLeft: 3 }],
  [
    'resume with no round ends the program',
    { start: 'resume' },
    [],
    { state: 'done', ...notice('deal-failed') },
  ],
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
  [
    'a daily word that is over shows its result, and scores nothing',
    { start: 'daily', ports: { deal: async () => ({ round: makeMove(begun, 'letter', 'x') }) } },
    [],
    { state: 'playAgain', result: { outcome: 'won', word: 'ox' }, score: { won: 0, lost: 0 } },
  ],

  ['time that runs out costs a life', timed, [5000], { livesLeft: 5, missed: [], ...notice('timeout') }],
  ['it runs out again and again', timed, [14_999], { livesLeft: 4 }],
  ['a guess that counts starts it afresh', timed, [4000, 'a', 4999], { livesLeft: 6, ...notice('hit') }],
  [
    'a repeat, a slip and a hint do not',
    timed,
    ['a', 4000, 'a', '5', '', '?', 1000],
    { livesLeft: 5, ...notice('timeout') },
  ],
  ['it can lose the round', { ...timed, lives: 1 }, [5000], { state: 'playAgain', ...notice('timeout') }],
  ['it stops when the round is left', timed, ['/back', 60_000], { ...MENU, score: { lost: 0 } }],
  [
    'it runs against the keeper too',
    { ...evil, timer: 5, lives: 3 },
    [4000, 'b', 5000],
    { livesLeft: 1, missed: ['b'] },
  ],
  [
    'a timed arcade stops when no one plays',
    { ...timed, rules: 'arcade' },
    [600_000],
    { state: 'playAgain', score: { lost: 1 } },
  ],
  ['with no timer, time is nothing', cat, [3_600_000], { livesLeft: 6 }],

  ['the menu opens reverse, which goes back', menu, ['reverse', '/back'], MENU],
  [
    'reverse needs no bank',
    { ...reverse, ports: { load: failing('Gone.') } },
    [],
    { state: 'reverse.choosing' },
  ],
  ['it refuses what is no length', reverse, ['', '0'], { state: 'reverse.choosing', ...notice('bad-reply') }],
  [
    'it guesses at a phrase',
    reverse,
    ['1 2', '', '3, 1'],
    { ...ASKING, mask: 'o   _ o', guess: 'x', livesLeft: 2 },
  ],
  ['no costs it a life', reverse, ['2', 'no'], { ...ASKING, missed: ['o'], livesLeft: 1 }],
  [
    'a place that is taken is refused',
    reverse,
    ['2', '1', '1'],
    { ...ASKING, mask: 'o _', notice: { text: expect.stringContaining('place 1 is "o"') } },
  ],
  ['so is one past the end', reverse, ['2', '3'], { mask: '_ _', ...notice('bad-reply') }],
  [
    'a reply is taken back',
    reverse,
    ['2', '0', 'undo'],
    { ...ASKING, guess: 'o', livesLeft: 2, ...notice('taken-back') },
  ],
  ['there is nothing to take back at first', reverse, ['2', 'undo'], notice('bad-reply')],
  [
    'it finds the word, which is no score',
    reverse,
    ['2', '1', '2'],
    { state: 'reverse.over', mask: 'o x', score: { won: 0, lost: 0 } },
  ],
  ['its last miss can be taken back', reverse, ['2', 'n', 'n', 'u'], { ...ASKING, guess: 'x', livesLeft: 1 }],
  [
    'it gives up when it has no letter left',
    { ...reverse, lives: 9 },
    ['2', 'n', 'n', 'n'],
    { state: 'reverse.over' },
  ],
  ['it plays again', reverse, ['1', '1', 'y'], { state: 'reverse.choosing', mask: null }],
  ['or ends', reverse, ['1', '1', 'n'], { state: 'done', mask: null }],
  [
    'it says when it cannot guess',
    { ...reverse, ports: { advise: failing('No.') } },
    ['2'],
    notice('advice-failed'),
  ],

  [
    'help changes nothing',
    cat,
    ['z', '/help'],
    { ...GUESSING, livesLeft: 5, used: ['z'], ...notice('help') },
  ],
  ['help is no secret word', menu, ['friend', '/help'], { state: 'friend.word', ...notice('help') }],
  ['the position is given again', cat, ['/say'], { ...GUESSING, ...notice('position') }],
  [
    'a practice shows the clue',
    { ...menu, word: 'cat' },
    ['practice'],
    { clue: 'purrs', progress: { done: 0, total: 2 } },
  ],
  [
    'its command ends with the last word',
    { start: 'practice', bank: ['a'] },
    ['a'],
    { state: 'done', progress: { done: 1 } },
  ],
  ['from the menu it is summed up', { ...menu, bank: ['a'] }, ['practice', 'a'], { state: 'menu.summing' }],
  ['and Enter goes on', { ...menu, bank: ['a'] }, ['practice', 'a', ''], { ...MENU, progress: null }],
  ['as does going back', menu, ['practice', '!', '/back', '/back'], MENU],
  ['one left at once has no summary', menu, ['practice', '/back', 'play'], { progress: null, clue: null }],
  [
    'a lost word comes back after three others',
    { start: 'practice', bank: [...'abcde'], word: [...'abcde'], rules: 'arcade' },
    [...'!bcda'],
    { result: { outcome: 'won', word: 'a' }, progress: { done: 4, total: 5 } },
  ],
  [
    'a long summary has pages',
    { ...menu, rules: 'arcade', bank: [...'abcdefghijklmnopqrstuvwxyz'] },
    ['practice', ...'!'.repeat(60), '/back', ''],
    { state: 'menu.summing' },
  ],
  ['with no word due there is no review', menu, ['review'], notice('unknown-choice')],

  ['the bank is listed', menu, ['words', 'list'], { entered: ['wordBank.listing', 'wordBank.choosing'] }],
  [
    'a failed list says so',
    { ...menu, ports: { list: failing('Gone.') } },
    ['words', 'list'],
    notice('list-failed'),
  ],
  ['the bank menu goes back', menu, ['words', 'back'], MENU],
  ['a word is added', menu, ['words', 'add', 'yak'], { ...BANK, ...notice('added') }],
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
  [
    'retry is offered only after a failure',
    menu,
    ['words'],
    { choices: ['list', 'add', 'remove', 'back', 'search', 'switch'] },
  ],
  ['a removal is undone', menu, ['words', 'remove', 'cat', 'undo', 'search', 'purr', 'ox'], notice('edited')],
  ['undo is offered once', menu, ['words', 'remove', 'cat', 'undo', 'undo'], notice('unknown-choice')],
  [
    'a change is undone',
    menu,
    ['words', 'search', 'dog', 'ox', 'undo'],
    { notice: { text: 'Changed "dog".' } },
  ],
  ['a search waits through a blank', menu, ['words', 'search', ''], { state: 'wordBank.searching' }],
  ['a search goes back', menu, ['words', 'search', '/back'], BANK],
  ['one match opens for editing', menu, ['words', 'search', 'do'], CHANGING],
  ['a whole word is one match', { ...menu, bank: ['dogs', 'dog'] }, ['words', 'search', 'DOG'], CHANGING],
  [
    'several matches are listed',
    { ...menu, bank: ['dogs', 'dog'] },
    ['words', 'search', 'do'],
    { ...BANK, notice: null },
  ],
  ['a table is searched but not edited', { ...menu, readOnly: 'A table.' }, ['words', 'search', 'dog'], BANK],
  ['no match is noted', menu, ['words', 'search', 'yak'], notice('absent')],
  [
    'a failed search says so',
    { ...menu, ports: { find: failing('Gone.') } },
    ['words', 'search', 'a'],
    notice('list-failed'),
  ],
  [
    'an entry left as it is needs no save',
    noSave,
    ['words', 'search', 'cat', '[Pets] cat (purrs)'],
    { ...BANK, notice: null },
  ],
  [
    'a bad change is asked for again',
    menu,
    ['words', 'search', 'cat', '42'],
    { ...CHANGING, ...notice('bad-entry') },
  ],
  ['a change into another entry is refused', menu, ['words', 'search', 'cat', 'dog'], notice('duplicate')],
  ['a change goes back', menu, ['words', 'search', 'cat', '/back'], BANK],
  ['a switch waits through a blank', menu, ['words', 'switch', ''], { state: 'wordBank.switching.naming' }],
  ['a switch goes back', menu, ['words', 'switch', '/back'], BANK],
  [
    'a list that cannot be opened is noted',
    menu,
    ['words', 'switch', 'x'],
    { ...BANK, ...notice('open-failed') },
  ],
  ['an unclear list is asked about', unclear, ['words', 'switch', 'x'], { choices: ['column 2', 'back'] }],
  ['and opens when told', unclear, ['words', 'switch', 'x', '1'], { ...BANK, notice: null }],
  ['a pasted choice is taken', menu, ['/pasted words', '/pasted 2'], { state: 'wordBank.adding' }],
  ['but removes nothing', menu, ['words', '/pasted 3'], { ...BANK, ...notice('pasted-choice') }],
  ['and retries no removal', noSave, ['words', 'remove', 'cat', '/pasted retry'], notice('pasted-choice')],
  ['though it retries an add', noSave, ['words', 'add', 'yak', '/pasted retry'], notice('save-failed')],
  [
    'an undo does not outlast a switch of bank',
    { ...menu, ports: { open: async () => null } },
    ['words', 'remove', 'cat', 'switch', 'other.txt', 'undo'],
    notice('unknown-choice'),
  ],
  [
    'nor does an edit that was not saved',
    { ...menu, ports: { ...noSave.ports, open: async () => null } },
    ['words', 'add', 'yak', 'switch', 'other.txt', 'retry'],
    notice('unknown-choice'),
  ],
  ['a duplicate is noted', menu, ['words', 'add', 'CAT'], notice('duplicate')],
  ['a word is removed', menu, ['words', 'remove', 'Dog'], { ...BANK, ...notice('removed') }],
  [
    'part of a word is a search',
    menu,
    ['words', 'remove', 'do'],
    { notice: { text: '"do" is not in the bank. It has: dog.' } },
  ],
  ...['add', 'remove'].flatMap((edit) => [
    [`${edit} waits through a blank`, menu, ['words', edit, ''], { entered: [], choices: null }],
    [`${edit} refuses a non-entry`, menu, ['words', edit, '123'], { ...BANK, ...notice('bad-entry') }],
    [`${edit} goes back`, menu, ['words', edit, '/back'], { ...BANK, notice: null }],
    [
      `${edit} is refused for a table`,
      { ...menu, readOnly: 'A table.' },
      ['words', edit],
      { ...BANK, ...notice('read-only') },
    ],
  ]),
  [
    'a failed save says why',
    noSave,
    ['words', 'add', 'yak'],
    { ...BANK, notice: { text: 'Not saved. The disk is full.' } },
  ],
  [
    'a failed save can be retried',
    noSave,
    ['words', 'add', 'yak', 'retry'],
    { entered: ['wordBank.saving', 'wordBank.choosing'] },
  ],
  [
    'a save outlasts a failed reload',
    { ...menu, ports: { load: failing('Gone.') } },
    ['words', 'add', 'yak'],
    notice('added'),
  ],
];

test.each(CASES)('%s', async (_, setup, inputs, expected) => {
  expect((await run(setup, ...inputs)).steps.at(-1)).toMatchObject(expected);
});

test('the list of transitions, which the examples must all take, is that of the chart as written', () => {
  const all = transitionsOf(hangmanMachine).map(({ id }) => id);
  expect(all).toEqual(expect.arrayContaining(['playing/always/1', 'dealing/deal.error/0', '*/QUIT/0']));
  expect(all).toHaveLength(chartOf(hangmanMachine.config).transitions.length);
});

test('every state and transition has a description', () => {
  const parts = [...statesBelow(hangmanMachine.root), ...transitionsOf(hangmanMachine)];
  expect(parts.filter(({ description }) => !description).map(({ id }) => id)).toEqual([]);
});

test('a chart that never rests fails instead of hanging', async () => {
  const machine = hangmanMachine.provide({ guards: { isSolved: () => true } });
  await expect(run({ rules: 'arcade', bank: ['cat'], machine })).rejects.toThrow('100 steps');
});

test('a guard that throws fails the input that tried it', async () => {
  const machine = hangmanMachine.provide({ guards: { isBlank: () => JSON.parse('{') } });
  await expect(run({ ...cat, machine }, 'a')).rejects.toThrow("guard 'isBlank");
});

test('time that runs out while the keeper dodges costs a life, and the guess still counts', async () => {
  const answers = [];
  const dodge = ({ round }) =>
    new Promise((done) => answers.push(() => done({ entry: round.entry, wordsLeft: 1 })));
  const clock = new SimulatedClock();
  const { session } = await run({ ...evil, timer: 5, lives: 3, clock, ports: { dodge } });
  const sent = session.send('a');
  clock.increment(5000);
  answers.at(-1)();
  expect(stepOf(await sent)).toMatchObject({ mask: '_ a _', livesLeft: 2 });
});
