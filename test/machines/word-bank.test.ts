import { beforeAll, describe, expect, test, vi } from 'vitest';
import { answer, BANK, entry, failing, forgetTaken, notTakenIn, send, startGame } from './game.js';

beforeAll(forgetTaken);

const CHOOSING = { wordBank: 'choosing' };

/** Opens the word bank's menu, and sends the events there. */
const edit = (ports, ...events) => send(startGame({}, ports), 'EDIT_WORDS', ...events);

const READ_ONLY = { load: () => ({ ...BANK, readOnly: 'It is a table.' }) };

test('BACK returns to the main menu', async () => {
  expect((await edit({}, 'BACK')).value).toEqual({ menu: 'choosing' });
});

describe('listing', () => {
  const turn = (by) => ({ type: 'LIST', turn: by });

  test('asks the port for one page at a time, round and round', async () => {
    const list = vi.fn(() => [entry('cat')]);
    const { context } = await edit({ list, load: () => ({ ...BANK, size: 25 }) }, turn(0), turn(-1), turn(1));
    expect(list.mock.calls.map(([{ from }]) => from)).toEqual([0, 20, 0]);
    expect(context.editor.page).toEqual({ index: 0, entries: [entry('cat')] });
  });

  test('says why it failed', async () => {
    const { context } = await edit({ list: failing }, turn(0));
    expect([context.notice.code, context.editor.page]).toEqual(['list-failed', null]);
  });
});

describe.each([
  ['ADD', 'adding', 'added'],
  ['REMOVE', 'removing', 'removed'],
])('%s', (type, state, outcome) => {
  test('saves what is typed, after any blank lines', async () => {
    expect((await edit({}, type, answer(''))).value).toEqual({ wordBank: state });
    const { value, context } = await edit({}, type, answer('yak'));
    expect([value, context.notice]).toMatchObject([CHOOSING, { code: outcome, word: 'yak' }]);
  });

  test.each([
    ['what is no entry', {}, [answer('123')], 'bad-entry'],
    ['going back', {}, ['BACK'], undefined],
    ['a read-only bank', READ_ONLY, [], 'read-only'],
  ])('saves nothing for %s', async (_, ports, events, notice) => {
    const save = vi.fn();
    const { value, context } = await edit({ ...ports, save }, type, ...events);
    expect([value, context.notice?.code, save.mock.calls]).toEqual([CHOOSING, notice, []]);
  });
});

describe('saving', () => {
  test('keeps an edit that failed, and RETRY saves it', async () => {
    const save = vi.fn(() => ({ outcome: 'added', similar: [] })).mockImplementationOnce(failing);
    const game = startGame({}, { save });
    expect((await send(game, 'EDIT_WORDS')).can({ type: 'RETRY' })).toBe(false);
    expect((await send(game, 'ADD', answer('yak'))).context.notice.code).toBe('save-failed');
    const { context } = await send(game, 'RETRY');
    expect([context.notice.code, context.editor.edit]).toEqual(['added', null]);
  });

  test('is followed by a new look at the bank, which may fail', async () => {
    const load = vi.fn(failing).mockImplementationOnce(() => BANK);
    const { value, context } = await edit({ load }, 'ADD', answer('yak'));
    expect([value, context.bank.problem]).toEqual([CHOOSING, 'It failed.']);
  });

  test('UNDO adds a removed word again, once', async () => {
    const snapshot = await edit({}, 'REMOVE', answer('cat'), 'UNDO');
    expect(snapshot.context.notice).toMatchObject({ code: 'added', word: 'cat' });
    expect(snapshot.can({ type: 'UNDO' })).toBe(false);
  });

  test.each([
    ['removes nothing', [{ type: 'REMOVE', isPasted: true }], 'pasted-choice'],
    ['retries no removal', ['REMOVE', answer('cat'), { type: 'RETRY', isPasted: true }], 'pasted-choice'],
    ['may retry an addition', ['ADD', answer('yak'), { type: 'RETRY', isPasted: true }], 'save-failed'],
  ])('a pasted choice %s', async (_, events, notice) => {
    const { value, context } = await edit({ save: failing }, ...events);
    expect([value, context.notice.code]).toEqual([CHOOSING, notice]);
  });
});

describe('searching', () => {
  test('waits through a blank line, and can go back', async () => {
    expect((await edit({}, 'SEARCH', answer(''))).value).toEqual({ wordBank: 'searching' });
    expect((await edit({}, 'SEARCH', 'BACK')).value).toEqual(CHOOSING);
  });

  test.each([
    ['one entry opens for editing', {}, 'changing', undefined],
    ['one entry of a read-only bank is only shown', READ_ONLY, 'choosing', undefined],
    ['several are shown', { find: () => [entry('cat'), entry('cow')] }, 'choosing', undefined],
    ['none is noted', { find: () => [] }, 'choosing', 'absent'],
    ['a failure is noted', { find: failing }, 'choosing', 'list-failed'],
  ])('%s', async (_, ports, state, notice) => {
    const { value, context } = await edit(ports, 'SEARCH', answer('c'));
    expect([value, context.notice?.code]).toEqual([{ wordBank: state }, notice]);
  });

  test.each([
    [answer('cat (purrs)'), 'choosing', 'edited'],
    [answer('cat'), 'choosing', undefined],
    [answer('42'), 'changing', 'bad-entry'],
    ['BACK', 'choosing', undefined],
  ])('with "cat" open, %j leads to %s, with the notice %s', async (event, state, notice) => {
    const { value, context } = await edit({}, 'SEARCH', answer('c'), event);
    expect([value, context.notice?.code]).toEqual([{ wordBank: state }, notice]);
  });
});

describe('switching to another list', () => {
  test('waits through a blank line, and can go back', async () => {
    expect((await edit({}, 'SWITCH', answer(''))).value).toEqual({ wordBank: { switching: 'naming' } });
    expect((await edit({}, 'SWITCH', 'BACK')).value).toEqual(CHOOSING);
  });

  test('drops all that belonged to the old bank', async () => {
    const save = vi.fn(failing).mockImplementationOnce(() => ({ outcome: 'removed', similar: [] }));
    const game = startGame({ settings: { category: 'Pets', dictionary: true } }, { save });
    await send(game, 'EDIT_WORDS', 'REMOVE', answer('cat'), 'ADD', answer('yak'));
    const { context } = await send(game, 'SWITCH', answer('other.txt'));
    expect(context).toMatchObject({
      settings: { category: null, dictionary: false },
      editor: { edit: null, undo: null },
    });
  });

  test('says why a list did not open', async () => {
    const { value, context } = await edit({ open: failing }, 'SWITCH', answer('other.txt'));
    expect([value, context.notice.code]).toEqual([CHOOSING, 'open-failed']);
  });

  test('asks how to read a list that is unclear', async () => {
    const way = { column: '2' };
    const open = vi.fn(() => null).mockImplementationOnce(() => ({ lines: [], ways: [{ way, sample: '' }] }));
    const game = startGame({}, { open });
    const asking = await send(game, 'EDIT_WORDS', 'SWITCH', answer('pairs.csv'));
    expect(asking.value).toEqual({ wordBank: { switching: 'clarifying' } });
    expect((await send(game, { type: 'READ_AS', way })).value).toEqual(CHOOSING);
    expect(open.mock.lastCall).toMatchObject([{ path: 'pairs.csv', way }]);
  });
});

test('the tests above take every transition of the word bank', () =>
  expect(notTakenIn('wordBank')).toEqual([]));
