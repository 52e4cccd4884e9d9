import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { runScenario } from '../../../src/app/scenario/run.js';
import { guards } from '../../../src/machines/guards.js';
import { hangmanMachine } from '../../../src/machines/hangman.js';
import { sandbox } from '../../support/command.js';
import { chartOf } from '../../support/oracle.js';

const examples = fs.readdirSync('examples').map((name) => fs.readFileSync(`examples/${name}`, 'utf8'));

test('the examples pass, and take every transition', () => {
  const { status, stdout } = sandbox().hangman('test --examples --min-coverage 100');
  const { length } = chartOf(hangmanMachine.config).transitions;
  expect(stdout).toMatch(
    new RegExp(
      `${examples.length} passed, 0 failed\nCoverage: ${length} of ${length} transitions \\(100%\\)\n$`,
    ),
  );
  expect(status).toBe(0);
});

test.each(Object.keys(guards))('with %s inverted, some example fails', async (name) => {
  const machine = hangmanMachine.provide({ guards: { [name]: (...args) => !guards[name](...args) } });
  const results = await Promise.all(examples.map((text) => runScenario(text, { machine })));
  expect(results.map(({ status }) => status)).toContain('failed');
});
