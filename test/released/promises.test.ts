import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { jsonLines, sandbox } from '../support/command.js';
import { inProcess } from '../support/in-process.js';
import { hangmanInTerminal } from '../support/pty.js';

// Each folder holds what that release itself wrote and answered. Its files are never edited.
describe.each(['1.0.0', '1.1.0', '1.2.0', '2.0.0'])('what worked with %s', (version) => {
  const folder = `test/released/${version}`;
  const files = Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => fs.statSync(`${folder}/${name}`).isFile())
      .map((name) => [name, fs.readFileSync(`${folder}/${name}`)]),
  );
  const facts = JSON.parse(files['facts.json']);

  test.each(Object.entries(facts.banks))(
    'the bank %s opens whole, and takes an edit',
    async (name, entries) => {
      const { hangman } = inProcess(files);
      const listed = async () => JSON.parse((await hangman(`words list --json --bank ${name}`)).stdout);
      expect(await listed()).toEqual(entries);
      expect((await hangman(`words add élan --bank ${name}`)).status).toBe(0);
      const after = await listed();
      expect([after.length, after.filter(({ word }) => word !== 'élan')]).toEqual([
        entries.length + 1,
        entries,
      ]);
    },
  );

  test('its recordings pass', () => {
    expect(sandbox(files).shell('hangman test *.scenario')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`\n${facts.scenarios ?? 6} passed`),
    });
  });

  if (facts.stats) {
    test('its record gives the same sums and rows, and its round in play goes on', () => {
      const { hangman, steps } = sandbox(files);
      expect(JSON.parse(hangman('stats --json --player Åsa').stdout)).toMatchObject(facts.stats);
      const rows = hangman('stats --csv --player Åsa').stdout.trimEnd().split(/\r?\n/);
      expect(rows.map((row, at) => row.slice(0, facts.rows[at]?.length))).toEqual(facts.rows);
      expect(steps('resume --player Åsa')[0]).toMatchObject(facts.resumed);
    });

    test.each(Object.entries(facts.daily))('the word of %s is still %s', async (date, word) =>
      expect((await inProcess().steps(`daily --date ${date}`, '!\n'))[1].result.word).toBe(word),
    );

    test("another machine's scenarios pass, and take every transition", () =>
      expect(sandbox(files).hangman('test --machine door/door.ts door --min-coverage 100').status).toBe(0));
  }

  if (facts.verdicts) {
    test('its claims get the same verdicts', () => {
      const { machines } = JSON.parse(
        sandbox(files).hangman('check door/door.claims door/door.ts --json').stdout,
      );
      expect(machines[0].findings.map(({ line, verdict }) => [line, verdict])).toEqual(facts.verdicts);
    });

    test('its settings are those of the next game', async () => {
      const game = hangmanInTerminal(sandbox(files), ['play', '--plain'], { rows: 40 });
      await game.sees(/ledig[\s\S]*\( \)[\s\S]*20 s/);
    });
  }

  test.each(jsonLines(String(files['runs.jsonl'])))(
    '--json with $args gives the same steps',
    async ({ args, lines, steps }) => {
      // The solver's own figures may change.
      const reviewLike = ({ strokes, guesses }) => ({
        strokes,
        par: expect.any(Number),
        guesses: guesses.map(({ guess }) => ({ guess })),
      });
      // States may be entered, and choices offered, beside the released ones.
      const orMore = (list) => list && expect.arrayContaining(list);
      expect(
        await inProcess(files).steps([...args, '--bank', 'made.txt'], `${lines.join('\n')}\n`),
      ).toMatchObject(
        steps.map((step) => ({
          ...step,
          ...(step.review && { review: reviewLike(step.review) }),
          entered: orMore(step.entered),
          choices: orMore(step.choices),
        })),
      );
    },
  );

  test.each(Object.entries(facts.options))('"hangman %s" has its options', async (command, options) => {
    const { hangman } = inProcess();
    const shown = (await hangman(`${command} --help`)).stdout.match(/--[\w-]+/g);
    // The help leaves some out. The last word here stops the command from running.
    for (const option of options.filter((one) => !shown.includes(one)))
      expect((await hangman(`${command} ${option} 1 --no-such`)).stderr).not.toContain(
        `Unknown option '${option}'`,
      );
  });

  test.each(Object.entries(facts.exits))('hangman %s exits %i', async (args, status) => {
    expect((await inProcess(files).hangman(args)).status).toBe(status);
  });

  test('its states and exports are there', () => {
    const { states } = JSON.parse(sandbox().hangman('chart --format json').stdout);
    expect(states.map(({ id }) => id)).toEqual(expect.arrayContaining(facts.states));
    expect(Object.keys(library)).toEqual(expect.arrayContaining(facts.exports));
    expect(library.ruleSets.slice(0, facts.ruleSets.length)).toMatchObject(facts.ruleSets);
  });
});
