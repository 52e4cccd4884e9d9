import { parseXml } from '@rgrove/parse-xml';
import ELK from 'elkjs';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { hangmanMachine } from '../../src/machines/hangman.js';
import { graphOf } from '../../src/statechart/draw/graph.js';
import { layOut } from '../../src/statechart/draw/layout.js';
import { toSvg } from '../../src/statechart/draw/svg.js';
import { sandbox } from '../support/command.js';
import { chartOf } from '../support/oracle.js';

const { states, transitions } = chartOf(hangmanMachine.config);

test('the JSON has every state and transition, with guards in the order they are tried', () => {
  const chart = JSON.parse(sandbox().hangman('chart --format json').stdout);
  expect(chart.states.map(({ id }) => id)).toEqual(states);
  const row = ({ source, event, guard, target }) => JSON.stringify([source, event, guard, target]);
  expect(chart.transitions.map(row).sort()).toEqual(transitions.map(row).sort());
  expect(new Set(chart.transitions.map(({ id }) => id)).size).toBe(transitions.length);
  expect(chart.states).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: 'won', parent: null }),
      expect.objectContaining({ id: 'wordBank.saving', parent: 'wordBank' }),
    ]),
  );
  expect(
    chart.transitions.filter(({ source, event }) => source === 'playing' && event === null).slice(0, 2),
  ).toMatchObject([
    {
      id: 'playing/always/0',
      source: 'playing',
      target: 'won',
      targets: ['won'],
      event: null,
      guard: 'isSolved',
    },
    {
      id: 'playing/always/1',
      source: 'playing',
      target: 'lost',
      targets: ['lost'],
      event: null,
      guard: 'isOutOfLives',
    },
  ]);
});

test('the Mermaid and the SVG have every transition', () => {
  const box = sandbox();
  const mermaid = box.hangman('chart').stdout;
  expect(mermaid).toMatch(
    /^stateDiagram-v2\n[\s\S]*playing_guessing : 3\. GUESS \[isRepeated\][\s\S]*dealing --> playing : 2\. deal done/,
  );
  expect(mermaid.match(/ : /g)).toHaveLength(transitions.length);
  box.hangman('chart -o c.SVG');
  expect(parseXml(box.read('c.SVG')).root.name).toBe('svg');
  const drawn = [...box.read('c.SVG').matchAll(/data-source="(.*?)" data-target="(.*?)"/g)];
  expect(drawn.map(([, source, target]) => `${source} ${target}`).sort()).toEqual(
    transitions.map(({ source, target }) => `${source ?? 'anywhere'} ${target ?? ''}`).sort(),
  );
});

test('an extension that names no format is wrong usage', () => {
  expect(sandbox().hangman('chart -o c.png')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.svg'),
  });
});

test("the README's chart is current (paste in: hangman chart --collapsed)", () => {
  expect(fs.readFileSync('README.md', 'utf8')).toContain(
    `\`\`\`mermaid\n${sandbox().hangman('chart --collapsed').stdout}\`\`\``,
  );
});

test('any machine is drawn from its definition, and its text stays text', async () => {
  const description = '</title><script>alert("&")</script>';
  const machine = createMachine({ initial: 'a', states: { a: { description, on: { '<GO>': 'b' } }, b: {} } });
  const svg = toSvg(await layOut(graphOf(machine), new ELK()));
  expect(svg).not.toContain('<script');
  expect(parseXml(svg).root.text).toContain(description);
  expect(parseXml(svg).root.text).toContain('<GO>');
});
