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

// A menu choice that changes some settings.

const pick = (id: string, settings: Partial<Settings>): Choice => ({ id, event: { type: 'PICK', settings } });

/** The id of a fixed menu choice. It gets a leading slash if the bank has a category of the same name. */
function unusedId(wanted: string, { bank }: Context): string {
  return bank.summary?.categories.some((name) => name.toLowerCase() === wanted) ? `/${wanted}` : wanted;
}

const pickTransitions = {
  PICK: {
    target: 'remembering',
    actions: {
      type: 'changeSettings',
      params: ({ event }: { event: { settings: Partial<Settings> } }) => event.settings,
    },
    description: 'Applies a choice made in this menu or in any of its submenus.',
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
          pick(unusedId('any', context), { category: null }),
          ...(context.bank.summary?.categories ?? []).map((category) => ({
            ...pick(category, { category }),
            name: category,
          })),
          { ...back, id: unusedId('back', context) },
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
  on: pickTransitions,
});

/** Builds a submenu of the settings, whose cursor starts on the current value. */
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
            description: 'A name that is too long, or has a control character, is refused.',
          },
          {
            actions: raise(({ event }) => ({ type: 'PICK', settings: { player: tidy(event.text) || null } })),
            description: 'Raises PICK, so that the name is applied like any other choice.',
          },
        ],
        BACK: { target: 'choosing', description: 'Keeps the player as it was.' },
      },
    },
  },
  on: pickTransitions,
});

export const remembering = chart.createStateConfig({
  description: 'Asks the remember port to save the choice for later games.',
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
        description: "Another language's bank has other categories, so the chosen category is dropped.",
      },
      {
        target: 'menu',
        actions: { type: 'adoptRemembered', params: output },
        description: "Applies what comes with the choice: a player's settings, or a language's replies.",
      },
    ],
    onError: { target: 'menu', description: 'The choice was not saved, but still applies in this sitting.' },
  },
});
