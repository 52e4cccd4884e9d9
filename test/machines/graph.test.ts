import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { lookOf, settingsOf } from '../../src/app/options.js';
import { hangmanMachine, promptOf } from '../../src/machines/hangman.js';
import { eventFor } from '../../src/machines/input.js';
import { renderText } from '../../src/view/render.js';
import { screenOf } from '../../src/view/screen.js';
import { chartOf } from '../support/oracle.js';
import { entriesOf, RULE_NAMES, rulesNamed } from '../support/session.js';

const [ab, a] = entriesOf(['ab (first two)', 'a']);
const bank = { name: 'bank', size: 25, language: 'en', categories: ['Pets'], readOnly: null };

const ANSWERS = {
  recall: [{ streak: 0, dailyStreak: 0, isDailyDone: false, waiting: '_', due: 1 }],
  load: [bank],
  deal: [
    { entry: ab, language: 'en' },
    { entry: a, language: 'en', keeper: { wordsLeft: 1, lives: 1 } },
  ],
  advise: [{ letter: 'a', candidates: 1, odds: 1 }],
  dodge: [{ entry: a, wordsLeft: 1 }],
  list: [[ab]],
  find: [[ab], [ab, a], []],
  open: [null, { lines: [], ways: [{ way: { column: '1' }, sample: 'ab' }] }],
  save: [{ outcome: 'added', similar: [] }],
};

const LINES = {
  GUESS: ['a', 'b', 'x', 'xy', '5', '?', '!'],
  ANSWER: ['y', 'n', '5', ''],
  length: ['1'],
  places: ['1', 'n', 'undo'],
};

/** All that can happen next: each answer of the port at work, or each line that the prompt invites. */
function eventsAt(snapshot) {
  if (snapshot.hasTag('passing')) return [{ type: 'CONTINUE' }];
  const [port] = Object.keys(snapshot.children);
  if (port) {
    const done = ANSWERS[port].map((output) => ({ type: `xstate.done.actor.${port}`, output }));
    return [...done, { type: `xstate.error.actor.${port}`, error: new Error('No.') }];
  }
  const prompt = promptOf(snapshot);
  if (!prompt) return [];
  const lines =
    prompt.kind === 'menu' ? prompt.choices.map(({ id }) => id) : (LINES[prompt.id] ?? LINES[prompt.event]);
  return [...lines, '/back', '/quit'].map((line) => eventFor(line, prompt));
}

/** Leaves out counters, and what no guard reads, or the graph would never end. */
function serializeState({ value, context: { round, edit, plan, page, friendWord, heldGuess, reverse } }) {
  const moves = round?.moves.map(({ text }) => text).sort();
  return JSON.stringify([
    value,
    round && { ...round, moves },
    edit?.action,
    page?.index,
    friendWord,
    heldGuess,
    reverse,
    { ...plan, practice: plan.practice && [plan.practice.done, plan.practice.rounds > 0] },
  ]);
}

const statePath = ({ value }) => JSON.stringify(value).match(/\w+/g).join('.');

function graphUnder(machine, rules) {
  return getAdjacencyMap(machine, {
    input: { settings: settingsOf({ rules, lives: 2 }), start: 'menu' },
    // The other sets have graphs of their own.
    events: (snapshot) => eventsAt(snapshot).filter((event) => (event.settings?.rules ?? rules) === rules),
    serializeState,
  });
}

/** The states from which the menu cannot be reached. `/quit` works anywhere, so reaching `done` would prove nothing. */
function deadEnds(graph) {
  const leadsOn = new Set(Object.keys(graph).filter((key) => graph[key].state.matches({ menu: 'choosing' })));
  const nexts = Object.entries(graph).map(([key, { transitions }]) => [
    key,
    Object.values(transitions).map(({ state }) => serializeState(state)),
  ]);
  for (let known = -1; known !== leadsOn.size; ) {
    known = leadsOn.size;
    for (const [key, next] of nexts) if (next.some((other) => leadsOn.has(other))) leadsOn.add(key);
  }
  const stuck = Object.keys(graph).filter((key) => !leadsOn.has(key) && graph[key].state.status !== 'done');
  return [...new Set(stuck.map((key) => statePath(graph[key].state)))];
}

test('a planted dead end is found', () => {
  const { config, implementations } = hangmanMachine;
  const playAgain = { ...config.states.playAgain, on: { ANSWER: { guard: () => false, target: 'menu' } } };
  const planted = createMachine({ ...config, states: { ...config.states, playAgain } }, implementations);
  expect(deadEnds(graphUnder(planted, rulesNamed('classic')))).toContain('playAgain');
});

describe.each(RULE_NAMES)('under %s', (name) => {
  const rules = rulesNamed(name);
  const graph = graphUnder(hangmanMachine, rules);
  const snapshots = Object.values(graph).map(({ state }) => state);

  test('every state is reachable', () => {
    const unreached = chartOf(hangmanMachine.config).states.filter(
      (path) => !snapshots.some((snapshot) => snapshot.matches(path)),
    );
    // No snapshot rests in `starting` or in a history state, and rules that deal again never ask.
    expect(unreached, 'does serializeState hold all that the guards read?').toEqual([
      'starting',
      'playing.asBefore',
      ...(rules.afterRound === 'deal' ? ['playAgain'] : []),
    ]);
  });

  test('no state is a dead end', () => expect(deadEnds(graph)).toEqual([]));

  test('every waiting state has a screen, and takes what it asks for', () => {
    const waiting = snapshots.filter(({ status, tags }) => status === 'active' && tags.size === 0);
    expect(waiting.length).toBeGreaterThan(20);
    for (const snapshot of waiting) {
      const screen = screenOf(snapshot, lookOf({}));
      expect(screen.question.message).toMatch(/\w/);
      expect(renderText(screen)).toContain(screen.question.message);
      // The state's own list, since the menu on show has already lost what no transition takes.
      const { choices, event } = Object.values(snapshot.getMeta()).at(-1).prompt(snapshot.context);
      const wanted = choices
        ?.filter(
          ({ id }) =>
            ({
              undo: snapshot.context.undo,
              retry: snapshot.context.edit,
              resume: snapshot.context.standing,
            })[id] !== null,
        )
        .map((choice) => choice.event);
      const refused = (wanted ?? [{ type: event, text: 'y' }]).filter((one) => !snapshot.can(one));
      expect(refused, 'offered, but no transition takes it').toEqual([]);
    }
  });
});
