import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { checkMachine } from '../../src/index.js';
import { readClaims } from '../../src/statechart/check/claims.js';
import { diagramOf } from '../../src/statechart/draw/diagram.js';
import { chartOf } from '../../src/statechart/model/chart.js';
import { inProcess } from '../support/in-process.js';
import { loadMachine } from '../support/machine-files.js';

const withHistory = ({ machine = 'm', id, key = 'on' }) => ({
  id: machine,
  initial: 'off',
  states: {
    off: { on: { GO: `${key.replace('.', '\\.')}.last` } },
    [key]: {
      id,
      initial: 'a',
      on: { STOP: 'off' },
      states: { a: {}, 'b.1': {}, last: { type: 'history', target: 'b\\.1' } },
    },
  },
});

test.each([{ machine: 'my.machine' }, { id: 'my.state' }, { id: 'back\\slash' }, { key: 'v1.0' }])(
  'chart, path, test and check follow a history state to its target, with %j',
  async (names) => {
    const { key = 'on' } = names;
    const tools = await loadMachine({ 'm.json': JSON.stringify(withHistory(names)) }, 'm.json');
    expect([(await tools.chart()).states.at(-1).initial, tools.warnings]).toEqual([`${key}.b.1`, []]);
    const [{ scenario }] = await tools.paths(`${key}.b.1`);
    expect(scenario).toContain(`> GO\nstate ${key}.b.1`);
    expect((await tools.test(scenario)).status).toBe('passed');
    const text = `reachable matches('${key}.b.1')\nnever matches('${key}.a')`;
    expect((await tools.check({ claims: readClaims([{ name: 'm.claims', text }]) })).verdict).toBe('holds');
  },
);

const verdictsOn = async (config, ...claims) => {
  const { findings } = await checkMachine(claims.join('\n'), { machine: createMachine(config) });
  return findings.filter(({ kind }) => kind === 'claim').map(({ verdict }) => verdict);
};

test('a claim matches a state by its whole name', async () => {
  const states = { v1: {}, 'v1.0': {}, 'v2.0': { initial: 'x', states: { x: {} } } };
  expect(await verdictsOn({ initial: 'v1.0', states }, "never matches('v1')")).toEqual(['holds']);
  expect(await verdictsOn({ initial: 'v2.0', states }, "always matches('v2.0')")).toEqual(['holds']);
});

test('where two states would share a path, the dot in a name is escaped', async () => {
  const config = {
    initial: 'a',
    states: { a: { initial: 'b', states: { b: {} }, on: { GO: 'a\\.b' } }, 'a.b': {}, 'c.d': {} },
  };
  const { states, transitions } = chartOf(createMachine(config));
  expect(states.map(({ id }) => id)).toEqual(['a', 'a.b', 'a\\.b', 'c.d']);
  expect(transitions[0].target).toBe('a\\.b');
  expect(
    await verdictsOn(config, "always matches('a.b') !== matches('a\\\\.b')", "reachable matches('a\\\\.b')"),
  ).toEqual(['holds', 'holds']);
  const { hangman } = inProcess({
    'm.json': JSON.stringify(config),
    'go.scenario': 'state a.b\n> GO\nstate a\\.b\nnot state a\n',
  });
  expect((await hangman('test go.scenario --machine m.json')).status).toBe(0);
});

test('a label does not take a dot in a name for a step down, or for a decimal point', () => {
  const v1 = { on: { UP: { target: 'v1\\.0', reenter: true } }, after: { 500: 'b', 'very.long': 'b' } };
  const machine = createMachine({ id: '2.step', initial: 'v1', states: { v1, 'v1.0': {}, b: {} } });
  const labels = diagramOf(chartOf(machine)).arrows.flatMap(({ labels }) => labels);
  expect(labels.map(({ cause }) => cause)).toEqual(['UP', 'after 500ms', 'after very.long']);
});
