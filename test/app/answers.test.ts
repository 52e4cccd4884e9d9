import { expect, test } from 'vitest';
import { runScenario } from '../../src/index.js';
import { inProcess } from '../support/in-process.js';
import { run } from '../support/session.js';

// What a pupil may type in a practice.

const practise = (word, setup, ...inputs) =>
  run({ start: 'practice', bank: [`${word} (a clue)`, 'zzz (another)'], word, ...setup }, ...inputs);

test.each([
  ['काम', 'कम', { lang: 'hi' }, 'that is not the word'],
  ['한국', '하국', { lang: 'ko' }, 'that is not the word'],
  ['la fenêtre', 'la fenetre', { lang: 'fr', exact: true }, 'check its accents.'],
  ['la fenêtre', 'le fenêtre', { lang: 'fr', exact: true }, 'check its article.'],
  ['la fenêtre', 'le fenetre', { lang: 'fr', exact: true }, 'its article and its accents.'],
  ['la fenêtre', 'le fenetre', { lang: 'fr' }, 'check its article.'],
  ['år', 'ar', { lang: 'sv' }, 'check its accents.'],
  ['der Hund', 'die Katze', { lang: 'de' }, 'that is not the word'],
])('for %s, %s with %j is a miss: %s', async (word, typed, setup, said) =>
  expect(await practise(word, setup, `/word ${typed}`)).toMatchObject({
    livesLeft: 5,
    notice: { code: 'miss', text: expect.stringContaining(said) },
  }),
);

test('outside a practice, a near miss gives nothing away', async () =>
  expect((await run({ word: 'der Hund', lang: 'de' }, '/word die Hund')).notice.text).toContain(
    'not the word',
  ));

test.each([
  ['молоко\u0301', 'молоко', { lang: 'ru', exact: true }],
  ['молоко', 'молоко\u0301', { lang: 'ru', exact: true }],
  ['Straße', 'strasse', { lang: 'de' }],
])('for %s, %s with %j is right', async (word, typed, setup) =>
  expect((await practise(word, setup, `/word ${typed}`)).result.outcome).toBe('won'),
);

const SOFAS = ['das Sofa (sofa)', 'die Couch (Sofa)', 'der Tisch (table)'];

test.each(['classic', 'casual'])('under %s, another word with the same clue is free', async (rules) => {
  const after = async (typed) => {
    const { notice, livesLeft, ...rest } = await run(
      { start: 'practice', bank: SOFAS, word: 'das Sofa', rules },
      typed,
    );
    return [notice.code, rest.steps[0].livesLeft - livesLeft];
  };
  expect([
    await after('/word die Couch'),
    await after('/word couch'),
    await after('/word der Tisch'),
  ]).toEqual([
    ['synonym', 0],
    ['synonym', 0],
    ['miss', 1],
  ]);
});

test('it is free in a recorded scenario, and in a resumed round', async () => {
  const box = inProcess({ b: `# format: wordbank 1\n${SOFAS.join('\n')}` });
  const args = ['practice', '--bank', 'b', '--word', 'das Sofa', '--player', 'A'];
  await box.hangman([...args, '--record', 's.scenario'], 's\n/word die Couch\n');
  expect(box.read('s.scenario')).toContain('"synonym"');
  expect((await runScenario(box.read('s.scenario'))).status).toBe('passed');
  expect((await box.steps(['resume', '--player', 'A'], '/word die Couch\n'))[1].notice.code).toBe('synonym');
});

test.each([
  ['jazz', {}],
  ['Öl', { lang: 'de', exact: true }],
  ['한국', { lang: 'ko' }],
  ['स्ते', { lang: 'hi' }],
])('the hint for %s names a letter that is in it', async (word, setup) => {
  const [, letter] = /"(.+)"/.exec((await practise(word, setup, '?')).notice.text);
  expect((await practise(word, setup, '?', letter)).livesLeft).toBe(6);
});

test('a clue that is the word itself is shown in a practice, and is no hint elsewhere', async () => {
  const bank = ['Hotel (hotel)'];
  expect((await run({ start: 'practice', bank })).clue).toBe('hotel');
  expect(await run({ bank }, '?')).toMatchObject({ clue: null, notice: { code: 'advice' } });
});

test('the summary has the wrong answers of a word that was won, and counts those right first time', async () => {
  const setup = {
    start: 'practice',
    bank: ['la chambre (room)', 'le lit (bed)'],
    word: ['la chambre', 'le lit'],
  };
  const { text } = await run(setup, '/word le chambre', '/word la chambre', 'y', '/word le lit');
  expect(text).toMatch(/You won 2 of 2 words. Right first time: 1\n.*\n+ +la chambre +wrong: le chambre/);
  expect(text).not.toContain('No word was missed');
});

test('under arcade alone, a miss says how many guesses are left', async () => {
  const said = async (rules) => (await run({ word: 'cat', rules }, 'z')).notice.text;
  expect([await said('arcade'), await said('classic')]).toEqual([
    'Miss: there is no "z". 9 guesses left.',
    'Miss: there is no "z".',
  ]);
});

test("the editor's menu has no gap in its numbers, and ends with back", async () => {
  const bank = Array.from({ length: 60 }, (_, at) => `word ${at}`);
  for (const inputs of [[], ['list'], ['remove', 'word 1'], ['remove', 'word 1', 'list']]) {
    const { choices } = (await run({ start: 'menu', bank }, 'words', ...inputs)).screen.question;
    expect(choices.map(({ number }) => number)).toEqual(choices.map((_, at) => (at + 1) % choices.length));
    expect(choices.at(-1).id).toBe('back');
  }
});
