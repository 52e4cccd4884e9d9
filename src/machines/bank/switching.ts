import type { WayToRead } from '../../game/problem.js';
import { required } from '../context.js';
import { output, reason, text } from '../params.js';
import { asks, back, ignoreBlank, offers } from '../prompts.js';
import { chart } from '../setup.js';

function idOf({ sheet, separator, column, clueColumn }: WayToRead): string {
  const parts = [
    sheet && `sheet ${sheet}`,
    separator && `separator ${JSON.stringify(separator)}`,
    column && `column ${column}`,
    clueColumn && `clue-column ${clueColumn}`,
  ];
  return parts.filter(Boolean).join(' ');
}

export const switching = chart.createStateConfig({
  description: 'Changing the bank to another word list.',
  entry: 'closePage',
  initial: 'naming',
  states: {
    naming: {
      description: "Waits for the list's file name.",
      ...asks('switch', 'search'),
      on: {
        ANSWER: [
          ignoreBlank,
          {
            target: 'opening',
            actions: { type: 'keepPath', params: text },
            description: 'Tries to open the named file.',
          },
        ],
      },
    },
    opening: {
      description: 'Asks the open port to make the file the bank.',
      tags: 'busy',
      invoke: {
        id: 'open',
        src: 'open',
        input: ({ context }) => required(context.editor.opening, 'a list'),
        onDone: [
          {
            guard: { type: 'isUnclear', params: output },
            target: 'clarifying',
            actions: { type: 'keepAmbiguity', params: output },
            description: 'The list can be read in several ways, so the player is asked which.',
          },
          {
            target: '#hangman.wordBank.loading',
            actions: ['leaveOldBank', { type: 'changeSettings', params: { dictionary: false } }],
            description: 'The list is now the bank.',
          },
        ],
        onError: {
          target: '#hangman.wordBank.choosing',
          actions: { type: 'noteOpenFailed', params: reason },
          description: 'The list could not be opened. The old bank stays, and the menu says why.',
        },
      },
    },
    clarifying: {
      description: "Shows the list's first lines, and waits to be told where the words are.",
      ...offers('way', ({ editor: { opening } }) => ({
        choices: [
          ...(opening?.ambiguity?.ways ?? []).map(({ way }) => ({
            id: idOf(way),
            event: { type: 'READ_AS', way } as const,
          })),
          back,
        ],
      })),
      on: {
        READ_AS: {
          target: 'opening',
          actions: { type: 'keepWayToRead', params: ({ event }) => event.way },
          description: 'Opens the list again, read in the chosen way.',
        },
      },
    },
  },
  on: { BACK: { target: 'choosing', description: 'Keeps the bank as it was.' } },
});
