import { expect, test } from 'vitest';
import { answersTo } from '../../src/game/answers.js';
import { restoreRound, storeRound } from '../../src/game/record/stored.js';
import { isSolved } from '../../src/game/round.js';
import { RULE_NAMES, run } from '../support/session.js';

test.each([
  ['(to) run', ['run', 'to run', '(to) run'], ['to', 'ran']],
  ['big/large', ['big', 'LARGE', 'big/large'], ['huge']],
  ['a lot / much', ['a lot', 'much'], ['a much']],
  ['colo(u)r', ['color', 'colour'], ['colr']],
  ['to be big/large', ['to be big', 'to be large'], ['to be']],
  ['der/die Deutsche', ['der Deutsche', 'die Deutsche'], ['der', 'das Deutsche']],
  ['Lehrer/-in', ['Lehrer', 'Lehrerin'], ['in']],
  ['bueno/a', ['bueno', 'buena'], ['a']],
  ['acteur/rice', ['acteur', 'actrice'], ['rice']],
  ['un/une', ['un', 'une', 'une/un'], ['un/des']],
  ['der Hund, -e', ['der Hund'], ['e']],
  ['(se) lever [qn]', ['lever', 'se lever', 'se lever qn'], ['se']],
])('/word on %s takes %j, and not %j', async (word, right, wrong) => {
  const codeOf = async (text) => (await run({ word }, `/word ${text}`)).notice?.code ?? 'won';
  for (const text of right) expect([text, await codeOf(text)]).toEqual([text, 'won']);
  for (const text of wrong) expect([text, await codeOf(text)]).toEqual([text, 'miss']);
});

test.each([
  ['der Hund', 'hund'],
  ["l'eau", 'eau'],
  ['Hund, der', 'Hund'],
  ['el/la estudiante', 'estudiante'],
])('%s without its article is free', async (word, text) =>
  expect(await run({ word }, `/word ${text}`)).toMatchObject({
    notice: { code: 'incomplete' },
    livesLeft: 6,
  }),
);

test.each(RULE_NAMES)('under %s, a wrong /word is a miss unless only the solution counts', async (rules) => {
  const { steps } = await run(
    { word: 'cat', rules, lives: 5 },
    '/word cot',
    '/word',
    '/word 42',
    '/WORD  Cat',
  );
  expect(steps.slice(1).map(({ notice, result }) => result?.outcome ?? notice.code)).toEqual([
    rules === 'strict' ? 'not-the-solution' : 'miss',
    'help',
    'not-a-letter',
    'won',
  ]);
  expect(steps[3].livesLeft).toBe(rules === 'strict' ? 5 : 4);
});

test('a line without /word means what the rules say, but in a practice that takes whole words', async () => {
  expect((await run({ word: '(to) run', rules: 'casual' }, 'run')).notice.code).toBe('miss');
  const practice = { word: '(to) run', start: 'practice' };
  expect((await run(practice, 'run')).used).toEqual(['r']);
  const { steps } = await run({ ...practice, wholeWords: true }, 'r', '/wrod run', 'run');
  expect(steps.slice(1).map(({ notice, result }) => result?.outcome ?? notice.code)).toEqual([
    'hit',
    'not-a-letter',
    'won',
  ]);
});

test('a round won by an alternative is won again when it is read from a record', async () => {
  const { round } = (await run({ word: 'big/large' }, '/word big')).session.turn.snapshot.context;
  expect(isSolved(restoreRound(storeRound(round, { id: 'a', dealt: '', daily: null })))).toBe(true);
});

test('an entry full of brackets and slashes has a bounded number of answers', () =>
  expect(answersTo('a(b)/'.repeat(40)).length).toBeLessThan(400));
