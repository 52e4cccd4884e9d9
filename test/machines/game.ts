import { createActor, fromPromise, SimulatedClock, waitFor } from 'xstate';
import { RULE_SETS } from '../../src/game/rules.js';
import { hangmanMachine } from '../../src/machines/hangman.js';
import { describe, transitionsOf } from '../../src/statechart/model/structure.js';

// The chart's tests run it on a bare actor. Its ports are these fakes, unless a test gives its own.

export const entry = (word, clue = null) => ({ word, clue, category: null });

export const dealing =
  (word, more = {}) =>
  () => ({ entry: entry(word), language: 'en', ...more });

export const failing = () => {
  throw new Error('It failed.');
};

export const BANK = { name: 'pets.txt', size: 2, language: 'en', categories: ['Pets'], readOnly: null };

const FAKE_PORTS = {
  recall: () => null,
  load: () => BANK,
  deal: dealing('cat'),
  list: () => [entry('cat'), entry('dog')],
  find: () => [entry('cat')],
  open: () => null,
  save: ({ action }) => ({
    outcome: { add: 'added', remove: 'removed', edit: 'edited' }[action],
    similar: [],
  }),
  advise: () => ({ letter: 'a', candidates: 1, odds: 1 }),
  dodge: () => ({ entry: entry('dog'), wordsLeft: 1 }),
  review: () => ({ solver: [], verdicts: [] }),
  remember: () => ({ settings: {} }),
  tally: () => ({ played: 3 }),
};

export const rules = Object.fromEntries(RULE_SETS.map((set) => [set.name, set]));

export const guess = (text) => ({ type: 'GUESS', text });
export const answer = (text) => ({ type: 'ANSWER', text });

const taken = new Set();
// Files share this module, and each must take its transitions itself.
export const forgetTaken = () => taken.clear();

/** Starts the machine. `game.clock` moves its time. */
export function startGame(input = {}, ports = {}) {
  const actors = Object.entries({ ...FAKE_PORTS, ...ports }).map(([name, port]) => [
    name,
    fromPromise(async ({ input }) => port(input)),
  ]);
  return createActor(hangmanMachine.provide({ actors: Object.fromEntries(actors) }), {
    input,
    clock: new SimulatedClock(),
    inspect: ({ _transitions = [] }) => {
      for (const transition of _transitions) taken.add(describe(transition).id);
    },
  }).start();
}

/** Sends each event once the machine waits for input, and gives the snapshot in which it waits after the last. */
export async function send(game, ...events) {
  const waiting = () => waitFor(game, (snapshot) => !snapshot.hasTag('busy'));
  for (const event of events) {
    await waiting();
    game.send(typeof event === 'string' ? { type: event } : event);
  }
  return waiting();
}

/** The top-level states that each test file covers. `menus.test.ts` covers all the others. */
const COVERED_BY = {
  rounds: ['dealing', 'playing', 'won', 'lost', 'playAgain', 'reviewing', 'friend'],
  wordBank: ['wordBank'],
  reverse: ['reverse'],
};

/** The ids of the transitions that a file covers, and that its tests have not taken so far. */
export function notTakenIn(file) {
  const fileOf = ({ source }) =>
    Object.keys(COVERED_BY).find((name) => COVERED_BY[name].includes(source?.split('.')[0])) ?? 'menus';
  return transitionsOf(hangmanMachine)
    .filter((transition) => fileOf(transition) === file && !taken.has(transition.id))
    .map(({ id }) => id);
}
