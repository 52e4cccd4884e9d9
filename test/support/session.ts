import { displayOf, inputOf } from '../../src/app/options.js';
import { memoryStore } from '../../src/app/ports/bank.js';
import { createPorts } from '../../src/app/ports/real.js';
import { withRecord } from '../../src/app/ports/record.js';
import { startGame } from '../../src/app/session.js';
import { stepOf } from '../../src/app/step.js';
import { parseEntry } from '../../src/game/notation.js';
import { RULE_SETS } from '../../src/game/rules.js';
import { promptOf } from '../../src/machines/hangman.js';
import { ManualClock } from '../../src/statechart/run/clock.js';
import { renderText } from '../../src/view/render.js';
import { screenOf } from '../../src/view/screen.js';

export const RULE_NAMES = RULE_SETS.map(({ name }) => name);

export const rulesNamed = (name) => RULE_SETS.find((rules) => rules.name === name);

export const entriesOf = (lines) => lines.map((line) => parseEntry(line).entry);

/** Starts a run in memory, sends it the inputs, and gives all that a test may want to look at. */
export async function run(setup, ...inputs) {
  const {
    rules = 'classic',
    bank = [],
    start = 'play',
    readOnly = null,
    ports = {},
    machine,
    clock = new ManualClock(),
    ...rest
  } = setup;
  const options = {
    seed: 'test',
    isBankGiven: bank.length > 0,
    ...rest,
    rules: rulesNamed(rules),
    word: [rest.word ?? []].flat(),
  };
  const store = memoryStore({
    name: 'the bank in memory',
    entries: entriesOf(bank),
    language: null,
    readOnly,
  });
  const allPorts = {
    ...withRecord(createPorts(store, options), null, () => '2026-12-25T12:00:00+00:00'),
    ...ports,
  };
  const session = await startGame(inputOf(options, start), allPorts, { machine, clock });
  const turns = [session.turn];
  session.subscribe({ next: (turn) => turn.before && turns.push(turn) });
  for (const input of inputs) {
    // A number is a wait, in milliseconds.
    if (typeof input === 'number') await clock.advance(input, () => session.settled());
    else if (promptOf(session.turn.snapshot)) await session.send(input);
  }
  const screen = screenOf(session.turn.snapshot, displayOf(options));
  return {
    ...stepOf(session.turn),
    steps: turns.map((turn) => stepOf(turn)),
    turns,
    session,
    store,
    ports: allPorts,
    screen,
    text: renderText(screen),
  };
}

export const failing = (message) => () => Promise.reject(new Error(message));
