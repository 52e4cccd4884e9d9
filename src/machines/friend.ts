import { chart } from './setup.js';

export const friend = chart.createStateConfig({
  description: 'One player gives the word, for the other to guess.',
  entry: 'letFriendDeal',
  initial: 'word',
  states: {
    word: {
      description: 'Waits for the word, which is never shown.',
      exit: 'clearNotice',
      on: {
        ANSWER: [
          { guard: 'isBlank', description: 'A blank line never happened.' },
          {
            guard: 'isBadWord',
            actions: 'noteBadWord',
            description: 'What could not be a bank entry is refused.',
          },
          { target: 'clue', actions: 'keepFriendWord', description: 'The word is kept.' },
        ],
      },
    },
    clue: {
      description: 'Waits for a clue, or a blank line for none.',
      exit: 'clearNotice',
      on: {
        ANSWER: {
          target: '#hangman.playing',
          actions: 'startFriendRound',
          description: "A round begins with the friend's word.",
        },
      },
    },
  },
  on: { BACK: { target: 'menu', description: 'Returns to the menu.' } },
});
