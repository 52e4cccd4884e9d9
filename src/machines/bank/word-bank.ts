import { foundLine, PAGE_SIZE, pageCount, required } from '../context.js';
import { loading } from '../menus.js';
import { output, pasted, reason, text } from '../params.js';
import { asks, asksToChange, back, type Choice, ignoreBlank, offers } from '../prompts.js';
import { chart } from '../setup.js';
import { switching } from './switching.js';

/** Builds a state that waits for an entry to be typed, and then goes to `saving`. */
const askForEntry = (
  description: string,
  question: ReturnType<typeof asks>,
  prepare: 'prepareAdd' | 'prepareRemove',
) =>
  chart.createStateConfig({
    description,
    entry: 'closePage',
    ...question,
    on: {
      ANSWER: [
        ignoreBlank,
        {
          guard: { type: 'isBadEntry', params: text },
          target: 'choosing',
          actions: { type: 'noteBadEntry', params: text },
          description: 'Text that is not a valid entry is refused, with the reason.',
        },
        {
          target: 'saving',
          actions: { type: prepare, params: text },
          description: 'The edit is saved at once.',
        },
      ],
      BACK: { target: 'choosing', description: 'Changes nothing.' },
    },
  });

const refuseReadOnly = {
  guard: 'isReadOnly',
  actions: 'noteReadOnly',
  description: 'A read-only bank refuses the edit before anything is typed.',
} as const;

const PAGE_TURNS: readonly Choice[] = [
  { id: 'next', comesAndGoes: true, event: { type: 'LIST', turn: 1 } },
  { id: 'previous', comesAndGoes: true, event: { type: 'LIST', turn: -1 } },
];

export const wordBank = chart.createStateConfig({
  description: 'Viewing and editing the word bank.',
  exit: 'closePage',
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Waits for a choice from the word bank menu.',
      ...offers('wordBank', (context) => ({
        initial: context.editor.page && !context.editor.page.search ? 'next' : 'retry',
        choices: [
          { id: 'list', event: { type: 'LIST', turn: 0 } },
          { id: 'add', event: { type: 'ADD' } },
          { id: 'remove', event: { type: 'REMOVE' } },
          { ...back, number: 0 },
          { id: 'search', event: { type: 'SEARCH' } },
          { id: 'switch', event: { type: 'SWITCH' } },
          { id: 'undo', comesAndGoes: true, event: { type: 'UNDO' } },
          ...(context.editor.page && !context.editor.page.search && pageCount(context) > 1 ? PAGE_TURNS : []),
          { id: 'retry', comesAndGoes: true, event: { type: 'RETRY' } },
        ],
      })),
      on: {
        LIST: {
          target: 'listing',
          actions: { type: 'turnPage', params: ({ event }) => event.turn },
          description: 'Turns to the first, next or previous page.',
        },
        ADD: [refuseReadOnly, { target: 'adding', description: 'Asks what to add.' }],
        REMOVE: [
          {
            guard: { type: 'isPasted', params: pasted },
            actions: { type: 'notePasted', params: 'remove' },
            description: 'Pasted text cannot choose this, since a pasted list may contain the word "remove".',
          },
          refuseReadOnly,
          { target: 'removing', description: 'Asks what to remove.' },
        ],
        SEARCH: { target: 'searching', description: 'Asks what to look for.' },
        SWITCH: { target: 'switching', description: 'Asks for another list.' },
        UNDO: {
          guard: 'canUndo',
          target: 'saving',
          actions: 'prepareUndo',
          description: 'Undoes the last removal or change.',
        },
        RETRY: [
          {
            guard: { type: 'retryMayDestroy', params: pasted },
            actions: { type: 'notePasted', params: 'retry' },
            description: 'Pasted text cannot retry a removal or a change.',
          },
          { guard: 'hasUnsavedEdit', target: 'saving', description: 'Tries a failed save again.' },
        ],
      },
    },
    listing: {
      description: 'Asks the list port for one page of entries.',
      tags: 'busy',
      invoke: {
        id: 'list',
        src: 'list',
        input: ({ context }) => ({
          from: required(context.editor.page, 'a page').index * PAGE_SIZE,
          count: PAGE_SIZE,
        }),
        onDone: {
          target: 'choosing',
          actions: { type: 'showPage', params: output },
          description: 'The page shows above the menu.',
        },
        onError: {
          target: 'choosing',
          actions: ['closePage', { type: 'noteListFailed', params: reason }],
          description: 'The menu says why the bank cannot be listed.',
        },
      },
    },
    adding: askForEntry('Waits for an entry to add, or a pasted list.', asks('add', 'lines'), 'prepareAdd'),
    removing: askForEntry('Waits for an entry to remove.', asks('remove', 'search'), 'prepareRemove'),
    searching: {
      description: 'Waits for part of a word or of its clue.',
      entry: 'closePage',
      ...asks('search', 'search'),
      on: {
        ANSWER: [
          ignoreBlank,
          {
            target: 'finding',
            actions: { type: 'keepSearch', params: text },
            description: 'Searches the bank for the text.',
          },
        ],
        BACK: { target: 'choosing', description: 'Cancels the search.' },
      },
    },
    finding: {
      description: 'Asks the find port for the entries that match.',
      tags: 'busy',
      invoke: {
        id: 'find',
        src: 'find',
        input: ({ context }) => context.editor.page?.search ?? '',
        onDone: [
          {
            guard: { type: 'isOneToChange', params: output },
            target: 'changing',
            actions: { type: 'showPage', params: output },
            description: 'A single entry opens for editing.',
          },
          {
            guard: { type: 'isAny', params: output },
            target: 'choosing',
            actions: { type: 'showPage', params: output },
            description: 'The matching entries show above the menu.',
          },
          { target: 'choosing', actions: 'noteNotFound', description: 'Says that no entry matches.' },
        ],
        onError: {
          target: 'choosing',
          actions: ['closePage', { type: 'noteListFailed', params: reason }],
          description: 'The menu says why the bank cannot be searched.',
        },
      },
    },
    changing: {
      description: 'Waits for the new text of the entry that was found.',
      ...asksToChange('change', foundLine),
      on: {
        ANSWER: [
          {
            guard: { type: 'isUnchanged', params: text },
            target: 'choosing',
            description: 'A blank or unchanged line leaves the entry as it is.',
          },
          {
            guard: { type: 'isBadEntry', params: text },
            actions: { type: 'noteBadEntry', params: text },
            description: 'Text that is not a valid entry is refused, with the reason.',
          },
          {
            target: 'saving',
            actions: { type: 'prepareChange', params: text },
            description: 'The change is saved at once.',
          },
        ],
        BACK: { target: 'choosing', description: 'Changes nothing.' },
      },
    },
    switching,
    saving: {
      description: 'Asks the save port to make the edit.',
      tags: 'busy',
      entry: 'closePage',
      invoke: {
        id: 'save',
        src: 'save',
        input: ({ context }) => required(context.editor.edit, 'an edit'),
        onDone: {
          target: 'loading',
          actions: { type: 'noteSaved', params: output },
          description: 'Says what changed.',
        },
        onError: {
          target: 'choosing',
          actions: { type: 'noteSaveFailed', params: reason },
          description: 'Says why the save failed, and keeps what was typed.',
        },
      },
    },
    loading,
  },
  on: { BACK: { target: 'menu', description: 'Returns to the menu.' } },
});
