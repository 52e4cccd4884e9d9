import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { createGame } from '../../src/app/game.js';
import { runScenario } from '../../src/app/tools.js';
import { hangmanMachine, promptOf } from '../../src/machines/hangman.js';
import { eventFor } from '../../src/machines/input.js';
import { actorsFor } from '../../src/machines/ports.js';
import { run } from '../support/session.js';

const bank = [...'bcfhmprsv'].flatMap((letter) => [`${letter}at`, `${letter}ot`]);
const lines = fc.array(fc.constantFrom(...'abcfhmot!y'), { maxLength: 15, size: 'max' });

test('a game stored as JSON goes on exactly as it would have, with new ports', () =>
  fc.assert(
    fc.asyncProperty(fc.boolean(), lines, lines, async (evil, before, after) => {
      const setup = { bank, evil, word: evil ? [] : ['ox', 'yak'] };
      const { snapshot } = (await run(setup, ...before)).session.turn;
      const stored = JSON.stringify(hangmanMachine.getPersistedSnapshot(snapshot));

      const machine = hangmanMachine.provide({ actors: actorsFor((await run({ bank })).ports) });
      const actor = createActor(machine, { snapshot: JSON.parse(stored) }).start();
      for (const line of after) {
        actor.send(eventFor(line, promptOf(actor.getSnapshot())));
        if ((await waitFor(actor, (now) => !now.hasTag('busy'))).hasTag('passing'))
          actor.send({ type: 'CONTINUE' });
      }
      const unbroken = await run(setup, ...before, ...after);
      expect(actor.getSnapshot().context).toEqual(unbroken.session.turn.snapshot.context);
    }),
    { numRuns: 60 },
  ));

const providing = (actors) => hangmanMachine.provide({ actors });
const deal = fromPromise(async () => ({
  entry: { word: 'quokka', clue: null, category: null },
  language: 'en',
}));

test('an actor given through provide is used, and the other ports stay real', async () => {
  const game = await createGame({ start: 'play', words: 'cat', machine: providing({ deal }) });
  expect(await game.send('k')).toMatchObject({ mask: '_ _ _ k k _' });
  expect((await game.send('?')).notice.code).toBe('advice');
});

test("a provided actor's error is shown in its own words", async () => {
  const machine = providing({ deal: fromPromise(() => Promise.reject(new Error('Out of words.'))) });
  expect((await createGame({ start: 'play', machine })).step.notice).toEqual({
    code: 'deal-failed',
    text: 'Out of words.',
  });
});

test("a scenario's port line speaks before a provided actor", async () => {
  const text = 'deal ox\n> play\nexpect mask "_ _"\n> !\n> y\nexpect mask "_ _ _ _ _ _"';
  expect((await runScenario(text, { machine: providing({ deal }) })).problem).toBeNull();
});
