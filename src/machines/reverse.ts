import { reversePosition } from '../game/reverse.js';
import { reverseOf } from './context.js';
import { loading } from './menus.js';
import { output, reason, text } from './params.js';
import { asks, ignoreBlank } from './prompts.js';
import { chart } from './setup.js';

const takeBack = {
  guard: { type: 'takesBack', params: text },
  target: 'thinking',
  actions: 'takeBack',
  description: 'undo takes the last reply back.',
} as const;

export const reverse = chart.createStateConfig({
  description: 'The player thinks of a word, and the program guesses it.',
  exit: 'clearReverse',
  initial: 'loading',
  states: {
    loading,
    choosing: {
      description: 'Waits for the length of the word.',
      entry: 'clearReverse',
      ...asks('length'),
      on: {
        ANSWER: [
          ignoreBlank,
          {
            guard: { type: 'isLength', params: text },
            target: 'thinking',
            actions: { type: 'startReverse', params: text },
            description: 'The round begins.',
          },
          { actions: 'noteBadLength', description: 'What is no length is refused.' },
        ],
      },
    },
    thinking: {
      description: 'Asks the advise port for a letter, for a word that it may not know.',
      tags: 'busy',
      always: {
        guard: 'isReverseOver',
        target: 'over',
        description: 'The word is whole, or no life is left.',
      },
      invoke: {
        id: 'advise',
        src: 'advise',
        input: ({ context }) => ({ ...reversePosition(reverseOf(context)), isOpen: true }),
        onDone: [
          {
            guard: { type: 'hasLetter', params: output },
            target: 'asking',
            actions: { type: 'keepGuess', params: output },
            description: 'The program guesses.',
          },
          { target: 'over', description: 'With no letter left to try, the program gives up.' },
        ],
        onError: {
          target: 'choosing',
          actions: { type: 'noteAdviceFailed', params: reason },
          description: 'Says why it cannot guess.',
        },
      },
    },
    asking: {
      description: 'Waits for the places of the letter.',
      ...asks('places', 'line', ['no', 'undo']),
      on: {
        ANSWER: [
          ignoreBlank,
          takeBack,
          {
            guard: { type: 'isBadReply', params: text },
            actions: { type: 'noteBadReply', params: text },
            description: 'What names no free place is refused, with the reason.',
          },
          {
            target: 'thinking',
            actions: { type: 'reply', params: text },
            description: 'No place costs the program a life.',
          },
        ],
      },
    },
    over: {
      description: 'Shows who won, and waits for yes or no.',
      ...asks('again', 'line', ['yes', 'no', 'undo']),
      on: {
        ANSWER: [
          takeBack,
          { guard: { type: 'isYes', params: text }, target: 'choosing', description: 'Another word.' },
          {
            guard: { type: 'isNo', params: text },
            target: '#hangman.done',
            description: 'Ends the program.',
          },
        ],
      },
    },
  },
  on: { BACK: { target: 'menu', description: 'Returns to the menu.' } },
});
