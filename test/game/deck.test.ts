import { expect, test } from 'vitest';
import { draw, newDeck } from '../../src/game/deck.js';
import { entriesOf, run } from '../support/session.js';

const five = entriesOf(['ant', 'bee', 'cat', 'dog', 'elk']);
function deal(start, pool, times) {
  let deck = start;
  return Array.from({ length: times }, () => {
    const drawn = draw(deck, pool);
    // Through JSON, so that nothing can hide outside the value.
    deck = JSON.parse(JSON.stringify(drawn.deck));
    return drawn.entry.word;
  });
}

test('each of five words comes first about equally often', () => {
  const firsts = Array.from({ length: 5000 }, (_, seed) => draw(newDeck(String(seed)), five).entry.word);
  for (const { word } of five)
    expect(Math.abs(firsts.filter((first) => first === word).length - 1000)).toBeLessThan(100);
});

test('none is dealt twice until all have been, nor twice running', () => {
  const words = deal(newDeck('x'), five, 500);
  for (let at = 0; at < 500; at += 5) expect(new Set(words.slice(at, at + 5)).size).toBe(5);
  expect(words.filter((word, at) => word === words[at - 1])).toEqual([]);
});

test('a bank of one word deals it again', () => {
  expect(deal(newDeck('x'), five.slice(0, 1), 2)).toEqual(['ant', 'ant']);
});

test('a seed decides the order', () => {
  expect(deal(newDeck('a'), five, 20)).toEqual(deal(newDeck('a'), five, 20));
  expect(deal(newDeck('a'), five, 20)).not.toEqual(deal(newDeck('b'), five, 20));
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
