import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMachine, SimulatedClock } from 'xstate';
import { createGame } from '../../src/app/library/game.js';
import { runScenario } from '../../src/app/library/tools.js';
import { stepOf } from '../../src/app/step.js';
import { hangmanMachine, promptOf } from '../../src/machines/hangman.js';
import { drive } from '../../src/statechart/run/drive.js';
import { jsonLines } from '../support/command.js';
import { memoryLineMode, memoryTerminal } from '../support/drivers.js';
import { RULE_NAMES, run } from '../support/session.js';

const bank = ['[Pets] cat (purrs)', '[Wild] ox'];
const TEXTS = [...'caToxzé5?!y', '', ' c ', 'cat', 'ox', 'ta', '!x', '?x', 'x!', '/b', '/back', '/quit'];
const STRAYS = ['r', 'rat', 'pla', '0', '99', '1x', '/back'];

/** Turns random numbers into a line for each prompt in turn, and the keys that type that very line. */
async function script(setup, picks) {
  const { session } = await run(setup);
  const [lines, keys] = [[], []];
  for (const pick of picks) {
    const prompt = promptOf(session.turn.snapshot);
    if (!prompt) break;
    const choices = prompt.choices?.flatMap(({ id }, at) =>
      id === 'quit' ? [] : [id, id.toUpperCase(), `${at + 1}`],
    );
    const offered = choices ? [...choices, ...STRAYS] : TEXTS;
    const text = offered[pick % offered.length];
    // Where a key is an input, a line of several would be several inputs. Where one letter is, the rest is not taken in.
    const isKey = prompt.entry === 'key' && /^\s*[^!/\s]/.test(text);
    const isOneLetter = prompt.entry === 'character' && /^\s*[^/\s]/.test(text);
    lines.push(isKey || isOneLetter ? text.trim()[0] : text);
    // Ctrl-U clears a line that starts filled in.
    keys.push(isKey ? lines.at(-1) : `${prompt.draft ? '\x15' : ''}${text}\r`);
    await session.send(lines.at(-1));
  }
  return { lines, keys };
}

async function throughTerminal(setup, keys) {
  const { session } = await run(setup);
  const { driver, type } = memoryTerminal();
  const steps = [];
  session.subscribe({ next: (turn) => type(keys[steps.push(stepOf(turn)) - 1] ?? '\x04') });
  await drive(session, driver);
  return steps.slice(0, keys.length + 1);
}

async function throughLineMode(setup, lines) {
  const { driver, input, written } = memoryLineMode(true);
  input.end(lines.map((line) => `${line}\n`).join(''));
  await drive((await run(setup)).session, driver);
  await driver.close();
  return jsonLines(written());
}

test('the same input gives the same steps in a terminal, in line mode, in the library and in a scenario', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...RULE_NAMES),
      fc.constantFrom('menu', 'play'),
      fc.array(fc.noBias(fc.nat()), { maxLength: 25, size: 'max' }),
      async (rules, start, picks) => {
        const setup = { rules, start, bank, lives: 3 };
        const { lines, keys } = await script(setup, picks);
        const steps = await throughLineMode(setup, lines);
        expect(await throughTerminal(setup, keys)).toEqual(steps);

        const game = await createGame({ rules, start, lives: 3, seed: 'test', words: bank.join(', ') });
        expect([game.step, ...(await Promise.all(lines.map((line) => game.send(line))))]).toEqual(steps);

        const checks = (step) =>
          Object.entries(step).map(([field, value]) => `expect ${field} ${JSON.stringify(value)}`);
        const scenario = [
          `options --rules ${rules} --lives 3 --seed test\nstart ${start}\nwords ${bank.join(', ')}`,
          ...steps.flatMap((step, at) => [...(at ? [`> ${lines[at - 1]}`] : []), ...checks(step)]),
        ];
        expect((await runScenario(scenario.join('\n'))).problem).toBeNull();
      },
    ),
    { numRuns: 100 },
  ));

/** Hangman, with a timer that shows the clue and a later one that loses the round. */
const { config, implementations } = hangmanMachine;
const playing = { ...config.states.playing, after: { 10: { actions: 'showClue' }, 200: 'lost' } };
const timed = createMachine({ ...config, states: { ...config.states, playing } }, implementations);

async function timedGame(driver) {
  const clock = new SimulatedClock();
  const { session } = await run({ bank: [bank[0]], rules: 'casual', machine: timed, clock });
  return { clock, session, ended: drive(session, driver) };
}

test('line mode prints a step that no input caused, and the line being typed goes to the next question', async () => {
  const { driver, input, written } = memoryLineMode(true);
  const { clock, ended } = await timedGame(driver);
  input.write('n');
  clock.increment(200);
  await expect.poll(() => jsonLines(written()).at(-1)?.state).toBe('playAgain');
  input.write('o\n');
  expect(await ended).toMatchObject({ input: 'no', states: ['done'] });
});

test('a terminal redraws for a step that no input caused, and keeps a draft only for the same question', async () => {
  const { driver, type, written } = memoryTerminal();
  const { clock, ended } = await timedGame(driver);
  await type('do');
  await expect.poll(written).toMatch(/word:\S* do/);
  clock.increment(10);
  await expect.poll(written).toMatch(/purrs.*word:\S* do/s);
  clock.increment(190);
  await expect.poll(written).toContain('Play again?');
  await type('no\r');
  expect(await ended).toMatchObject({ input: 'no', states: ['done'] });
});

test("the library's step follows a timer", async () => {
  const game = await createGame({ start: 'play', word: ['cat', 'ox'], machine: timed });
  await expect.poll(() => game.step.state).toBe('playAgain');
  expect((await game.send('no')).state).toBe('done');
});
