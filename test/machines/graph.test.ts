import { describe, expect, test } from 'vitest';
import { getAdjacencyMap } from 'xstate/graph';
import { eventFor } from '../../src/app/events.js';
import { settingsOf } from '../../src/app/options.js';
import { hangmanMachine } from '../../src/machines/hangman.js';
import { isWithin, pathOf, statesBelow } from '../../src/statechart/structure.js';
import { promptOf, statePath } from '../../src/view/prompts.js';
import { renderText } from '../../src/view/render.js';
import { screenOf } from '../../src/view/screen.js';
import { entriesOf, RULE_NAMES, rulesNamed } from '../support/session.js';

const [ab, a] = entriesOf(['ab (first two)', 'a']);
const bank = { name: 'bank', size: 25, language: 'en', categories: ['Pets'], readOnly: null };

const ANSWERS = {
  load: [bank],
  deal: [
    { entry: ab, language: 'en' },
    { entry: a, language: 'en', keeper: { wordsLeft: 1, lives: 1 } },
  ],
  advise: [{ letter: 'a', candidates: 1, odds: 1 }],
  dodge: [{ entry: a, wordsLeft: 1 }],
  list: [[ab]],
  save: [{ outcome: 'added', similar: [] }],
};

const LINES = { GUESS: ['a', 'b', 'x', 'xy', '5', '?', '!'], ANSWER: ['y', 'n', '5', ''] };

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
  const lines = prompt.kind === 'menu' ? prompt.choices.map(({ name }) => name) : LINES[prompt.event];
  return [...lines, '/back', '/quit'].map((line) => eventFor(line, prompt));
}

/** Leaves out counters, and what no guard reads, or the graph would never end. */
function serializeState({
  value,
  context: { round, edit, skipsMenu, page, friendDeals, friendWord, heldGuess },
}) {
  const moves = round?.moves.map(({ text }) => text).sort();
  return JSON.stringify([
    value,
    round && { ...round, moves },
    edit?.action,
    skipsMenu,
    page?.index,
    friendDeals,
    friendWord,
    heldGuess,
  ]);
}

describe.each(RULE_NAMES)('under %s', (name) => {
  const rules = rulesNamed(name);
  const graph = getAdjacencyMap(hangmanMachine, {
    input: { settings: settingsOf({ rules, lives: 2 }), start: 'menu' },
    // The other sets have graphs of their own.
    events: (snapshot) => eventsAt(snapshot).filter((event) => (event.settings?.rules ?? rules) === rules),
    serializeState,
  });
  const snapshots = Object.values(graph).map(({ state }) => state);

  test('every state is reachable', () => {
    const reached = new Set(snapshots.map(statePath));
    const unreached = statesBelow(hangmanMachine.root)
      .map(pathOf)
      .filter((path) => ![...reached].some((state) => isWithin(state, path)));
    // No snapshot rests in `starting`, and rules that deal again never ask.
    expect(unreached, 'does serializeState hold all that the guards read?').toEqual(
      rules.afterRound === 'deal' ? ['starting', 'playAgain'] : ['starting'],
    );
  });

  test('done is reachable from every state', () => {
    const ending = new Set(snapshots.filter(({ status }) => status === 'done').map(serializeState));
    for (let known = -1; known !== ending.size; ) {
      known = ending.size;
      for (const [key, { transitions }] of Object.entries(graph)) {
        if (Object.values(transitions).some(({ state }) => ending.has(serializeState(state))))
          ending.add(key);
      }
    }
    expect(Object.keys(graph).filter((key) => !ending.has(key))).toEqual([]);
  });

  test('every waiting state has a screen whose choices the machine accepts', () => {
    const waiting = snapshots.filter(({ status, tags }) => status === 'active' && tags.size === 0);
    expect(waiting.length).toBeGreaterThan(20);
    for (const snapshot of waiting) {
      const screen = screenOf(snapshot, { art: 'gallows', screenReader: false });
      const offered = screen.prompt.choices?.map(({ event }) => event) ?? [
        { type: screen.prompt.event, text: 'y' },
      ];
      expect(renderText(screen)).toContain(screen.prompt.message);
      expect(
        offered.filter((event) => !snapshot.can(event)),
        'offered, but no transition takes it',
      ).toEqual([]);
    }
  });
});
