import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { assign, createMachine } from 'xstate';
import { displayOf } from '../../src/app/options.js';
import { hangmanUnderTest } from '../../src/app/scenario/under-test.js';
import { checkMachine, runScenario } from '../../src/index.js';
import { hangmanMachine } from '../../src/machines/hangman.js';
import { statesBelow, transitionsOf } from '../../src/statechart/model/structure.js';
import { Search } from '../../src/statechart/search/search.js';
import { renderText } from '../../src/view/render.js';
import { screenOf } from '../../src/view/screen.js';
import { chartOf } from '../support/oracle.js';

const search = new Search(hangmanUnderTest().stateSpace({}), { limit: 50_000 });
const snapshots = [];
const entered = new Set();
for (let step = await search.next(); step; step = await search.next()) {
  if (step.from) snapshots.push(step.from.searchNode.snapshot);
  for (const part of step.edges.flatMap(({ reached }) => reached)) entered.add(part);
}

test('the list of transitions, which the examples must all take, is that of the chart as written', () => {
  const all = transitionsOf(hangmanMachine).map(({ id }) => id);
  expect(all).toEqual(expect.arrayContaining(['playing/always/1', 'dealing/deal.error/0', '*/QUIT/0']));
  expect(all).toHaveLength(chartOf(hangmanMachine.config).transitions.length);
});

test('every state and transition has a description', () => {
  const parts = [...statesBelow(hangmanMachine.root), ...transitionsOf(hangmanMachine)];
  expect(parts.filter(({ description }) => !description).map(({ id }) => id)).toEqual([]);
});

test('the search sees every run of the tours, and they enter every state', () => {
  expect(search.uncertainties).toEqual([]);
  expect(chartOf(hangmanMachine.config).states.filter((path) => !entered.has(path))).toEqual([]);
});

test('every waiting state has a screen, and takes what it asks for', () => {
  const waiting = snapshots.filter(({ status }) => status === 'active');
  expect(waiting.length).toBeGreaterThan(1000);
  for (const snapshot of waiting) {
    const screen = screenOf(snapshot, displayOf({}));
    expect(screen.question.message).toMatch(/\w/);
    expect(renderText(screen)).toContain(screen.question.message);
    // The state's own list, since the menu on show has already lost what no transition takes.
    const { choices, event } = Object.values(snapshot.getMeta()).at(-1).prompt(snapshot.context);
    const { undo, edit } = snapshot.context.editor;
    const { playerStatus } = snapshot.context.record;
    const needs = { undo, retry: edit, resume: playerStatus?.waiting, review: playerStatus?.due };
    const wanted = choices?.filter(({ id }) => !(id in needs) || needs[id]).map((choice) => choice.event);
    const refused = (wanted ?? [{ type: event, text: 'y' }]).filter((one) => !snapshot.can(one));
    expect(refused, 'offered, but no transition takes it').toEqual([]);
  }
});

const CLAIMS = fs.readFileSync('examples/hangman.claims', 'utf8');
const { config, implementations } = hangmanMachine;
const forced = (guard, verdict) => hangmanMachine.provide({ guards: { [guard]: () => verdict } });
const withState = (name, change) =>
  createMachine(
    { ...config, states: { ...config.states, [name]: { ...config.states[name], ...change } } },
    implementations,
  );
const dropsEdit = assign({
  editor: ({ context }) => ({ ...context.editor, edit: null }),
  notice: { code: 'save-failed', reason: 'No.' },
});

test.each([
  ['lives run out unnoticed', forced('isOutOfLives', false), 'misses > '],
  ['a repeat counts', forced('isRepeated', false), 'isRepeat'],
  [
    'bad input counts',
    hangmanMachine.provide({ actions: { noteInvalid: implementations.actions.loseTime } }),
    'hasNoLetter',
  ],
  ['any round is won', forced('isSolved', true), 'isWordShown'],
  ['a win is scored twice', withState('won', { entry: ['scoreWin', 'scoreWin'] }), 'before.roundsEnded + 1'],
  [
    'a failed save drops the edit',
    hangmanMachine.provide({ actions: { noteSaveFailed: dropsEdit } }),
    '!hasEdit',
  ],
  [
    'there is no way back',
    withState('playAgain', { on: { ANSWER: config.states.playAgain.on.ANSWER } }),
    "'BACK'",
  ],
  ['running out of time is free', hangmanMachine.provide({ actions: { loseTime: () => {} } }), 'round.timer'],
  [
    'the menu shows a result',
    withState('menu', {
      entry: assign({ result: snapshots.find(({ context }) => context.result).context.result }),
    }),
    'first ',
  ],
])("Hangman's claims can fail: when %s", async (_, machine, words) => {
  const { findings } = await checkMachine(CLAIMS, { machine, limit: 2000 });
  const { verdict, scenario } = findings.find(({ claim }) => claim?.includes(words));
  expect(verdict).toBe('fails');
  expect((await runScenario(scenario, { machine })).status).toBe('passed');
});

test('a busy state that is never left breaks the claim about them', async () => {
  const { invoke } = config.states.reviewing;
  const machine = withState('reviewing', {
    invoke: {
      ...invoke,
      onError: { target: 'reviewing', reenter: true },
      onDone: { target: 'reviewing', reenter: true },
    },
  });
  const { findings } = await checkMachine(CLAIMS, { machine, limit: 2000 });
  expect(findings.find(({ claim }) => claim?.includes('busy'))).toMatchObject({ verdict: 'fails' });
});

test('a deadline allows for a guess at the last moment, which restarts the timer', async () => {
  const claim = `let isFresh = matches('playing') && context.round.moves.length === 0 && !context.round.startsAtFirstGuess
    whenever isFresh && context.round.timer within 1s context.notice?.code === 'timeout' || !matches('playing')`;
  const { findings } = await checkMachine(claim, { limit: 2000 });
  expect(findings[0].scenario).toContain('hold 1s');
  expect((await runScenario(findings[0].scenario)).status).toBe('passed');
});
