import { beforeAll, expect, test } from 'vitest';
import { reversePosition } from '../../src/game/reverse.js';
import { spaced } from '../../src/game/round.js';
import { answer, failing, forgetTaken, notTakenIn, send, startGame } from './game.js';

beforeAll(forgetTaken);

/** The program tries o, x and z, and then has no letter left. */
const advise = ({ used }) => ({ letter: 'oxz'[used.length] ?? null, candidates: 1, odds: 1 });

const reverse = (answers, { lives = 2, ...ports } = {}) =>
  send(startGame({ start: 'reverse', settings: { lives } }, { advise, ...ports }), ...answers.map(answer));

test.each([
  ['a length begins the round', ['', '2'], 'asking', '_ _', 2],
  ['a place fills in the letter', ['2', '', '1'], 'asking', 'o _', 2],
  ['no costs the program a life', ['2', 'no'], 'asking', '_ _', 1],
  ['undo takes a reply back', ['2', 'no', 'undo'], 'asking', '_ _', 2],
  ['the last letter ends the round', ['2', '1', '2'], 'over', 'o x', 2],
  ['so does the last life', ['2', 'no', 'no'], 'over', '_ _', 0],
  ['which can still be taken back', ['2', 'no', 'no', 'undo'], 'asking', '_ _', 1],
])('%s', async (_, answers, state, mask, lives) => {
  const { value, context } = await reverse(answers);
  const { slots, livesLeft } = reversePosition(context.reverse);
  expect([value, spaced(slots), livesLeft]).toEqual([{ reverse: state }, mask, lives]);
});

test.each([
  [['0'], 'choosing', 'not-a-length'],
  [['2', '3'], 'asking', 'no-such-place'],
  [['2', '1', '1'], 'asking', 'place-taken'],
  [['2', 'undo'], 'asking', 'nothing-to-undo'],
])('the last of %j is refused in %s, as %s', async (answers, state, code) => {
  const { value, context } = await reverse(answers);
  expect([value, context.notice]).toMatchObject([
    { reverse: state },
    { code: 'bad-reply', reason: { code } },
  ]);
});

test('the program gives up when it has no letter left', async () => {
  expect((await reverse(['2', 'no', 'no', 'no'], { lives: 9 })).value).toEqual({ reverse: 'over' });
});

test('it says when the solver fails, and needs no bank', async () => {
  const { value, context } = await reverse(['2'], { advise: failing, load: failing });
  expect([value, context.notice.code]).toEqual([{ reverse: 'choosing' }, 'advice-failed']);
});

test.each([
  ['yes', { reverse: 'choosing' }],
  ['no', 'done'],
])('after a round, which is not scored, %s leads to %j', async (text, state) => {
  const { value, context } = await reverse(['1', '1', text]);
  expect([value, context.score]).toEqual([state, { won: 0, lost: 0 }]);
});

test('BACK returns to the main menu', async () => {
  expect((await send(startGame({ start: 'reverse' }), 'BACK')).value).toEqual({ menu: 'choosing' });
});

test('the tests above take every transition of reverse', () => expect(notTakenIn('reverse')).toEqual([]));
