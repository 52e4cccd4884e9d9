import { expect, test } from 'vitest';
import { fromPromise } from 'xstate';
import { createGame } from '../../src/app/library/game.js';
import { runScenario } from '../../src/app/library/tools.js';
import { hangmanMachine } from '../../src/machines/hangman.js';

const _bank = [...'bcfhmprsv'].flatMap((letter) => [`${letter}at`, `${letter}ot`]);

const providing = (actors) => hangmanMachine.provide({ actors });
const deal = fromPromise(async () => ({
  entry: { word: 'quokka', clue: null, category: null },
  language: 'en',
}));

test('an actor given through provide is used, and the other ports stay real', async () => {
  const game = await createGame({ start: 'play', words: 'cat', machine: providing({ deal }) });
  expect(await game.send('k')).toMatchObject({ mask: '_ _ _ k k _' });
  expect((await game.send('?')).notice.code).toBe('advice');
});

test("a provided actor's error is shown in its own words", async () => {
  const machine = providing({ deal: fromPromise(() => Promise.reject(new Error('Out of words.'))) });
  expect((await createGame({ start: 'play', machine })).step.notice).toEqual({
    code: 'deal-failed',
    text: 'Out of words.',
  });
});

test("a scenario's port line speaks before a provided actor", async () => {
  const text = 'deal ox\n> play\nexpect mask "_ _"\n> !\n> y\nexpect mask "_ _ _ _ _ _"';
  expect((await runScenario(text, { machine: providing({ deal }) })).problem).toBeNull();
});
