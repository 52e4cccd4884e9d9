import { expect, test } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { hangmanMachine } from '../../src/machines/hangman.js';

// This test needs only XState, so it is the one to copy. The others share the same steps, in game.ts.

test('the last letter wins the round', async () => {
  const deal = fromPromise(async () => ({
    entry: { word: 'ox', clue: null, category: null },
    language: 'en',
  }));
  const game = createActor(hangmanMachine.provide({ actors: { deal } }), { input: { start: 'play' } });
  const results = [];
  game.on('roundEnded', (result) => results.push(result));
  game.start();
  await waitFor(game, (snapshot) => snapshot.matches('playing'));

  game.send({ type: 'GUESS', text: 'o' });
  expect(game.getSnapshot().value).toEqual({ playing: 'guessing' });

  game.send({ type: 'GUESS', text: 'x' });
  expect(game.getSnapshot().value).toBe('playAgain');
  expect(results).toEqual([{ type: 'roundEnded', outcome: 'won', word: 'ox' }]);
});
