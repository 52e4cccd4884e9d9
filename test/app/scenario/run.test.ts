import { expect, test } from 'vitest';
import { runScenario } from '../../../src/app/library/tools.js';

const CAT = 'options --word cat\n> play\n';

test.each([
  ['state menu', 'expected: state menu\nfound:    state playing.guessing'],
  ['entered won', 'found:    entered dealing, playing'],
  ['expect livesLeft 5', 'expected: livesLeft 5\nfound:    livesLeft 6'],
  ['expect score {"won": 0}', 'score {"won":0,"lost":0}'],
  ['expect used {}', 'used []'],
  ['expect notice.code "hit"', 'notice.code null'],
  ['see c a t', '| _ _ _'],
  ['not see Attempts', 'without "Attempts"'],
  ['screen\n| Hangman | classic\n| wrong', 'differs from row 2'],
  ['screen', '--update'],
])('%j fails with what was expected, what was found and how it got there', async (check, wanted) => {
  const { status, problem } = await runScenario(CAT + check);
  expect([status, problem.line]).toEqual(['failed', 3]);
  expect(problem.message).toContain(wanted);
  expect(problem.message).toMatch(/last transitions:[\s\S]*menu.choosing: PLAY -> dealing/);
});

test.each([
  ['stat playing', 'Did you mean "state"?'],
  ['constructor x', 'Unknown command'],
  ['state playng', 'Did you mean "playing"?'],
  ['state guessing', 'Did you mean "playing.guessing"?'],
  ['state playing # now', 'a line of its own'],
  ['state won', 'Use "entered won"'],
  ['expect lives 5', 'Did you mean "livesLeft"?'],
  ['expect score.wins 5', 'Did you mean "score.won"?'],
  ['expect mask c _ _', 'not JSON'],
  ['not seen x', 'Did you mean "not see"?'],
  ['see', 'Give the text'],
  ['fail saving', 'Did you mean "save"?'],
  ['deal 42', 'no letter'],
  ['| row', 'must follow "screen"'],
  ['options --rule casual', 'Did you mean "--rules"?'],
  ['options --rules easy', 'classic, strict'],
  ['options --bank words.txt', 'runs in memory'],
  ['options --word "cat', 'not closed'],
  ['words cat, 42', 'no letter'],
])('%j is malformed', async (line, wanted) => {
  expect(await runScenario(`# A comment\n${line}\nstate menu`)).toMatchObject({
    status: 'malformed',
    problem: { line: 2, message: expect.stringContaining(wanted) },
  });
});

test.each([
  [CAT, 'malformed', 'checks nothing'],
  [`${CAT}words dog\nstate playing`, 'malformed', 'before any input'],
  ['> play\nstate playing', 'failed', 'it is empty'],
  ['> quit\n> play\nstate done', 'failed', 'the program has ended'],
])('%j is %s', async (text, status, wanted) => {
  expect(await runScenario(text)).toMatchObject({
    status,
    problem: { message: expect.stringContaining(wanted) },
  });
});

test('CRLF, a BOM, indentation and quoted options are fine', async () => {
  const text =
    '\ufeff  options --word "polar bear" --lives=2\r\n\t> play\r\n  >\r\n  expect livesLeft 2\r\n  expect used.length 0  \r\n';
  expect((await runScenario(text)).status).toBe('passed');
});

test('a port line that was never used is a warning', async () => {
  const lines = [
    'fail save',
    'deal cat',
    'deal dog',
    'total 3',
    '> play',
    'record {"streak": 1}',
    'state playing',
  ];
  const { status, warnings } = await runScenario(lines.join('\n'));
  expect([status, warnings.map(({ line }) => line)]).toEqual(['passed', [1, 3, 6]]);
});
