import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { displayOf, inputOf } from '../../src/app/options.js';
import { bankFrom, memoryPorts } from '../../src/app/ports/in-memory.js';
import { RULE_SETS } from '../../src/game/rules.js';
import { hangmanMachine, promptOf } from '../../src/machines/hangman.js';
import { eventFor } from '../../src/machines/input.js';
import { actorsFor } from '../../src/machines/ports.js';
import { renderText } from '../../src/view/render.js';
import { screenOf } from '../../src/view/screen.js';
import { send } from './game.js';

const BANK = bankFrom('[Pets] bat (flies), cat, hat, ox');
const TIMER = 5;
const WAIT = Symbol('a wait until the time has run out');

const games = fc.record({
  start: fc.constantFrom('menu', 'play', 'practice'),
  options: fc.record({
    rules: fc.constantFrom(...RULE_SETS),
    timer: fc.constantFrom(undefined, TIMER),
    evil: fc.boolean(),
    lives: fc.constant(3),
  }),
});
const moves = fc.array(
  fc.constantFrom(...'abchotxz!y17', WAIT, 'cat', '/back', 'play', 'friend', 'rules', 'words'),
  { maxLength: 15, size: 'max' },
);

function start(options) {
  const machine = hangmanMachine.provide({ actors: actorsFor(memoryPorts(BANK, {})) });
  return createActor(machine, { ...options, clock: new SimulatedClock() }).start();
}

/** Makes the moves, and gives the screen before each and after the last. */
async function screensOf(game, lines) {
  const screens = [];
  for (const line of [...lines, null]) {
    const snapshot = await send(game);
    screens.push(renderText(screenOf(snapshot, displayOf({}))));
    const prompt = promptOf(snapshot);
    if (line === WAIT) game.clock.increment(TIMER * 1000);
    else if (line !== null && prompt) game.send(eventFor(line, prompt));
  }
  return screens;
}

test('a snapshot that has been through JSON goes on, and is drawn, as the original', () =>
  fc.assert(
    fc.asyncProperty(games, moves, moves, async ({ start: from, options }, before, after) => {
      const original = start({
        input: inputOf({ ...options, evil: options.evil && from !== 'practice' }, from),
      });
      await screensOf(original, before);
      const copy = start({ snapshot: JSON.parse(JSON.stringify(original.getPersistedSnapshot())) });
      expect(await screensOf(copy, after)).toEqual(await screensOf(original, after));
      expect(copy.getSnapshot().context).toEqual(original.getSnapshot().context);
    }),
    { numRuns: 150 },
  ));

test('so does one that was taken while a port was at work', async () => {
  const busy = start({ input: { start: 'play' } }).getPersistedSnapshot();
  expect(busy.value).toBe('dealing');
  expect((await send(start({ snapshot: JSON.parse(JSON.stringify(busy)) }))).value).toEqual({
    playing: 'guessing',
  });
});
