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
  description: 'Typing "undo" takes the last reply back.',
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
          { actions: 'noteBadLength', description: 'Text that is not a length is refused.' },
        ],
      },
    },
    thinking: {
      description: 'Asks the advise port for a letter, allowing for an unknown word.',
      tags: 'busy',
      always: {
        guard: 'isReverseOver',
        target: 'over',
        description: 'The program has found the word, or has no life left.',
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
          description: 'Says why the program cannot guess.',
        },
      },
    },
    asking: {
      description: "Waits for the places of the program's letter in the word.",
      ...asks('places', 'line', ['no', 'undo']),
      on: {
        ANSWER: [
          ignoreBlank,
          takeBack,
          {
            guard: { type: 'isBadReply', params: text },
            actions: { type: 'noteBadReply', params: text },
            description: 'A reply that is neither "no" nor hidden places is refused, with the reason.',
          },
          {
            target: 'thinking',
            actions: { type: 'reply', params: text },
            description: 'Records the reply. If the letter is not in the word, the program loses a life.',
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
          {
            guard: { type: 'isYes', params: text },
            target: 'choosing',
            description: 'Yes asks for another word.',
          },
          {
            guard: { type: 'isNo', params: text },
            target: '#hangman.done',
            description: 'No ends the program.',
          },
        ],
      },
    },
  },
  on: { BACK: { target: 'menu', description: 'Returns to the menu.' } },
});
