import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runScenario } from '../../../src/app/library/tools.js';
import { lineScreen } from '../../../src/app/line-screen.js';
import { bankFrom } from '../../../src/app/ports/in-memory.js';
import { FAILURES } from '../../../src/io/web/game/failures.js';
import { HangmanProgram } from '../../../src/io/web/game/program.js';
import { openingOf, stepLinesOf } from '../../../src/io/web/game/step-lines.js';
import { promptOf } from '../../../src/machines/hangman.js';
import { Replay, splitIntoSteps } from '../../../src/statechart/page/engine/replay.js';
import { RULE_NAMES } from '../../support/session.js';

const WORDS =
  '[Pets] cat (purrs), catfish, rat, bat, dog\n[Wild] cot, cut, ox, öl, bat, elk, "owl, barn" (hoots)';
const bank = { ...bankFrom(WORDS, (_, message) => new Error(message)), name: { kind: 'page' } };
const pageWith = (options = {}) => new HangmanProgram({ bank, options });

/** A run as the page has it. */
async function runOf(page, linesByStep) {
  const replay = new Replay(page.underTest, page.createRun());
  for (const stepLines of linesByStep) await replay.play(stepLines);
  const shown = (moment) => {
    const { screen, asked, searchable, found } = page.frameOf(moment, replay.scenarioRun);
    const whole = lineScreen(moment.turn, replay.scenarioRun.display);
    return structuredClone({
      whole,
      screen,
      asked,
      searchable,
      found,
      now: moment.now,
      pending: moment.pending,
    });
  };
  return {
    prompt: () => promptOf(replay.playedSteps.at(-1).turn.snapshot),
    send: async (...lines) => {
      for (const line of lines) await replay.play(stepLinesOf(line));
    },
    play: (stepLines) => replay.play(stepLines),
    screens: () => replay.playedSteps.map(shown),
    screen: () => shown(replay.playedSteps.at(-1)).whole,
    save: () => page.scenarioOf(replay),
  };
}

const opened = (page, scenario) => runOf(page, splitIntoSteps(page.underTest, scenario));

const ENTRIES = [
  'cat',
  'CAT',
  'ca',
  'at',
  'yak',
  '[Farm] yak (hairy)',
  '[Farm] cat',
  'purrs',
  '42',
  'a\x07\x9b',
  '',
];
const TEXTS = {
  guess: [...'catorubeö?!!5', 'cat', 'at', ''],
  again: ['yes', 'yes', 'yes', 'undo', 'maybe'],
  length: ['3', '2', 'x'],
  places: ['no', '1', '2', 'undo', 'x'],
  add: [...ENTRIES, 'cat\n[Farm]\tyak\ngnu', 'cat\nox'],
};
const FAULTS = FAILURES.map(({ line }) => line);

/** The stanza that some random numbers stand for at this prompt. */
function stanzaAt(prompt, [kind, pick]) {
  const oneOf = (items) => items[pick % items.length];
  if (kind % 20 === 0) return stepLinesOf(oneOf(['> /back', '> /back', '> /help', '> /say', 'overlong']));
  if (prompt.id === 'guess' && kind % 3 === 0)
    return stepLinesOf(oneOf(['wait 1s', 'wait 1500ms', 'wait 7s']));
  const choices = prompt.choices?.flatMap(({ id }, at) => (id === 'quit' ? [] : [id, `${at + 1}`]));
  const [live, line] = stepLinesOf(`> ${oneOf(choices ?? TEXTS[prompt.id] ?? ENTRIES)}`);
  return [live, ...(kind % 4 === 1 ? [FAULTS[(kind >> 2) % FAULTS.length]] : []), line];
}

const moves = (most) =>
  fc.array(fc.noBias(fc.tuple(fc.nat(), fc.nat())), { minLength: most / 2, maxLength: most, size: 'max' });
const sometimes = (...lines) => fc.constantFrom([], ...lines.map((line) => [line]));
const setups = fc.tuple(
  fc.constantFrom(...RULE_NAMES.map((name) => [`options --rules ${name}`])),
  sometimes('options --timer 3'),
  sometimes('options --evil --category Pets', 'options --word ox --word yak', 'options --length 3 --ui de'),
  fc.oneof({ weight: 4, arbitrary: fc.constant([]) }, sometimes('words [Pets] emu, eel (slips), cat')),
);

test.each([
  ['in a round', 'play', []],
  ['at the menu', 'menu', []],
  ['in the editor', 'menu', ['> words']],
])('a run that begins %s is replayed screen for screen, and goes on as it would have', (_, start, first) =>
  fc.assert(
    fc.asyncProperty(
      fc.record({ art: fc.constant('balloons'), lang: fc.constant('sv') }, { requiredKeys: [] }),
      setups,
      moves(30),
      moves(10),
      async (options, setup, before, after) => {
        const seeded = { ...options, seed: `${before[0][1]}` };
        const page = pageWith(seeded);
        const live = await runOf(page, [[...openingOf(seeded, start), ...setup.flat()]]);
        await live.send(...first);
        for (const move of before) if (live.prompt()) await live.play(stanzaAt(live.prompt(), move));
        expect(await runScenario(live.save())).toMatchObject({ problem: null, warnings: [] });

        // Only the bank is the same in the page that opens it.
        const replayed = await opened(pageWith(), live.save());
        expect(replayed.screens()).toEqual(live.screens());
        for (const move of after) {
          const stepLines = live.prompt() && stanzaAt(live.prompt(), move);
          if (stepLines) await Promise.all([live.play(stepLines), replayed.play(stepLines)]);
        }
        expect(replayed.screens()).toEqual(live.screens());
        expect(replayed.save()).toBe(live.save());
      },
    ),
    { numRuns: 20, endOnFailure: true },
  ),
);

test('an edit that was replayed is in the bank, and can be taken back whole', async () => {
  const run = await opened(
    pageWith(),
    '> words\n> add\n> yak\n> remove\nsaved removed {"before": ["[Pets] cat (purrs)"]}\n> cat\nstate wordBank',
  );
  await run.send('> search', '> cat');
  expect(run.prompt().draft).toBe('[Pets] catfish');
  await run.send('> /back', '> undo', '> search', '> cat');
  expect(run.prompt().draft).toBe('[Pets] cat (purrs)');
  await run.send('> /back', '> search', '> yak');
  expect(run.prompt().draft).toBe('yak');
});

test("a scenario that names no options gets the page's picture, and goes on with its language, seed and day", async () => {
  const options = { art: 'balloons', lang: 'sv', seed: '7' };
  const page = pageWith(options);
  const [fresh, shown] = [await runOf(page, [openingOf(options, 'menu')]), await opened(page, 'state menu')];
  for (const run of [fresh, shown])
    await run.send('> words', '> add', '> [Own] öl', '> back', '> play', '> !', '> yes', '> !', '> /back');
  for (const run of [fresh, shown])
    await run.send('> daily', '> /back', '> rules', '> category', '> Own', '> play', '> o');
  const screensOf = (run) => run.screens().slice(3);
  expect(screensOf(shown)).toEqual(screensOf(fresh));
  expect(shown.screen()).toMatch(/\( \)[\s\S]*Missed: o/);
});

test('a scenario is replayed as the command runs it, whatever the page was made with', async () => {
  const page = pageWith({ lang: 'sv', seed: '7' });
  const run = await opened(page, 'start play\ndeal öl\n> o\nexpect mask "ö _"');
  expect(run.screen()).toContain('ö _');
});

test.each([
  ['fail save "The disk', 'not JSON'],
  ['fail save # now', 'a line of its own'],
  ['saved added {"count": "two"}', 'Write it as'],
  ['listed ["42"]', 'no letter'],
  ['opened {"ways": []}', 'Write it as'],
])('%j is malformed', async (line, wanted) => {
  expect(await runScenario(`${line}\nstate menu`)).toMatchObject({
    status: 'malformed',
    problem: { line: 1, message: expect.stringContaining(wanted) },
  });
});
