import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { guards } from '../../../src/machines/guards.js';
import { hangmanMachine } from '../../../src/machines/hangman.js';
import { sandbox } from '../../support/command.js';
import { chartOf } from '../../support/oracle.js';

const examples = fs.readdirSync('examples').filter((name) => name.endsWith('.scenario'));

test('the examples pass, take every transition, notice every guard forced either way, and have no idle line', () => {
  const { status, stdout } = sandbox().hangman('test --examples --min-coverage 100 --mutate');
  const { length } = chartOf(hangmanMachine.config).transitions;
  const changes = 2 * Object.keys(guards).length;
  expect(stdout).toContain(
    `${examples.length} passed, 0 failed\nCoverage: ${length} of ${length} transitions (100%)\n`,
  );
  expect(stdout).toContain(`Mutants: ${changes} of ${changes} changes noticed`);
  expect([status, stdout]).toEqual([0, expect.not.stringContaining('warning')]);
});
