import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drive } from '../../src/app/loop.js';
import { runScenario } from '../../src/app/scenario/run.js';
import { stepOf } from '../../src/app/step.js';
import { askInquirer } from '../../src/io/terminal/inquirer-adapter.js';
import { Keyboard } from '../../src/io/terminal/keyboard.js';
import { LineMode } from '../../src/io/terminal/line-mode.js';
import { jsonLines } from '../support/command.js';
import { RULE_NAMES, run } from '../support/session.js';

const bank = ['[Pets] cat (purrs)', '[Wild] ox'];
const TEXTS = ['c', 'a', 'T', 'o', 'x', 'z', 'é', '5', '', '?', '!', 'y', 'cat', 'ox', 'ta', '/back'];

/** Turns random numbers into lines that suit each prompt in turn, and the keys that a terminal user would press for them. */
async function script(setup, picks) {
  const { session } = await run(setup);
  const [lines, keys] = [[], []];
  for (const pick of picks) {
    const { prompt } = session.turn;
    if (!prompt) break;
    const offered =
      prompt.kind === 'menu'
        ? prompt.choices.map((_, at) => String(at + 1)).filter((_, at) => prompt.choices[at].name !== 'quit')
        : TEXTS;
    const line = offered[pick % offered.length];
    const isKey = prompt.entry === 'key' && !['', '!'].includes(line);
    lines.push(line);
    keys.push(line === '/back' ? '\x1b' : isKey ? line[0] : `${line}\r`);
    await session.send(line);
  }
  return { lines, keys };
}

async function throughInquirer(setup, keys) {
  const keyboard = new Keyboard(new PassThrough());
  for (const key of [...keys.join(''), '\x04']) keyboard.press(key);
  const place = {
    keyboard,
    output: new PassThrough().resume(),
    footer: '',
    width: 80,
    menuRows: 20,
    suggest: () => [],
  };
  const steps = [];
  await drive((await run(setup)).session, {
    show: (turn) => steps.push(stepOf(turn)),
    ask: async (prompt) => (await askInquirer(prompt, place)).line,
  });
  return steps.slice(0, keys.length + 1);
}

async function throughLineMode(setup, lines) {
  const [input, output] = [
    new PassThrough().end(lines.map((line) => `${line}\n`).join('')),
    new PassThrough({ highWaterMark: 1 << 20 }),
  ];
  const driver = new LineMode({ input, output, json: true });
  await drive((await run(setup)).session, driver);
  await driver.close();
  return jsonLines(String(output.read()));
}

test('the Inquirer adapter, line mode and the scenario runner give the same steps', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...RULE_NAMES),
      fc.constantFrom('menu', 'play'),
      fc.array(fc.nat(), { maxLength: 30, size: 'max' }),
      async (rules, start, picks) => {
        const setup = { rules, start, bank, lives: 3 };
        const { lines, keys } = await script(setup, picks);
        const steps = await throughLineMode(setup, lines);
        expect(await throughInquirer(setup, keys)).toEqual(steps);

        const checks = (step) =>
          Object.entries(step).map(([field, value]) => `expect ${field} ${JSON.stringify(value)}`);
        const scenario = [
          `options --rules ${rules} --lives 3 --seed test\nstart ${start}\nwords ${bank.join(', ')}`,
          ...steps.flatMap((step, at) => [...(at ? [`> ${lines[at - 1]}`] : []), ...checks(step)]),
        ];
        expect((await runScenario(scenario.join('\n'))).problem).toBeNull();
      },
    ),
    { numRuns: 80 },
  ));
