import { PAGE_SIZE, required } from './context.js';
import { loading } from './menus.js';
import { chart } from './setup.js';

/** A state that waits for one entry and has it saved. */
const askForEntry = (description: string, prepare: 'prepareAdd' | 'prepareRemove') =>
  chart.createStateConfig({
    description,
    entry: 'closePage',
    exit: 'clearNotice',
    on: {
      ANSWER: [
        { guard: 'isBlank', description: 'A blank line never happened.' },
        {
          guard: 'isBadEntry',
          target: 'choosing',
          actions: 'noteBadEntry',
          description: 'What cannot be an entry is refused, with the reason.',
        },
        { target: 'saving', actions: prepare, description: 'The edit is saved at once.' },
      ],
      BACK: { target: 'choosing', description: 'Changes nothing.' },
    },
  });

const refuseReadOnly = {
  guard: 'isReadOnly',
  actions: 'noteReadOnly',
  description: 'A file that is never rewritten says so before anything is typed.',
} as const;

export const wordBank = chart.createStateConfig({
  description: 'Viewing and editing the word bank.',
  exit: 'closePage',
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Waits for a choice from the word bank menu.',
      exit: 'clearNotice',
      on: {
        LIST: {
          target: 'listing',
          actions: 'turnPage',
          description: 'Turns to the first, next or previous page.',
        },
        ADD: [refuseReadOnly, { target: 'adding', description: 'Asks what to add.' }],
        REMOVE: [refuseReadOnly, { target: 'removing', description: 'Asks what to remove.' }],
        RETRY: { guard: 'hasUnsavedEdit', target: 'saving', description: 'Tries a failed save again.' },
      },
    },
    listing: {
      description: 'Asks the list port for one page of entries.',
      tags: 'busy',
      invoke: {
        id: 'list',
        src: 'list',
        input: ({ context }) => ({
          from: required(context.page, 'a page').index * PAGE_SIZE,
          count: PAGE_SIZE,
        }),
        onDone: { target: 'choosing', actions: 'showPage', description: 'The page shows above the menu.' },
        onError: {
          target: 'choosing',
          actions: ['closePage', 'noteListFailed'],
          description: 'The menu says why the bank cannot be listed.',
        },
      },
    },
    adding: askForEntry('Waits for an entry to add.', 'prepareAdd'),
    removing: askForEntry('Waits for an entry to remove.', 'prepareRemove'),
    saving: {
      description: 'Asks the save port to make the edit.',
      tags: 'busy',
      entry: 'closePage',
      invoke: {
        id: 'save',
        src: 'save',
        input: ({ context }) => required(context.edit, 'an edit'),
        onDone: { target: 'loading', actions: 'noteSaved', description: 'Says what changed.' },
        onError: {
          target: 'choosing',
          actions: 'noteSaveFailed',
          description: 'Says why the save failed, and keeps what was typed.',
        },
      },
    },
    loading,
  },
  on: { BACK: { target: 'menu', description: 'Returns to the menu.' } },
});
