import { text } from './params.js';
import { asks, ignoreBlank } from './prompts.js';
import { chart } from './setup.js';

export const friend = chart.createStateConfig({
  description: 'One player gives the word, for the other to guess.',
  entry: 'clearRound',
  initial: 'word',
  states: {
    word: {
      description: 'Waits for the word, which is never shown.',
      ...asks('secret', 'secret'),
      on: {
        ANSWER: [
          ignoreBlank,
          {
            guard: { type: 'isBadWord', params: text },
            actions: { type: 'noteBadWord', params: text },
            description: 'A word that would not be a valid bank entry is refused.',
          },
          {
            target: 'clue',
            actions: { type: 'keepFriendWord', params: text },
            description: 'Keeps the word, and asks for a clue.',
          },
        ],
      },
    },
    clue: {
      description: 'Waits for a clue, or a blank line for none.',
      ...asks('clue'),
      on: {
        ANSWER: {
          target: '#hangman.playing',
          actions: { type: 'startFriendRound', params: text },
          description: "A round begins with the friend's word.",
        },
      },
    },
  },
  on: { BACK: { target: 'menu', description: 'Returns to the menu.' } },
});
