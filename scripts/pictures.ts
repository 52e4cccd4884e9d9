// Makes the pictures in docs from the built command. It needs Chromium, on the path or in $CHROMIUM.
import { execFileSync, execSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { spawn } from '@lydell/node-pty';
import xterm, { type IBufferCell } from '@xterm/headless';
import fs from 'fs-extra';
import { chromium } from 'playwright-core';
import { escapeMarkup } from '../src/statechart/draw/markup.js';

const CLI = resolve('dist/cli.cjs');
const SIZE = { cols: 80, rows: 24 };
const COLOURS = ['#161d28', '#ff8f8f', '#6fdc9a', '#ffd479', '#7db2ff', '#d9a6ff', '#7fdbea', '#e8edf5'];

const folder = fs.mkdtempSync(join(tmpdir(), 'hangman-pictures-'));
const env = { XDG_DATA_HOME: folder, TERM: 'xterm-256color', LANG: 'C.UTF-8' };
fs.writeFileSync(
  join(folder, 'mywords.txt'),
  '# format: wordbank 1\n[Animals]\nanteater (long-nosed mammal)\n',
);

function cellMarkup(cell: IBufferCell | undefined): string {
  const colour = COLOURS[cell?.isFgPalette() ? cell.getFgColor() % 8 : 7];
  const style = `color:${colour};font-weight:${cell?.isBold() ? 700 : 400};opacity:${cell?.isDim() ? 0.6 : 1}`;
  return `<span style="${style}">${escapeMarkup(cell?.getChars() || ' ')}</span>`;
}

/** The screen of a real game in a pseudo-terminal. */
async function gameMarkup(lines: readonly string[]): Promise<string> {
  const terminal = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  const game = spawn(process.execPath, [CLI, 'play', '--builtin', 'en', '--word', 'anteater'], {
    ...SIZE,
    cwd: folder,
    env,
  });
  game.onData((data) => terminal.write(data));
  for (const line of lines) {
    await sleep(500);
    game.write(`${line}\r`);
  }
  await sleep(2000);
  const rows = Array.from({ length: SIZE.rows }, (_, y) =>
    Array.from({ length: SIZE.cols }, (_, x) =>
      cellMarkup(terminal.buffer.active.getLine(y)?.getCell(x)),
    ).join(''),
  );
  game.kill();
  const last = Array.from({ length: SIZE.rows }, (_, y) =>
    terminal.buffer.active.getLine(y)?.translateToString(true),
  ).findLastIndex(Boolean);
  return `<pre style="display:inline-block;padding:14px;border-radius:10px;background:${COLOURS[0]};font:15px/17px 'DejaVu Sans Mono'">${rows.slice(0, last + 1).join('\n')}</pre>`;
}

const hangman = (...args: string[]): unknown =>
  execFileSync(process.execPath, [CLI, ...args], { cwd: folder, env });
hangman('chart', '--state', 'playing', '-o', resolve('docs/playing.svg'));
hangman('chart', '-o', 'page.html', '--bank', 'mywords.txt');
fs.writeFileSync(
  join(folder, 'de.csv'),
  'German,English\nder Käse,cheese\ndie Straße,street\nschön,beautiful\n',
);
hangman(
  'page',
  '-o',
  'unit1.html',
  '--bank',
  'de.csv',
  '--title',
  'Unit 1',
  '--word',
  'der Käse',
  '--word',
  'die Straße',
  '--exact',
  '--art',
  'balloons',
);

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? String(execSync('command -v chromium')).trim(),
});
const game = await browser.newPage({ deviceScaleFactor: 2 });
await game.setContent(await gameMarkup(['a', 'e', 's', '?', 'n', 'o', 'i']));
await game.locator('pre').screenshot({ path: 'docs/game.png', omitBackground: true });
await game.setContent(await gameMarkup([...'eaosrznt', '/review']));
await game.locator('pre').screenshot({ path: 'docs/review.png', omitBackground: true });

const phone = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
const shots: string[] = [];
const shoot = async (): Promise<void> => {
  await sleep(700);
  shots.push((await phone.screenshot()).toString('base64'));
};
await phone.goto(pathToFileURL(join(folder, 'unit1.html')).href);
await phone.locator('#name').pressSequentially('Ann\n');
for (const letter of 'easo') await phone.getByRole('button', { name: letter, exact: true }).click();
await shoot();
await phone.locator('.field input').pressSequentially('der Käse\n');
await shoot();
for (const name of ['Next word', 'Give up', 'Menu']) await phone.getByRole('button', { name }).click();
await shoot();
const images = shots.map(
  (shot) =>
    `<img width="300" style="margin:6px;border:1px solid #888;border-radius:14px" src="data:image/png;base64,${shot}">`,
);
await game.setContent(`<p style="display:inline-flex">${images.join('')}</p>`);
await game.locator('p').screenshot({ path: 'docs/pupil.png', omitBackground: true, scale: 'css' });

const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
await page.goto(pathToFileURL(join(folder, 'page.html')).href);
await page.waitForSelector('#canvas[aria-busy=false]');
await page.keyboard.type('play\ne\nz\nz\n', { delay: 150 });
await page.waitForSelector('#canvas[aria-busy=false]');
await page.screenshot({ path: 'docs/chart-page.png' });

await page.selectOption('#machines', 'guards');
await page.waitForSelector('#active');
await page.click('#show-source');
await page.locator('.cm-line', { hasText: 'isPaid: ' }).click();
for (const key of ['End', 'ArrowLeft']) await page.keyboard.press(key);
await page.keyboard.type(' - 10');
await page.keyboard.press('Control+Enter');
await page.click('#findings button');
await page.waitForSelector('#canvas[aria-busy=false] .active[data-state=serving]');
await page.screenshot({ path: 'docs/editor.png' });
await browser.close();
fs.removeSync(folder);
