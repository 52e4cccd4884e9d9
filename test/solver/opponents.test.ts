import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameFrameOf } from '../../src/app/frame.js';
import { displayOf } from '../../src/app/options.js';
import { positionOf } from '../../src/game/round.js';
import { advise } from '../../src/solver/advice.js';
import { Lexicon } from '../../src/solver/lexicon.js';
import { sandbox } from '../support/command.js';
import { hangmanInTerminal } from '../support/pty.js';
import { failing, run } from '../support/session.js';

const wordOf = (units) =>
  fc
    .string({ unit: fc.constantFrom(...units), minLength: 2, maxLength: 3 })
    .filter((word) => /\p{L}/u.test(word) && word === word.trim());
const banks = (units) =>
  fc.uniqueArray(wordOf(units), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
    selector: (word) => word.toLowerCase(),
  });

test('the keeper never contradicts itself: its last word, dealt plainly, gives the same answers', () =>
  fc.assert(
    fc.asyncProperty(
      banks('abcdeAéßs-'),
      fc.constantFrom('classic', 'strict', 'casual', 'pairs'),
      fc.array(fc.nat(), { maxLength: 14, size: 'max' }),
      async (bank, rules, picks) => {
        const { session } = await run({ evil: true, bank, rules, lives: 4 });
        const guesses = [...'abcdeßsz', 'ab', 'sé', ...bank.slice(0, 8)];
        const inputs = [];
        for (const line of [...picks.map((pick) => guesses[pick % guesses.length]), '!']) {
          inputs.push(line);
          if ((await session.send(line)).snapshot.context.result) break;
        }
        const evil = await run({ evil: true, bank, rules, lives: 4 }, ...inputs);
        const plain = await run({ word: evil.result.word, rules, lives: 4 }, ...inputs);
        const answers = ({ steps }) => steps.map(({ entered: _, ...step }) => step);
        expect(answers(evil)).toEqual(answers(plain));
        expect(bank).toContain(evil.result.word);
      },
    ),
    { numRuns: 400 },
  ));

test('the solver beats the keeper with the lives that it grants', () =>
  fc.assert(
    fc.asyncProperty(banks('abcdefghijklmnopqrstuvwxyz'), async (bank) => {
      const { session } = await run({ evil: true, bank });
      const lexicon = new Lexicon(bank, 'en');
      while (!session.turn.snapshot.context.result)
        await session.send(advise(lexicon, positionOf(session.turn.snapshot.context.round)).letter);
      expect(session.turn.snapshot.context.result.outcome).toBe('won');
    }),
    { numRuns: 60 },
  ));

test('the keeper says that it dodges, shows no clue or category, and leaves set lives alone', async () => {
  const bank = [...'bcfhmprsv'].map((letter) => `[Rhymes] ${letter}at (short)`);
  const { text, livesLeft } = await run({ evil: true, bank }, '?');
  expect(text).toContain('dodges your guesses: 9 words left');
  expect(text).not.toMatch(/Rhymes|short/);
  const others = await Promise.all(
    [{ lives: 2 }, { rules: 'pairs' }].map((setup) => run({ evil: true, bank, ...setup })),
  );
  expect([livesLeft, ...others.map((other) => other.livesLeft)]).toEqual([9, 2, null]);
});

test('--evil uses the dictionary unless --bank is given, and does not go with --word', () => {
  const { hangman, steps } = sandbox({ 'mywords.txt': 'qq' });
  expect([steps('play --evil --length 5')[0].mask, steps('play --evil --bank mywords.txt')[0].mask]).toEqual([
    '_ _ _ _ _',
    '_ _',
  ]);
  expect(hangman('play --evil --word cat').status).toBe(2);
});

test('a game with the keeper, advice and a friend is recorded and replayed', () => {
  const box = sandbox();
  box.hangman(
    '--evil --rules casual --difficulty hard --record r.scenario',
    'play\ne\n?\nword\na\n!\n/back\nfriend\nyak\n\n?\nyak\n',
  );
  expect(box.read('r.scenario')).toMatch(
    /--difficulty hard --evil[\s\S]*^evil \d+ \d+ \w+$[\s\S]*^swap [\s\S]*^advice [\s\S]*entered won/m,
  );
  expect(box.hangman('test r.scenario').status).toBe(0);
});

test("a friend's word is in no step, screen or frame, and the deal port is never asked", async () => {
  const ports = { deal: failing('The port was asked.') };
  const { turns, steps, text } = await run(
    { start: 'menu', ports },
    'friend',
    'a',
    '',
    'a',
    'y',
    'quokka\x1b',
    'quokka',
    'not a quokka',
    '?',
    'k',
  );
  expect(steps.at(-1).mask).toBe('_ _ _ k k _');
  expect(JSON.stringify([steps, text, turns.map((turn) => gameFrameOf(turn, displayOf({})))])).not.toContain(
    'quo',
  );
});

test.each([[[]], [['--plain']]])("a friend's word is not echoed on a terminal, with %j", async (flags) => {
  const game = hangmanInTerminal(sandbox(), [...flags, '--trace']);
  await game.sees('friend');
  game.type('friend\r');
  await game.sees('Secret word');
  game.type('quokkz\x7fa\r');
  await game.sees('Clue, or');
  game.type('smiles\ra\r');
  await game.sees('_ _ _ _ _ a');
  expect(game.raw()).not.toContain('quo');
  expect(game.raw()).toContain('smiles');
});
