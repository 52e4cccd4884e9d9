import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameFrameOf } from '../../src/app/frame.js';
import { displayOf } from '../../src/app/options.js';
import { guards } from '../../src/machines/guards.js';
import { hangmanMachine } from '../../src/machines/hangman.js';
import { traceOf } from '../../src/statechart/run/trace.js';
import { fittedTrace } from '../../src/view/fitted.js';
import { textOf } from '../../src/view/spans.js';
import { traceLine } from '../../src/view/trace-lines.js';
import { sandbox } from '../support/command.js';
import { hangmanInTerminal } from '../support/pty.js';
import { RULE_NAMES, run } from '../support/session.js';

const LINES = [...'abz5?!y', '', 'ab', 'ba', '/back', 'play', 'words', 'add', 'rules', 'friend', 'evil'];
const runs = [
  fc.constantFrom(...RULE_NAMES),
  fc.array(fc.constantFrom(...LINES), { maxLength: 30, size: 'max' }),
];
const bank = ['ab (clue)', 'ba', 'az'];
const lastTrace = async (setup, ...inputs) => traceOf((await run(setup, ...inputs)).session.turn);

test('the verdicts are those that the guards really gave, in order', () =>
  fc.assert(
    fc.asyncProperty(...runs, async (rules, inputs) => {
      const seen = [];
      const spy = (name) => (args, params) => {
        seen.push({ name, verdict: guards[name](args, params) });
        return guards[name](args, params);
      };
      const machine = hangmanMachine.provide({
        guards: Object.fromEntries(Object.keys(guards).map((name) => [name, spy(name)])),
      });
      const { turns } = await run({ rules, bank, lives: 2, machine }, ...inputs);
      const traced = turns.flatMap(traceOf).flatMap((entry) => entry.guards);
      // A menu also asks these, to know what to offer.
      const isCompared = ({ name, verdict }) =>
        verdict !== null &&
        ![
          'isReadOnly',
          'hasUnsavedEdit',
          'canUndo',
          'mayPractise',
          'canResume',
          'isPasted',
          'retryMayDestroy',
        ].includes(name);
      expect(traced.filter(isCompared)).toEqual(seen.filter(isCompared));
    }),
    { numRuns: 60 },
  ));

test('a trace has the event, the guards, the transition, and the states left and entered', async () => {
  expect((await lastTrace({ word: 'a' }, 'a')).slice(1).map((entry) => textOf(traceLine(entry)))).toEqual([
    'always isSolved=true: playing -> won (left playing.guessing, playing; entered won)',
    'always dealsAgain=false: won -> playAgain (left won; entered playAgain)',
  ]);
});

test('it says why an event was ignored', async () => {
  expect(textOf(traceLine((await lastTrace({ word: 'a' }, 'a', 'eh'))[0]))).toContain(
    'ignored: every guard was false',
  );
  expect(textOf(traceLine((await lastTrace({ start: 'menu' }, '/back'))[0]))).toContain('has no transition');
});

test('any step fits six rows of a terminal', () =>
  fc.assert(
    fc.asyncProperty(...runs, fc.constantFrom(39, 79), async (rules, inputs, width) => {
      for (const turn of (await run({ rules, bank, lives: 2 }, ...inputs)).turns) {
        const rows = fittedTrace(traceOf(turn), width).map(textOf);
        expect(rows.length).toBeLessThanOrEqual(6);
        expect(rows.filter((row) => row.length > width)).toEqual([]);
      }
    }),
    { numRuns: 30 },
  ));

test('a frame has no part of the secret unless it is asked for', async () => {
  const { turns } = await run(
    { start: 'menu', bank: ['quokka (smiles)'] },
    'play',
    'k',
    'z',
    '/back',
    'play',
  );
  const frames = (showsSecret) =>
    JSON.stringify(turns.map((turn) => gameFrameOf(turn, displayOf({}), { showsSecret })));
  expect(frames(false)).not.toMatch(/quo|smiles/);
  expect(frames(true)).toContain('quokka');
});

test('--trace goes to standard error in line mode, and is a field with --json', () => {
  const { hangman } = sandbox();
  const traced = hangman('play --word cat --trace', 'z\nz\n');
  expect(traced.stdout).toBe(hangman('play --word cat', 'z\nz\n').stdout);
  expect(traced.stderr).toContain('GUESS isBlank=false isInvalid=false isRepeated=true: stays');
  expect(hangman('play --word cat --trace --json', '\n')).toMatchObject({
    stderr: '',
    stdout: expect.stringContaining('{"name":"isBlank","verdict":true},{"name":"isInvalid","verdict":null}'),
  });
});

test('--trace stands under the game in a terminal, and all fits 80 by 24', async () => {
  const game = hangmanInTerminal(sandbox(), 'play --rules arcade --word a --word ox --trace'.split(' '));
  game.type('a');
  await game.sees(
    /^ Hangman[\s\S]*Congratulations[\s\S]*isSolved=true[\s\S]*dealing -> playing[\s\S]*Press a letter/,
  );
});
