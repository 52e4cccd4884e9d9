import { beforeAll, describe, expect, test, vi } from 'vitest';
import { LOST_WORDS_PER_PAGE } from '../../src/game/practice.js';
import { answer, dealing, failing, forgetTaken, notTakenIn, rules, send, startGame } from './game.js';

beforeAll(forgetTaken);

const MENU = { menu: 'choosing' };
const GUESSING = { playing: 'guessing' };
const PRACTISE = { type: 'PRACTISE', isReview: false };
const REVIEW_WORDS = { type: 'PRACTISE', isReview: true };
const pick = (settings) => ({ type: 'PICK', settings });

test.each([
  ['menu', MENU],
  ['play', GUESSING],
  ['reverse', { reverse: 'choosing' }],
])('the start %s leads to %j', async (start, state) => {
  expect((await send(startGame({ start }))).value).toEqual(state);
});

describe('the main menu', () => {
  test.each([
    ['PLAY', GUESSING],
    ['DAILY', GUESSING],
    [PRACTISE, GUESSING],
    ['FRIEND', { friend: 'word' }],
    ['REVERSE', { reverse: 'choosing' }],
    ['CHOOSE_RULES', { rules: 'choosing' }],
    ['EDIT_WORDS', { wordBank: 'choosing' }],
    ['SHOW_STATS', { stats: 'showing' }],
    ['CHOOSE_SETTINGS', { settings: 'choosing' }],
    ['QUIT', 'done'],
  ])('%j leads to %j', async (event, state) => {
    expect((await send(startGame(), event)).value).toEqual(state);
  });

  test.each([
    ['RESUME', { waiting: 'c _ _' }, { way: 'resume' }],
    [REVIEW_WORDS, { due: 2 }, { practice: { isReview: true } }],
  ])('takes %j only when the record has %j', async (event, status, request) => {
    expect((await send(startGame())).can(typeof event === 'string' ? { type: event } : event)).toBe(false);
    const deal = vi.fn(dealing('cat'));
    await send(startGame({}, { recall: () => status, deal }), event);
    expect(deal.mock.calls).toMatchObject([[request]]);
  });

  test('opens without a record or a bank', async () => {
    const { value, context } = await send(startGame({}, { recall: failing, load: failing }));
    expect([value, context.bank]).toEqual([MENU, { summary: null, problem: 'It failed.' }]);
  });
});

test.each([
  ['UNKNOWN_CHOICE', 'unknown-choice'],
  ['LINE_TOO_LONG', 'line-too-long'],
  ['REVIEW', 'no-review'],
  ['SAY', 'position'],
  [{ type: 'HELP', prompt: 'menu' }, 'help'],
])('%j gives the notice %s, and stays where it is', async (event, notice) => {
  const { value, context } = await send(startGame(), event);
  expect([value, context.notice.code]).toEqual([MENU, notice]);
});

describe("a practice's summary", () => {
  /** Loses so many different words, and then leaves the practice. */
  function afterLosing(count, ...events) {
    const words = [...'abcdefghijklmnopqrstuvwxyz'];
    const deal = () => dealing(words.shift(), { total: 26 })();
    const game = startGame({ settings: { rules: rules.arcade } }, { deal });
    return send(game, PRACTISE, ...Array(count).fill('GIVE_UP'), 'BACK', ...events);
  }

  test('is shown only if a word was played', async () => {
    expect([(await afterLosing(0)).value, (await afterLosing(1)).value]).toEqual([MENU, { menu: 'summing' }]);
  });

  test.each([answer(''), 'BACK'])('is left by %j', async (event) => {
    expect((await afterLosing(1, event)).value).toEqual(MENU);
  });

  test('has a second page when it is long', async () => {
    const { value, context } = await afterLosing(LOST_WORDS_PER_PAGE + 1, answer(''));
    expect([value, context.dealing.plan.practice.slips.length]).toEqual([{ menu: 'summing' }, 1]);
  });
});

describe('the stats', () => {
  test.each([answer(''), 'BACK'])('are shown until %j', async (event) => {
    const game = startGame();
    expect((await send(game, 'SHOW_STATS')).context.record.stats).toEqual({ played: 3 });
    expect(await send(game, event)).toMatchObject({ value: MENU, context: { record: { stats: null } } });
  });

  test('are empty when the record cannot be read', async () => {
    const { value, context } = await send(startGame({}, { tally: failing }), 'SHOW_STATS');
    expect([value, context.record.stats]).toEqual([{ stats: 'showing' }, null]);
  });
});

describe('the rules and the settings', () => {
  test.each([
    ['CHOOSE_RULES', 'CHOOSE_CATEGORY', 'rules', 'category'],
    ['CHOOSE_RULES', 'CHOOSE_DIFFICULTY', 'rules', 'difficulty'],
    ['CHOOSE_SETTINGS', 'CHOOSE_TIMER', 'settings', 'timer'],
    ['CHOOSE_SETTINGS', 'CHOOSE_LANGUAGE', 'settings', 'language'],
    ['CHOOSE_SETTINGS', 'CHOOSE_PICTURE', 'settings', 'picture'],
    ['CHOOSE_SETTINGS', 'CHOOSE_PLAYER', 'settings', 'player'],
  ])(
    '%s, %s opens a submenu, from which BACK goes up a level at a time',
    async (first, second, menu, submenu) => {
      const game = startGame();
      expect((await send(game, first, second)).value).toEqual({ [menu]: submenu });
      expect((await send(game, 'BACK')).value).toEqual({ [menu]: 'choosing' });
      expect((await send(game, 'BACK')).value).toEqual(MENU);
    },
  );

  test('a rule set holds for the next round, unless the lives were given outright', async () => {
    const livesUnder = async (settings) =>
      (await send(startGame({ settings }), 'CHOOSE_RULES', pick({ rules: rules.casual }), 'PLAY')).context
        .round.lives;
    expect([await livesUnder({}), await livesUnder({ lives: 3 })]).toEqual([8, 3]);
  });

  test('a choice holds even when it cannot be remembered', async () => {
    const { value, context } = await send(
      startGame({}, { remember: failing }),
      'CHOOSE_SETTINGS',
      pick({ timer: 10 }),
    );
    expect([value, context.settings.timer]).toEqual([MENU, 10]);
  });

  test('another player brings their own settings, once they have a name that will do', async () => {
    const game = startGame({}, { remember: () => ({ settings: { timer: 20 } }) });
    const refused = await send(game, 'CHOOSE_SETTINGS', 'CHOOSE_PLAYER', answer('x'.repeat(31)));
    expect(refused.context.notice).toEqual({ code: 'bad-name' });
    expect((await send(game, answer(' Ann '))).context.settings).toMatchObject({ player: 'Ann', timer: 20 });
  });

  test.each([
    [true, null],
    [false, 'Pets'],
  ])('after a language for which isNewBank is %s, the category is %s', async (isNewBank, category) => {
    const game = startGame(
      { settings: { category: 'Pets' } },
      { remember: () => ({ settings: {}, isNewBank }) },
    );
    const { context } = await send(game, 'CHOOSE_SETTINGS', pick({ ui: 'de' }));
    expect(context.settings).toMatchObject({ ui: 'de', category });
  });
});

test('the tests above take every transition that no other file covers', () =>
  expect(notTakenIn('menus')).toEqual([]));
