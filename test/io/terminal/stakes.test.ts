import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';
import { hangmanInTerminal } from '../../support/pty.js';

const SETTINGS = 'data/hangman/settings.json';

/** Types each line once its screen shows, and then ends the game. */
async function sitting(box, args, ...steps) {
  const game = hangmanInTerminal(box, args.split(' ').filter(Boolean));
  for (const [screen, line] of steps) {
    await game.sees(screen);
    if (line !== undefined) game.type(`${line}\r`);
  }
  game.type('\x04');
  expect(await game.exit).toBe(0);
}

test('a result shows par, a loss names its streak, and the record keeps par for the stats', async () => {
  const box = sandbox();
  await sitting(
    box,
    'play --word jazz --word cat',
    ['/word solve', '/word jazz'],
    [/0 strokes, par \d+\. \d+ under par/, '/review'],
    ["The solver's own round", 'y'],
    ['Guess a letter', '!'],
    ['That ends a streak of 1 win.'],
  );
  const lines = box
    .read('data/hangman/records/default.record')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
  expect(new Set(lines.filter((line) => 'par' in line).map(({ parVersion }) => parVersion))).toEqual(
    new Set([2]),
  );
  expect(['jazz', 'cat'].map((word) => lines.findLast((line) => line.word === word).par > 0)).toEqual([
    true,
    true,
  ]);
  await sitting(box, '', ['8. stats', '8'], [/par/]);
});

test("the menu's choices are each player's own, an option wins and is not kept, and a pipe has none", async () => {
  const box = sandbox();
  await sitting(
    box,
    '',
    ['Menu', 'settings'],
    ['Settings', 'player'],
    ['Name:', 'Åsa'],
    [/Åsa[\s\S]*Menu/, 'rules'],
    ['pairs', 'casual'],
    ['casual, 8 lives', 'settings'],
    ['Settings', 'language'],
    ['Svenska', 'Deutsch'],
    [/Regeln: locker[\s\S]*220 Einträge/],
  );
  const kept = box.read(SETTINGS);
  await sitting(box, '', [/Åsa[\s\S]*Regeln: locker/]);
  await sitting(box, '--rules strict --ui en --player åsa', ['Rules: strict']);
  await sitting(box, '--player Bo', ['Rules: classic']);
  await sitting(box, 'stats', [/Åsa\s+Bisher/]);
  expect(box.read(SETTINGS)).toBe(kept);
  expect(box.hangman('--player Åsa').stdout).toContain('Rules: classic');
});

test.each([
  ['{"format": "hangman-settings 1", "pla', 'damaged', true],
  ['{"format": "hangman-settings 2"}', 'newer', false],
])('the settings %s are a note, and are never lost', async (text, note, isSetAside) => {
  const box = sandbox({ [SETTINGS]: text });
  await sitting(
    box,
    '',
    [new RegExp(`classic[\\s\\S]*${note}`), 'rules'],
    ['pairs', 'pairs'],
    ['Rules: pairs'],
  );
  expect(box.read(isSetAside ? `${SETTINGS}.damaged` : SETTINGS)).toBe(text);
});

test('German screens deal German words, though the English bank has a copy', async () => {
  const box = sandbox();
  box.hangman('words add zyzzyva');
  expect(fs.existsSync(box.path('data/hangman/wordbank.txt'))).toBe(true);
  await sitting(box, '--ui de', ['220 Einträge']);
});

test('a practice on a terminal is a sitting of 20, and takes a word as it is typed', async () => {
  const box = sandbox();
  await sitting(box, 'practice --word colo(u)r', ['word 1 of 20', 'color'], ['Congratulations']);
  expect(box.steps('practice')[0].progress.total).toBeGreaterThan(1000);
  expect(box.steps('practice --count 3')[0].progress.total).toBe(3);
});

test('a screen reader is warned before the time runs out', () =>
  sitting(sandbox(), 'play --screen-reader --timer 2', [/1 second left\.\s+Time ran out/]));
