import { output, reason } from './params.js';
import { asks, offers } from './prompts.js';
import { chart } from './setup.js';

/** Reads the bank's summary, then goes to the sibling state `choosing`. */
export const loading = chart.createStateConfig({
  description: "Asks the load port for the bank's name, size and categories.",
  tags: 'busy',
  invoke: {
    id: 'load',
    src: 'load',
    onDone: {
      target: 'choosing',
      actions: { type: 'keepBank', params: output },
      description: 'The bank was read.',
    },
    onError: {
      target: 'choosing',
      actions: { type: 'keepBankProblem', params: reason },
      description: 'The bank could not be read. The menu opens anyway, and says why.',
    },
  },
});

export const menu = chart.createStateConfig({
  description: 'The main menu.',
  entry: ['clearRound', 'clearResult'],
  initial: 'recalling',
  states: {
    recalling: {
      description: 'Asks the recall port for the streaks, and for a round that was left.',
      tags: 'busy',
      always: {
        guard: 'hasSummary',
        target: 'summing',
        description: 'A practice has just ended, so its summary comes first.',
      },
      invoke: {
        id: 'recall',
        src: 'recall',
        input: ({ context }) => context.settings,
        onDone: {
          target: 'loading',
          actions: { type: 'keepPlayerStatus', params: output },
          description: 'The record was read, if one is kept.',
        },
        onError: { target: 'loading', description: 'The record could not be read. The menu opens anyway.' },
      },
    },
    summing: {
      description: 'Shows what was missed in the practice, and waits for Enter.',
      ...asks('summary', 'line', ['menu']),
      on: {
        ANSWER: [
          {
            guard: 'hasMoreSlips',
            actions: 'turnSummary',
            description: 'Shows the next page of missed words.',
          },
          { target: 'recalling', actions: 'dropPlan', description: 'Goes on to the menu.' },
        ],
        BACK: { target: 'recalling', actions: 'dropPlan', description: 'Leaves the summary for the menu.' },
      },
    },
    loading,
    choosing: {
      description: 'Waits for a choice from the main menu.',
      entry: 'dropPlan',
      ...offers('menu', () => ({
        choices: [
          { id: 'resume', comesAndGoes: true, number: 0, event: { type: 'RESUME' } },
          { id: 'play', event: { type: 'PLAY' } },
          { id: 'daily', event: { type: 'DAILY' } },
          { id: 'practice', event: { type: 'PRACTISE', isReview: false } },
          { id: 'review', comesAndGoes: true, number: 11, event: { type: 'PRACTISE', isReview: true } },
          { id: 'friend', event: { type: 'FRIEND' } },
          { id: 'reverse', event: { type: 'REVERSE' } },
          { id: 'rules', event: { type: 'CHOOSE_RULES' } },
          { id: 'words', event: { type: 'EDIT_WORDS' } },
          { id: 'quit', number: 10, event: { type: 'QUIT' } },
          { id: 'stats', event: { type: 'SHOW_STATS' } },
          { id: 'settings', event: { type: 'CHOOSE_SETTINGS' } },
        ],
      })),
      on: {
        PLAY: { target: '#hangman.dealing', description: 'Starts a round.' },
        RESUME: {
          guard: 'canResume',
          target: '#hangman.dealing',
          actions: { type: 'makePlan', params: 'resume' },
          description: 'Goes on with the round that was left.',
        },
        DAILY: {
          target: '#hangman.dealing',
          actions: { type: 'makePlan', params: 'daily' },
          description: "Plays the day's word.",
        },
        PRACTISE: {
          guard: { type: 'mayPractise', params: ({ event }) => event.isReview },
          target: '#hangman.dealing',
          actions: { type: 'makePlan', params: ({ event }) => (event.isReview ? 'review' : 'practice') },
          description: 'Starts a practice of the whole bank, or of the words that are due.',
        },
        REVERSE: { target: '#hangman.reverse', description: 'Lets the program guess.' },
        FRIEND: {
          target: '#hangman.friend',
          actions: { type: 'makePlan', params: 'friend' },
          description: 'Starts a game for two.',
        },
        CHOOSE_RULES: { target: '#hangman.rules', description: 'Opens the rules menu.' },
        EDIT_WORDS: { target: '#hangman.wordBank', description: 'Opens the word bank menu.' },
        SHOW_STATS: { target: '#hangman.stats', description: 'Shows the statistics.' },
        CHOOSE_SETTINGS: { target: '#hangman.settings', description: 'Opens the settings menu.' },
      },
    },
  },
});

export const stats = chart.createStateConfig({
  description: "The player's statistics.",
  exit: 'clearStats',
  initial: 'counting',
  states: {
    counting: {
      description: 'Asks the tally port for the statistics.',
      tags: 'busy',
      invoke: {
        id: 'tally',
        src: 'tally',
        onDone: {
          target: 'showing',
          actions: { type: 'keepStats', params: output },
          description: 'The record was read, if one is kept.',
        },
        onError: {
          target: 'showing',
          description: 'The record could not be read, so there is nothing to show.',
        },
      },
    },
    showing: {
      description: 'Shows the statistics, and waits for Enter.',
      ...asks('summary', 'line', ['menu']),
      on: { ANSWER: { target: '#hangman.menu', description: 'Returns to the menu.' } },
    },
  },
  on: { BACK: { target: 'menu', description: 'Returns to the menu.' } },
});
