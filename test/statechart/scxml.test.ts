import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { assign, cancel, createMachine, enqueueActions, raise } from 'xstate';
import { hangmanUnderTest } from '../../src/app/scenario/under-test.js';
import { toScxml } from '../../src/statechart/draw/export/scxml.js';
import { sandbox } from '../support/command.js';
import { awkward, CASES } from './scxml-cases.js';
import { randomMachine } from './scxml-machines.js';

const elementsIn = (node) =>
  node.children.filter(({ type }) => type === 'element').flatMap((one) => [one, ...elementsIn(one)]);

const PART = '[A-Za-zößü字\\d_:-]+';
const EVENT = `${PART}(\\.${PART})*`;
const FORMS = {
  id: /^[A-Za-z字_][A-Za-zößü字\d_.-]*$/,
  delay: /^\d+(\.\d+)?ms$/,
  event: new RegExp(`^(\\*|${EVENT}(\\.\\*)?( ${EVENT})*)$`),
};
const PARENTS = { history: ['state', 'parallel'], final: ['scxml', 'state'], initial: ['state'] };

/** The rules of the W3C's schema that a machine can lead an export to break. */
function brokenRules(machine) {
  const elements = elementsIn(parseXml(toScxml(machine).text));
  const ids = elements.flatMap(({ attributes }) => attributes.id ?? []);
  const references = elements.flatMap(({ attributes: { target, initial, sendid } }) =>
    [target, initial, sendid].flatMap((list) => list?.split(' ') ?? []),
  );
  return [
    ...ids.filter((id, at) => ids.indexOf(id) !== at).map((id) => `twice: ${id}`),
    ...references.filter((id) => !ids.includes(id)).map((id) => `missing: ${id}`),
    ...elements.flatMap(({ name, attributes, parent }) => [
      ...Object.entries(attributes).filter(([key, value]) => FORMS[key]?.test(value) === false),
      ...(PARENTS[name]?.includes(parent.name) === false ? [`${name} in ${parent.name}`] : []),
    ]),
  ];
}

test.each([['Hangman', hangmanUnderTest().machine], ['awkward names', awkward], ...CASES])(
  'the schema’s rules are kept: %s',
  (_, machine) => expect(brokenRules(machine)).toEqual([]),
);

test('the schema’s rules are kept by random machines', () => {
  for (let seed = 1; seed <= 100; seed++) expect(brokenRules(randomMachine(seed).machine), seed).toEqual([]);
});

const withState = (a, more = {}) => ({ id: 'm', initial: 'a', states: { a, b: {} }, ...more });
const inside = (states, more = {}) => ({ initial: 'x', states: { x: {}, y: {}, ...states }, ...more });
const regions = (u, v) => ({ type: 'parallel', states: { u, v } });
const later = (options) => raise({ type: 'T' }, options);

test.each([
  [/only code uses: the context, the output$/, withState({}, { context: { n: 1 }, output: 1 })],
  [/only code uses: the payload of T$/, withState({ entry: raise({ type: 'T', n: 1 }) })],
  [/guards.*: isOn, is off as is_off$/, withState({ on: { T: [{ guard: 'isOn' }, { guard: 'is off' }] } })],
  [/actions.*: beep, assign\(n\)$/, withState({ entry: ['beep', assign({ n: 1 })] })],
  [/actors.*: a\.fetch$/, withState({ invoke: { src: 'fetch' } })],
  [/by a function: enqueueActions$/, withState({ entry: enqueueActions(() => {}) })],
  [/by a function: raise$/, withState({ entry: raise(() => ({ type: 'T' })) })],
  [/by a function: cancel$/, withState({ entry: cancel(() => 't') })],
  [/never sent: T$/, withState({ entry: later({ delay: () => 1 }) })],
  [/never sent: T$/, withState({ entry: later({ delay: 'backoff' }) })],
  [/never sent: T$/, withState({ entry: later({ delay: Infinity }) })],
  [/never sent: after\.a\.backoff$/, withState({ after: { backoff: 'b' } })],
  [/event names.*: "go on" is go_on_2$/, withState({ on: { 'go on': 'b', go_on: 'b' } })],
  [/goes nowhere.*: a: always/, withState({ always: {} })],
  [/changes nothing: a: always/, withState(inside({}, { always: '.y' }))],
  [/several regions.*: a\.u: always/, withState(regions({ always: '#m.b' }, { always: '#m.b' }))],
  [/latest.*: t$/, withState({ entry: [1, 2].map((delay) => later({ delay, id: 't' })), exit: cancel('t') })],
  [/history state.*: a\.x: T/, withState(inside({ x: { on: { T: 'h' } }, h: { type: 'history' } }))],
  [
    /skips the actions.*: a\.u$/,
    withState(regions(inside({}, { initial: { target: 'x', actions: later() } }), inside({})), {
      on: { GO: '.a.v.y' },
    }),
  ],
  [
    /order of events.*: a\.u\.x and a\.v$/,
    withState(regions(inside({ x: { entry: later() } }), { entry: later() })),
  ],
])('what is left out is said, in a note and in a comment: %s', (sentence, config) => {
  const { text, notes } = toScxml(createMachine(config, { delays: { backoff: () => 1 } }));
  expect(notes).toEqual([expect.stringMatching(sentence)]);
  expect(text).toContain(`<!-- ${notes[0]} -->`);
});

test('a machine with no code loses nothing, and keeps its <final>', () => {
  const a = inside({ x: { after: { 1000: 'y' } }, y: { type: 'final' } }, { onDone: 'b' });
  const { text, notes } = toScxml(createMachine(withState(a)));
  expect(notes).toEqual([]);
  expect(text).toContain('<final id="a.y"/>');
  expect(text).not.toContain('<!-- Left out');
});

test('two guards that read alike are two variables', () => {
  const above = (limit) => ({ guard: ({ context }) => context.n > limit });
  const { text } = toScxml(createMachine(withState({ on: { T: [above(1), above(2)] } })));
  expect(text.match(/(?<=cond=")[^"]*/g)).toEqual(['context_n_limit', 'context_n_limit_2']);
});

test('the command writes the notes to standard error, with a long list cut short, and succeeds', () => {
  const entry = [...'abcdefghij'];
  const box = sandbox({ 'm.json': JSON.stringify(withState({ entry })) });
  expect(box.hangman('chart --machine m.json --format scxml')).toMatchObject({
    status: 0,
    stderr:
      'Left out of the SCXML: the code of actions, so each is a log: a, b, c, d, e, f, g, h, and 2 more\n',
    stdout: expect.stringMatching(
      /^<\?xml.*\n<!-- Written .*\n<!-- Left out .*: a, b, c, d, e, f, g, h, i, j -->\n<scxml /,
    ),
  });
});
