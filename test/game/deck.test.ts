import { expect, test } from 'vitest';
import { Deck } from '../../src/game/deck.js';
import { entriesOf, run } from '../support/session.js';

const five = entriesOf(['ant', 'bee', 'cat', 'dog', 'elk']);
const deal = (deck, pool, times) => Array.from({ length: times }, () => deck.draw(pool).word);

test('each of five words comes first about equally often', () => {
  const firsts = Array.from({ length: 5000 }, (_, seed) => new Deck(String(seed)).draw(five).word);
  for (const { word } of five)
    expect(Math.abs(firsts.filter((first) => first === word).length - 1000)).toBeLessThan(100);
});

test('none is dealt twice until all have been, nor twice running', () => {
  const words = deal(new Deck('x'), five, 500);
  for (let at = 0; at < 500; at += 5) expect(new Set(words.slice(at, at + 5)).size).toBe(5);
  expect(words.filter((word, at) => word === words[at - 1])).toEqual([]);
});

test('a bank of one word deals it again', () => {
  expect(deal(new Deck('x'), five.slice(0, 1), 2)).toEqual(['ant', 'ant']);
});

test('a seed decides the order', () => {
  expect(deal(new Deck('a'), five, 20)).toEqual(deal(new Deck('a'), five, 20));
  expect(deal(new Deck('a'), five, 20)).not.toEqual(deal(new Deck('b'), five, 20));
});

test('an edit counts from the next deal', async () => {
  const inputs = ['!', '/back', 'words', 'add', 'yak', 'remove', 'ant', 'back', 'play', '!'];
  expect((await run({ bank: ['ant'] }, ...inputs)).result.word).toBe('yak');
});

test('--length counts letters, and --word ignores the filters', async () => {
  const setup = { bank: ['yo-yo', 'otter', 'cat'], length: { min: 4, max: 4 }, word: 'ox' };
  const { steps } = await run(setup, '!', 'y', '!', 'y', '!');
  expect(steps.flatMap(({ result }) => result?.word ?? [])).toEqual(['ox', 'yo-yo', 'yo-yo']);
});
