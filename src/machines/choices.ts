import { assertEvent, raise } from 'xstate';
import { categoryNames } from '../game/deck.js';
import { DIFFICULTIES } from '../game/entry.js';
import { ART_NAMES, DEFAULT_ART, LANGUAGE_NAMES, TIMERS } from '../game/preferences.js';
import { RULE_SETS } from '../game/rules.js';
import { tidy } from '../game/text.js';
import type { Context } from './context.js';
import { output, text } from './params.js';
import { asks, back, type Choice, offers } from './prompts.js';
import type { Settings } from './settings.js';
import { chart } from './setup.js';

// The menus that change a setting.

const pick = (id: string, settings: Partial<Settings>): Choice => ({ id, event: { type: 'PICK', settings } });

/** Steps aside for a category that happens to have the same name. */
function freeId(wanted: string, { bank }: Context): string {
  return bank.summary?.categories.some((name) => name.toLowerCase() === wanted) ? `/${wanted}` : wanted;
}

const picking = {
  PICK: {
    target: 'remembering',
    actions: {
      type: 'changeSettings',
      params: ({ event }: { event: { settings: Partial<Settings> } }) => event.settings,
    },
    description: 'Keeps the choice, made at any level.',
  },
  BACK: { target: 'menu', description: 'Returns to the menu with nothing changed.' },
} as const;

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
          ...(context.bank.summary?.categories ?? []).map((category) => ({
            ...pick(category, { category }),
            name: category,
          })),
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
  on: picking,
});

/** A submenu of the settings, whose cursor starts on what holds now. */
const oneOf = (id: string, choices: readonly Choice[], initial: (settings: Settings) => string) =>
  chart.createStateConfig({
    description: `Waits for a ${id}.`,
    ...offers(id, ({ settings }) => ({ initial: initial(settings), choices: [...choices, back] })),
    on: { BACK: { target: 'choosing', description: `Keeps the ${id} as it was.` } },
  });

const timerId = (timer: Settings['timer']): string => (timer ? `${timer}s` : 'off');

export const settings = chart.createStateConfig({
  description: 'The settings menu and its submenus.',
  initial: 'choosing',
  states: {
    choosing: {
      description: 'Waits for a setting to be chosen.',
      ...offers('settings', () => ({
        choices: [
          { id: 'timer', event: { type: 'CHOOSE_TIMER' } },
          { id: 'language', event: { type: 'CHOOSE_LANGUAGE' } },
          { id: 'picture', event: { type: 'CHOOSE_PICTURE' } },
          { id: 'player', event: { type: 'CHOOSE_PLAYER' } },
          back,
        ],
      })),
      on: {
        CHOOSE_TIMER: { target: 'timer', description: 'Lists the times for a guess.' },
        CHOOSE_LANGUAGE: { target: 'language', description: 'Lists the languages of the screens.' },
        CHOOSE_PICTURE: { target: 'picture', description: 'Lists the pictures.' },
        CHOOSE_PLAYER: { target: 'player', description: 'Asks who is playing.' },
      },
    },
    timer: oneOf(
      'timer',
      [null, ...TIMERS].map((timer) => pick(timerId(timer), { timer })),
      ({ timer }) => timerId(timer),
    ),
    language: oneOf(
      'language',
      Object.entries(LANGUAGE_NAMES).map(([ui, name]) => ({ ...pick(ui, { ui }), name })),
      ({ ui }) => ui ?? 'en',
    ),
    picture: oneOf(
      'picture',
      ART_NAMES.map((art) => pick(art, { art })),
      ({ art }) => art ?? DEFAULT_ART,
    ),
    player: {
      description: 'Waits for a name, or a blank line for none.',
      ...asks('player'),
      on: {
        ANSWER: [
          {
            guard: { type: 'isBadName', params: text },
            actions: 'noteBadName',
            description: 'What could not name a record is refused.',
          },
          {
            actions: raise(({ event }) => ({ type: 'PICK', settings: { player: tidy(event.text) || null } })),
            description: 'A name is a choice like any other.',
          },
        ],
        BACK: { target: 'choosing', description: 'Keeps the player as it was.' },
      },
    },
  },
  on: picking,
});

export const remembering = chart.createStateConfig({
  description: 'Has the remember port keep the choice for the next time.',
  tags: 'busy',
  invoke: {
    id: 'remember',
    src: 'remember',
    input: ({ event }) => {
      assertEvent(event, 'PICK');
      return event.settings;
    },
    onDone: [
      {
        guard: { type: 'isNewBank', params: output },
        target: 'menu',
        actions: [{ type: 'adoptRemembered', params: output }, 'leaveOldBank'],
        description: "Another language's bank has other categories, so the chosen one is dropped.",
      },
      {
        target: 'menu',
        actions: { type: 'adoptRemembered', params: output },
        description: "Another player's own settings apply, and another language's words.",
      },
    ],
    onError: { target: 'menu', description: 'The choice holds for this sitting all the same.' },
  },
});
