import { categoryNames } from '../game/deck.js';
import { DIFFICULTIES } from '../game/entry.js';
import { RULE_SETS } from '../game/rules.js';
import type { Context, Settings } from './context.js';
import { output, reason } from './params.js';
import { asks, back, type Choice, offers } from './prompts.js';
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
  entry: 'leaveGame',
  initial: 'recalling',
  states: {
    recalling: {
      description: 'Asks the recall port for the streaks, and for a round that was left.',
      tags: 'busy',
      always: { guard: 'hasSummary', target: 'summing', description: 'A practice has just ended.' },
      invoke: {
        id: 'recall',
        src: 'recall',
        input: ({ context }) => context.settings,
        onDone: {
          target: 'loading',
          actions: { type: 'keepStanding', params: output },
          description: 'The record was read, if one is kept.',
        },
        onError: { target: 'loading', description: 'The menu opens without it.' },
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
            description: 'Shows the next of the missed words.',
          },
          { target: 'recalling', actions: 'dropPlan', description: 'Goes on to the menu.' },
        ],
        BACK: { target: 'recalling', actions: 'dropPlan', description: 'So does going back.' },
      },
    },
    loading,
    choosing: {
      description: 'Waits for a choice from the main menu.',
      entry: 'dropPlan',
      ...offers('menu', () => ({
        choices: [
          { id: 'resume', event: { type: 'RESUME' } },
          { id: 'play', event: { type: 'PLAY' } },
          { id: 'daily', event: { type: 'DAILY' } },
          { id: 'practice', event: { type: 'PRACTISE', isReview: false } },
          { id: 'review', event: { type: 'PRACTISE', isReview: true } },
          { id: 'friend', event: { type: 'FRIEND' } },
          { id: 'reverse', event: { type: 'REVERSE' } },
          { id: 'rules', event: { type: 'CHOOSE_RULES' } },
          { id: 'words', event: { type: 'EDIT_WORDS' } },
          { id: 'quit', event: { type: 'QUIT' } },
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
          description: 'Goes through the bank once, or through the words that are due.',
        },
        REVERSE: { target: '#hangman.reverse', description: 'Lets the program guess.' },
        FRIEND: {
          target: '#hangman.friend',
          actions: { type: 'makePlan', params: 'friend' },
          description: 'Starts a game for two.',
        },
        CHOOSE_RULES: { target: '#hangman.rules', description: 'Opens the rules menu.' },
        EDIT_WORDS: { target: '#hangman.wordBank', description: 'Opens the word bank menu.' },
      },
    },
  },
});

const pick = (id: string, settings: Partial<Settings>): Choice => ({ id, event: { type: 'PICK', settings } });

/** Steps aside for a category that happens to have the same name. */
function freeId(wanted: string, { bank }: Context): string {
  return bank?.categories.some((name) => name.toLowerCase() === wanted) ? `/${wanted}` : wanted;
}

export const rules = chart.createStateConfig({
  description: 'The rules menu and its submenus.',
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Waits for a rule set, or for a submenu to be chosen.',
      ...offers('rules', ({ settings }) => ({
        initial: settings.rules.name,
        choices: [
          ...RULE_SETS.map((rules) => pick(rules.name, { rules })),
          { id: 'category', event: { type: 'CHOOSE_CATEGORY' } },
          { id: 'difficulty', event: { type: 'CHOOSE_DIFFICULTY' } },
          pick('evil', { evil: !settings.evil }),
          back,
        ],
      })),
      on: {
        CHOOSE_CATEGORY: { target: 'category', description: "Lists the bank's categories." },
        CHOOSE_DIFFICULTY: { target: 'difficulty', description: 'Lists the difficulties.' },
      },
    },
    category: {
      description: 'Waits for a category.',
      ...offers('category', (context) => ({
        initial: categoryNames(context.settings.category)[0],
        choices: [
          pick(freeId('any', context), { category: null }),
          ...(context.bank?.categories ?? []).map((category) => pick(category, { category })),
          { ...back, id: freeId('back', context) },
        ],
      })),
      on: { BACK: { target: 'choosing', description: 'Keeps the category as it was.' } },
    },
    difficulty: {
      description: 'Waits for a difficulty.',
      ...offers('difficulty', ({ settings }) => ({
        initial: settings.difficulty,
        choices: [
          ...[null, ...DIFFICULTIES].map((difficulty) => pick(difficulty ?? 'any', { difficulty })),
          back,
        ],
      })),
      on: { BACK: { target: 'choosing', description: 'Keeps the difficulty as it was.' } },
    },
  },
  on: {
    PICK: {
      target: 'menu',
      actions: { type: 'changeSettings', params: ({ event }) => event.settings },
      description: 'Keeps the choice, made at any level.',
    },
    BACK: { target: 'menu', description: 'Returns to the menu with nothing changed.' },
  },
});
