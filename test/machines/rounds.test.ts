import { beforeAll, describe, expect, test, vi } from 'vitest';
import { livesLeft, makeMove, maskOf, newRound } from '../../src/game/round.js';
import {
  answer,
  dealing,
  entry,
  failing,
  forgetTaken,
  guess,
  notTakenIn,
  rules,
  send,
  startGame,
} from './game.js';

beforeAll(forgetTaken);

const GUESSING = { playing: 'guessing' };
const MENU = { menu: 'choosing' };

/** A round of "cat", as `hangman play` starts it. */
const play = (settings = {}, ports = {}) => startGame({ start: 'play', settings }, ports);

describe('dealing', () => {
  test('begins a round with the word that the port gives', async () => {
    const { value, context } = await send(play());
    expect([value, maskOf(context.round), livesLeft(context.round)]).toEqual([GUESSING, '_ _ _', 6]);
  });

  test('goes on with a round that was left', async () => {
    const round = makeMove(newRound(entry('ox'), 'en', 3), 'letter', 'o');
    const { value, context } = await send(startGame({ start: 'resume' }, { deal: () => ({ round }) }));
    expect([value, maskOf(context.round)]).toEqual([GUESSING, 'o _']);
  });

  test('shows the result of a daily word that has been played, and does not score it again', async () => {
    const round = makeMove(newRound(entry('a'), 'en', 6), 'letter', 'a');
    const { value, context } = await send(startGame({ start: 'daily' }, { deal: () => ({ round }) }));
    expect([value, context.result.outcome, context.score.won]).toEqual(['playAgain', 'won', 0]);
  });

  test('with no word, a command fails', async () => {
    const { value, output } = await send(play({}, { deal: failing }));
    expect([value, output]).toEqual(['done', { failure: 'It failed.' }]);
  });

  test('with no word, the menu says why', async () => {
    const { value, context } = await send(startGame({}, { deal: failing }), 'PLAY');
    expect([value, context.notice.code]).toEqual([MENU, 'deal-failed']);
  });

  test('the command `practice` ends with its last word', async () => {
    const game = startGame({ start: 'practice' }, { deal: dealing('a', { total: 1 }) });
    expect((await send(game, guess('a'))).value).toBe('done');
  });

  test('a practice from the menu ends in its summary', async () => {
    const game = startGame({}, { deal: dealing('a', { total: 1 }) });
    const { value } = await send(game, { type: 'PRACTISE', isReview: false }, guess('a'));
    expect(value).toEqual({ menu: 'summing' });
  });
});

describe('a guess', () => {
  test('a repeated miss costs one life in all', async () => {
    const { context } = await send(play(), guess('z'), guess('z'));
    expect([context.notice.code, livesLeft(context.round)]).toEqual(['repeated', 5]);
  });

  test.each([
    ['a hit shows its letter', ['a'], 'hit', '_ a _', 6],
    ['a miss costs a life', ['z'], 'miss', '_ _ _', 5],
    ['a digit is refused', ['5'], 'not-a-letter', '_ _ _', 6],
    ['a blank line changes nothing', ['z', ' '], 'miss', '_ _ _', 5],
  ])('%s', async (_, texts, notice, mask, lives) => {
    const { value, context } = await send(play(), ...texts.map(guess));
    expect(value).toEqual(GUESSING);
    expect([context.notice.code, maskOf(context.round), livesLeft(context.round)]).toEqual([
      notice,
      mask,
      lives,
    ]);
  });

  test('a wrong word is free under the strict rules', async () => {
    const { context } = await send(play({ rules: rules.strict }), guess('dog'));
    expect([context.notice.code, livesLeft(context.round)]).toEqual(['not-the-solution', 7]);
  });
});

describe('a hint', () => {
  test('is the clue, then advice, and then there is none', async () => {
    const game = play({}, { deal: dealing('cat', { entry: entry('cat', 'purrs') }) });
    expect((await send(game, 'HINT')).context.notice).toEqual({ code: 'clue', clue: 'purrs' });
    expect((await send(game, 'HINT')).context.notice).toMatchObject({
      code: 'advice',
      advice: { letter: 'a' },
    });
    expect((await send(game, 'HINT')).context.notice).toEqual({ code: 'no-hint' });
  });

  test('in a practice names a letter of the word, once', async () => {
    const game = startGame({ start: 'practice' }, { deal: dealing('cat') });
    expect((await send(game, 'HINT')).context.notice).toMatchObject({
      advice: { letter: 'c' },
      isSure: true,
    });
    expect((await send(game, 'HINT')).context.notice).toEqual({ code: 'no-hint' });
  });

  test('is not used up when the solver fails', async () => {
    const { context } = await send(play({}, { advise: failing }), 'HINT');
    expect([context.notice.code, context.round.isAdviceGiven]).toEqual(['advice-failed', false]);
  });
});

describe('the end of a round', () => {
  test.each([
    ['the last letter', {}, [...'cat'].map(guess), 'won'],
    ['the last life', { lives: 1 }, [guess('z')], 'lost'],
    ['giving up', {}, ['GIVE_UP'], 'lost'],
  ])('%s ends it, is scored, and is told to a listener', async (_, settings, events, outcome) => {
    const game = play(settings);
    const listener = vi.fn();
    game.on('roundEnded', listener);
    const { value, context } = await send(game, ...events);
    expect([value, context.score]).toEqual(['playAgain', { won: 0, lost: 0, [outcome]: 1 }]);
    expect(listener.mock.calls).toEqual([[{ type: 'roundEnded', outcome, word: 'cat' }]]);
  });

  test.each([
    ['won', [...'cat'].map(guess)],
    ['lost', ['GIVE_UP']],
  ])('once it is %s, the arcade rules deal again at once', async (outcome, events) => {
    const { value, context } = await send(play({ rules: rules.arcade }), ...events);
    expect([value, maskOf(context.round), context.result.outcome]).toEqual([GUESSING, '_ _ _', outcome]);
  });

  test('a round that is left is not scored', async () => {
    const { value, context } = await send(play(), guess('z'), 'BACK');
    expect([value, context.round, context.score]).toEqual([MENU, null, { won: 0, lost: 0 }]);
  });

  test.each([
    [answer('JA'), GUESSING],
    [answer('no'), 'done'],
    [answer('maybe'), 'playAgain'],
    ['BACK', MENU],
  ])('at "Play again?", %j leads to %j', async (event, state) => {
    expect((await send(play(), 'GIVE_UP', event)).value).toEqual(state);
  });

  test.each([
    [{}, 'review'],
    [{ review: failing }, 'review-failed'],
  ])('a review returns to "Play again?" (%#)', async (ports, notice) => {
    const { value, context } = await send(play({}, ports), 'GIVE_UP', 'REVIEW');
    expect([value, context.notice.code]).toEqual(['playAgain', notice]);
  });
});

describe('the timer', () => {
  /** Sends the events, lets the time pass, and gives the lives left. */
  async function livesAfter(game, events, ms) {
    await send(game, ...events);
    game.clock.increment(ms);
    return livesLeft(game.getSnapshot().context.round);
  }

  test('costs a life each time that it runs out', async () => {
    const game = play({ timer: 5 });
    expect(await livesAfter(game, [], 4999)).toBe(6);
    expect(await livesAfter(game, [], 1)).toBe(5);
    expect(await livesAfter(game, [], 5000)).toBe(4);
    expect(game.getSnapshot().context.notice).toEqual({ code: 'timeout' });
  });

  test('starts afresh after a guess that counts, but not after a repeat, a slip or a hint', async () => {
    const game = play({ timer: 5 });
    await livesAfter(game, [], 4000);
    expect(await livesAfter(game, [guess('a')], 4000)).toBe(6);
    expect(await livesAfter(game, [guess('a'), guess('5'), 'HINT'], 1000)).toBe(5);
  });

  test('stops when the round is left', async () => {
    const game = play({ timer: 5, lives: 1 });
    await send(game, 'BACK');
    game.clock.increment(5000);
    expect(game.getSnapshot()).toMatchObject({ value: MENU, context: { score: { lost: 0 } } });
  });

  test('ends an arcade game that nobody plays', async () => {
    const game = play({ timer: 5, lives: 1, rules: rules.arcade });
    expect(await livesAfter(game, [], 5000)).toBe(0);
    expect(game.getSnapshot().value).toBe('playAgain');
  });

  test('is never set in an untimed round', async () => {
    const game = play();
    const setTimeout = vi.spyOn(game.clock, 'setTimeout');
    expect(await livesAfter(game, [guess('a')], 3_600_000)).toBe(6);
    expect(setTimeout).not.toHaveBeenCalled();
  });
});

describe('the evil keeper', () => {
  const evil = (settings = {}, ports = {}) =>
    play(
      { evil: true, ...settings },
      { deal: dealing('cat', { keeper: { wordsLeft: 2, lives: 6 } }), ...ports },
    );

  test('swaps the word before the guess applies', async () => {
    const { context } = await send(evil(), guess('c'));
    expect([context.round.entry.word, livesLeft(context.round)]).toEqual(['dog', 5]);
  });

  test('dodges a solution, which is free under the strict rules', async () => {
    const { context } = await send(evil({ rules: rules.strict }), guess('cat'));
    expect([context.notice.code, context.round.keeper.ruledOut]).toEqual(['not-the-solution', ['cat']]);
    expect(livesLeft(context.round)).toBe(7);
  });

  test('does not count a guess that it fails to answer', async () => {
    const { context } = await send(evil({}, { dodge: failing }), guess('c'));
    expect([context.notice.code, context.round.moves]).toEqual(['dodge-failed', []]);
  });

  test('may be too slow for the timer, and the guess still counts', async () => {
    const game = evil({ timer: 5 });
    await send(game);
    game.send(guess('o'));
    game.clock.increment(5000);
    expect(game.getSnapshot().value).toEqual({ playing: 'dodging' });
    const { context } = await send(game);
    expect([maskOf(context.round), livesLeft(context.round)]).toEqual(['_ o _', 5]);
  });
});

describe('a game for two', () => {
  const friend = (...events) => send(startGame(), 'FRIEND', ...events);

  test('takes a word and a clue, and then asks for the next word', async () => {
    const given = [answer(''), answer('yak'), answer('shaggy')];
    expect((await friend(...given)).context.round.entry).toEqual(entry('yak', 'shaggy'));
    expect((await friend(...given, 'GIVE_UP', answer('yes'))).value).toEqual({ friend: 'word' });
  });

  test('refuses what is no word', async () => {
    const { value, context } = await friend(answer('42'));
    expect([value, context.notice.code]).toEqual([{ friend: 'word' }, 'bad-entry']);
  });

  test('leaves the dealing to the bank again once the menu has been seen', async () => {
    expect((await friend(answer('yak'), 'BACK', 'PLAY')).context.round.entry.word).toBe('cat');
  });
});

test('the tests above take every transition of a round', () => expect(notTakenIn('rounds')).toEqual([]));
