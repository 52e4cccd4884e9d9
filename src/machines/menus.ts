import { chart } from './setup.js';

/** Reads the bank's summary, then goes to the sibling state `choosing`. */
export const loading = chart.createStateConfig({
  description: "Asks the load port for the bank's name, size and categories.",
  tags: 'busy',
  invoke: {
    id: 'load',
    src: 'load',
    onDone: { target: 'choosing', actions: 'keepBank', description: 'The bank was read.' },
    onError: {
      target: 'choosing',
      actions: 'keepBankProblem',
      description: 'The bank could not be read. The menu opens anyway, and says why.',
    },
  },
});

export const menu = chart.createStateConfig({
  description: 'The main menu.',
  entry: 'leaveGame',
  initial: 'loading',
  states: {
    loading,
    choosing: {
      description: 'Waits for a choice from the main menu.',
      exit: 'clearNotice',
      on: {
        PLAY: { target: '#hangman.dealing', description: 'Starts a round.' },
        FRIEND: { target: '#hangman.friend', description: 'Starts a game for two.' },
        CHOOSE_RULES: { target: '#hangman.rules', description: 'Opens the rules menu.' },
        EDIT_WORDS: { target: '#hangman.wordBank', description: 'Opens the word bank menu.' },
      },
    },
  },
});

export const rules = chart.createStateConfig({
  description: 'The rules menu and its submenus.',
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Waits for a rule set, or for a submenu to be chosen.',
      exit: 'clearNotice',
      on: {
        CHOOSE_CATEGORY: { target: 'category', description: "Lists the bank's categories." },
        CHOOSE_DIFFICULTY: { target: 'difficulty', description: 'Lists the difficulties.' },
      },
    },
    category: {
      description: 'Waits for a category.',
      exit: 'clearNotice',
      on: { BACK: { target: 'choosing', description: 'Keeps the category as it was.' } },
    },
    difficulty: {
      description: 'Waits for a difficulty.',
      exit: 'clearNotice',
      on: { BACK: { target: 'choosing', description: 'Keeps the difficulty as it was.' } },
    },
  },
  on: {
    PICK: { target: 'menu', actions: 'changeSettings', description: 'Keeps the choice, made at any level.' },
    BACK: { target: 'menu', description: 'Returns to the menu with nothing changed.' },
  },
});
