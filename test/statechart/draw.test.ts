import { parseXml } from '@rgrove/parse-xml';
import ELK from 'elkjs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createMachine } from 'xstate';
import { hangmanMachine } from '../../src/machines/hangman.js';
import { layOut } from '../../src/statechart/draw/best-layout.js';
import { diagramOf } from '../../src/statechart/draw/diagram.js';
import { toDot } from '../../src/statechart/draw/export/dot.js';
import { toMermaid } from '../../src/statechart/draw/export/mermaid.js';
import { toPlantUml } from '../../src/statechart/draw/export/plantuml.js';
import { toSvg } from '../../src/statechart/draw/svg.js';
import { chartOf } from '../../src/statechart/model/chart.js';
import { sandbox } from '../support/command.js';
import { inProcess } from '../support/in-process.js';
import { randomMachines } from '../support/machines.js';
import { chartOf as oracle } from '../support/oracle.js';
import { player } from './player.js';

const ROOM = { width: 800, height: 600 };
const { states, transitions } = oracle(hangmanMachine.config);

test('the JSON has every state and transition, with guards in the order they are tried', async () => {
  const chart = JSON.parse((await inProcess().hangman('chart --format json')).stdout);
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

test('the JSON tells what each state and transition does', async () => {
  const chart = JSON.parse((await inProcess().hangman('chart --format json --machine invoke')).stdout);
  expect(chart.states.map(({ type, invoke }) => [type, ...invoke].join())).toEqual([
    'atomic',
    'atomic,measure',
    'atomic',
    'final',
  ]);
  expect(chart.transitions.slice(1, 4)).toMatchObject([
    { actions: ['assign(degrees)'], delay: null },
    {},
    { delay: 5000, targets: ['failed'] },
  ]);
  expect(chartOf(player).states.slice(0, 3)).toMatchObject([
    { type: 'parallel', initial: null },
    { type: 'history', history: 'deep' },
    { type: 'compound', initial: 'on.deck.stopped' },
  ]);
});

test('the SVG has every transition once, in UML, in plain colours and with no state for the root', () => {
  const box = sandbox();
  box.hangman('chart -o c.SVG');
  const svg = box.read('c.SVG');
  expect(parseXml(svg).root.name).toBe('svg');
  const ids = [...svg.matchAll(/data-id="(.*?)"/g)].map(([, id]) => id);
  expect(ids.sort()).toEqual(
    chartOf(hangmanMachine)
      .transitions.map(({ id }) => id)
      .sort(),
  );
  for (const text of [
    '3. GUESS [isRepeated] / noteRepeated',
    '7. GUESS [else] / applyGuess',
    'entry / releaseGuess',
    'exit / clearNotice',
    'do / deal',
  ])
    expect(svg).toContain(`>${text}<`);
  expect(svg).toContain('data-source="" data-target="done"');
  expect(svg).not.toMatch(/var\(|<style|data-state="anywhere"|dasharray/);
});

test('transitions that behave differently are drawn differently', () => {
  const on = { STAY: 'a', AGAIN: { target: 'a', reenter: true } };
  const inner = {
    initial: { target: 'x', actions: 'begin' },
    on: { RESTART: 'b', IN: { target: '.y', reenter: true } },
    states: { x: {}, y: {} },
  };
  const { states, arrows } = diagramOf(
    chartOf(createMachine({ initial: 'a', states: { a: { on }, b: inner } })),
  );
  expect(
    states.flatMap(({ id, rows, activities }) =>
      [...activities, ...rows.map(({ cause }) => cause)].map((row) => `${id}: ${row}`),
    ),
  ).toEqual(['a: STAY', 'b: initial / begin']);
  expect(arrows.map(({ source, target, labels }) => `${source} ${labels[0].cause} ${target}`)).toEqual([
    'a AGAIN a',
    'b RESTART b.x',
    'b IN (re-enters) b.y',
  ]);
});

const svgOf = async (diagram) => toSvg(await layOut(diagram, new ELK(), ROOM));
const drawn = (config, view) => diagramOf(chartOf(createMachine(config)), view);

/** Two regions, with more for the state that holds them, and transitions from outside it. */
function regions({ on = {}, states = {} }, fromOutside = {}) {
  const region = { initial: 'x', states: { x: {}, y: {} } };
  return {
    initial: 'off',
    states: {
      off: { on: fromOutside },
      on: { type: 'parallel', on, states: { a: region, b: region, ...states } },
    },
  };
}

test("every format has a state's tags, and the legend explains them", async () => {
  const config = { initial: 'a', states: { a: { tags: ['idle', 'safe'] } } };
  expect(chartOf(createMachine(config)).states[0].tags).toEqual(['idle', 'safe']);
  for (const write of [svgOf, toDot, toPlantUml])
    expect(await write(drawn(config))).toContain('tags: idle, safe');
  expect(toMermaid(drawn(config))).toContain('a : tags#58; idle, safe');
  expect(await svgOf(drawn(config))).toContain('>Tags ');
  expect(await svgOf(drawn(regions({})))).not.toMatch(/tags/i);
});

test('a transition with several targets is one fork, which the page can light as one arrow', async () => {
  const diagram = drawn(regions({}, { GO: { target: ['on.a.y', 'on.b.y'] } }));
  const svg = await svgOf(diagram);
  const arrows = parseXml(svg).root.children.filter(({ attributes }) => attributes?.class === 'arrow');
  expect(arrows.map(({ attributes }) => attributes['data-ids'])).toEqual(['["off/GO/0"]']);
  const parts = arrows[0].children.map(({ name, attributes }) => `${name}.${attributes.class}`);
  const counts = ['path.line', 'rect.solid', 'g.label'].map(
    (kind) => parts.filter((one) => one === kind).length,
  );
  expect(counts).toEqual([3, 1, 1]);
  expect(svg).not.toMatch(/data-state="[^"]*fork/);
  expect(svg).toContain('>enters all at once<');

  const joints = (text) =>
    text.match(/\w*fork\w* -+> \w+|\w+ -+> \w*fork\w*/g).map((one) => one.replace('-->', '->'));
  for (const write of [toMermaid, toPlantUml, toDot])
    expect(joints(write(diagram))).toEqual([
      'off -> off_fork_0',
      'off_fork_0 -> on_a_y',
      'off_fork_0 -> on_b_y',
    ]);
  for (const write of [toMermaid, toPlantUml]) expect(write(diagram)).toContain('state off_fork_0 <<fork>>');
});

test('a fork stands on the side of its source, and is a plain arrow into a closed state', () => {
  const config = regions(
    { on: { RESET: { target: ['.a.x', '.b.x'] } } },
    { GO: { target: ['on.a.y', 'on.b.y'] } },
  );
  const forks = drawn(config).states.filter(({ type }) => type === 'fork');
  expect(forks.map(({ frame }) => frame)).toEqual(['', 'on']);
  expect(drawn(config, { isOverview: true }).arrows).toMatchObject([{ source: 'off', target: 'on' }]);
});

test("a parallel state's history is in none of its regions, and its default leads to each target", async () => {
  const dashed = async (config) =>
    (await svgOf(drawn(config))).match(/(?<=<)\w+(?= class="(?!bare)[^>]*dasharray)/g);
  // The last is the legend's.
  expect(await dashed(regions({}))).toEqual(['path', 'path']);
  const bare = regions({ states: { last: { type: 'history' } } });
  expect(await dashed(bare)).toEqual(['rect', 'rect', 'path']);
  expect(toMermaid(drawn(bare))).not.toMatch(/--$/m);
  expect(toPlantUml(drawn(bare))).not.toContain('||');

  const { arrows } = drawn(regions({ states: { last: { type: 'history', target: ['a.y', 'b.y'] } } }));
  const fork = arrows[0].target;
  expect(arrows.map(({ source, target }) => [source, target])).toEqual([
    ['on.last', fork],
    [fork, 'on.a.y'],
    [fork, 'on.b.y'],
  ]);
});

test('in an export, an arrow to an ancestor ends at a sign inside it', () => {
  const a = { id: 'a', initial: 'x', states: { x: { on: { UP: '#a' } } } };
  const diagram = drawn({ initial: 'a', states: { a } });
  for (const write of [toMermaid, toPlantUml])
    expect(write(diagram)).toMatch(/as a \{[^}]*"\(a itself\)" as a_itself[^}]*a_x --> a_itself : UP/);
  expect(toDot(diagram)).toMatch(/cluster_a \{[^}]*a_itself \[shape=point.*a_x -> a_itself/s);
});

test('--state draws one inside, with its neighbours closed', async () => {
  const { hangman } = inProcess();
  const { states, transitions } = JSON.parse((await hangman('chart --state friend --format json')).stdout);
  expect(states.map(({ id }) => id)).toEqual([
    'menu',
    'friend',
    'friend.word',
    'friend.clue',
    'dealing',
    'playing',
  ]);
  expect(transitions.filter(({ source }) => !source.startsWith('friend')).map(({ id }) => id)).toEqual([
    'menu.choosing/FRIEND/0',
    'dealing/always/0',
  ]);
  expect(await hangman('chart --state frend')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"friend"'),
  });
});

test.each([
  ['c.puml', '@startuml'],
  ['c.dot', 'digraph'],
  ['c.scxml', '<?xml'],
  ['c.mmd', 'stateDiagram'],
  ['c.html', '<!doctype'],
])('-o %s chooses its format, for any machine', async (name, start) => {
  const box = inProcess();
  await box.hangman(`chart --machine history -o ${name}`);
  expect(box.read(name).slice(0, start.length)).toBe(start);
  expect(box.read(name)).not.toContain(process.cwd());
});

test('a note names the package that a page will lack', async () => {
  const box = inProcess({
    'm.js':
      "import { createMachine } from 'xstate';\nimport { join } from 'node:path';\nexport default createMachine({ id: join('a') });",
    'm.json': '{"states": {}}',
  });
  expect((await box.hangman('chart --machine m.js -o m.html')).stderr).toContain(
    'In the page: A stand-in takes the place of "node:path"',
  );
});

test('an extension that names no format is wrong usage', async () => {
  expect(await inProcess().hangman('chart -o c.png')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.svg'),
  });
});

test('any machine is drawn from its definition, and its text stays text', async () => {
  const description = '</title><script>alert("&")</script>';
  const machine = createMachine({ initial: 'a', states: { a: { description, on: { '<GO>': 'b' } }, b: {} } });
  const svg = await svgOf(diagramOf(chartOf(machine)));
  expect(svg).not.toContain('<script');
  expect(parseXml(svg).root.text).toContain(description);
  expect(parseXml(svg).root.text).toContain('<GO>');
});

test.each([
  [5, 2000, ['BRANDES_KOEPF', 'BRANDES_KOEPF', 'NETWORK_SIMPLEX']],
  [25, 800, ['BRANDES_KOEPF', 'BRANDES_KOEPF']],
])(
  'a ring of %i states, with 3 transitions from each and %i pixels of room, is given to ELK as %j',
  async (size, side, expected) => {
    const state = (at) => ({
      on: Object.fromEntries([1, 2, 4].map((hop) => [hop, `s${(at + hop) % size}`])),
    });
    const states = Object.fromEntries(Array.from({ length: size }, (_, at) => [`s${at}`, state(at)]));
    const elk = new ELK();
    const layout = vi.spyOn(elk, 'layout');
    await layOut(diagramOf(chartOf(createMachine({ initial: 's0', states }))), elk, {
      width: side,
      height: side,
    });
    expect(
      layout.mock.calls.map(([graph]) => graph.layoutOptions['elk.layered.nodePlacement.strategy']),
    ).toEqual(expected);
  },
);

test('any chart can be laid out, with each state inside its parent and each arrow from its source to its target', () =>
  fc.assert(
    fc.asyncProperty(randomMachines, async (machine) => {
      const { states, arrows } = await layOut(diagramOf(chartOf(machine)), new ELK(), ROOM);
      const boxOf = (path) => states.find(({ id }) => id === path).box;
      const has = ({ x, y, width, height }, point) =>
        point.x > x - 2 && point.x < x + width + 2 && point.y > y - 2 && point.y < y + height + 2;
      for (const { frame, box } of states.slice(1))
        expect(
          has(boxOf(frame), box) && has(boxOf(frame), { x: box.x + box.width, y: box.y + box.height }),
        ).toBe(true);
      for (const { source, target, points } of arrows)
        expect([has(boxOf(source), points[0]), has(boxOf(target), points.at(-1))]).toEqual([true, true]);
    }),
    { numRuns: 25 },
  ));
