import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { jsonLines, sandbox } from '../support/command.js';

// Each folder holds what that release itself wrote and answered. Its files are never edited.
describe.each(['1.0.0'])('what worked with %s', (version) => {
  const folder = `test/released/${version}`;
  const files = Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(`${folder}/${name}`)]),
  );
  const facts = JSON.parse(files['facts.json']);

  test.each(Object.entries(facts.banks))('the bank %s opens whole, and takes an edit', (name, entries) => {
    const { hangman } = sandbox(files);
    const listed = () => JSON.parse(hangman(`words list --json --bank ${name}`).stdout);
    expect(listed()).toEqual(entries);
    expect(hangman(`words add élan --bank ${name}`).status).toBe(0);
    const after = listed();
    expect([after.length, after.filter(({ word }) => word !== 'élan')]).toEqual([
      entries.length + 1,
      entries,
    ]);
  });

  test('its recordings pass', () => {
    expect(sandbox(files).hangman('test .')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/\n6 passed/),
    });
  });

  test.each(jsonLines(String(files['runs.jsonl'])))(
    '--json with $args gives the same steps',
    ({ args, lines, steps }) => {
      // States may be entered, and choices offered, beside the released ones.
      const orMore = (list) => list && expect.arrayContaining(list);
      expect(sandbox(files).steps([...args, '--bank', 'made.txt'], `${lines.join('\n')}\n`)).toMatchObject(
        steps.map((step) => ({ ...step, entered: orMore(step.entered), choices: orMore(step.choices) })),
      );
    },
  );

  test.each(Object.entries(facts.options))('"hangman %s" has its options', (command, options) => {
    expect(
      sandbox()
        .hangman(`${command} --help`)
        .stdout.match(/--[\w-]+/g),
    ).toEqual(expect.arrayContaining(options));
  });

  test.each(Object.entries(facts.exits))('hangman %s exits %i', (args, status) => {
    expect(sandbox(files).hangman(args).status).toBe(status);
  });

  test('its states and exports are there', () => {
    const { states } = JSON.parse(sandbox().hangman('chart --format json').stdout);
    expect(states.map(({ id }) => id)).toEqual(expect.arrayContaining(facts.states));
    expect(Object.keys(library)).toEqual(expect.arrayContaining(facts.exports));
    expect(library.ruleSets.slice(0, facts.ruleSets.length)).toMatchObject(facts.ruleSets);
  });
});
