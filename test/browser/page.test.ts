import { pathToFileURL } from 'node:url';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { sandbox } from '../support/command.js';
import { hangmanInTerminal } from '../support/pty.js';

const open = useBrowser();
const HOSTILE = '</script><img src=x onerror=alert(1)><!-- $& x';

async function chartPage(bank = 'cat (purrs)', options = {}) {
  const box = sandbox({ 'mywords.txt': `# format: wordbank 1\n${bank}` });
  box.hangman('chart -o page.html');
  const opened = await open(pathToFileURL(box.path('page.html')).href, options);
  await opened.shows('#question', 'Menu');
  const type = async (...lines) => {
    for (const line of lines) {
      await opened.page.keyboard.type(line);
      await opened.page.keyboard.press('Enter');
    }
  };
  const openScenario = (text) =>
    opened.page.setInputFiles('#file', {
      name: 's.scenario',
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    });
  return { ...opened, box, type, openScenario };
}

test('a game by keyboard lights the chart, explains each guard, and makes no request', async () => {
  const { type, shows, lit, requests } = await chartPage();
  await type('play', 'z', 'z');
  await shows('#trace', /isInvalid\s+✗ false\s+isRepeated\s+✓ true[\s\S]*not tried/);
  await type('c');
  await shows('#changes', /round\.moves\s+\+ .*"c"/);
  await type('a', 't');
  await shows('#screen', 'Congratulations');
  expect([await lit('.active'), await lit('.now')]).toEqual([
    ['playAgain'],
    ['playing won', 'won playAgain'],
  ]);
  await type('maybe');
  await shows('#trace', 'ignored: every guard was false');
  expect(requests).toHaveLength(1);
});

test('a game by mouse, under another rule set', async () => {
  const { page, shows } = await chartPage();
  for (const name of [/^rules/, /^arcade/, /^play/, /^c$/, /^a$/, /^t$/])
    await page.locator('#offers').getByRole('button', { name }).click();
  await shows('#screen', /arcade[\s\S]*1 won/);
  await page.keyboard.type('z');
  await shows('#screen', 'Attempts left: 9');
});

test('the secret is masked until someone asks', async () => {
  const { page, type, shows } = await chartPage('quokka');
  await type('play');
  await shows('#changes', '(hidden)');
  expect(await page.innerText('body')).not.toContain('quokka');
  await page.check('#reveal');
  await shows('#secret', 'quokka');
});

test('the timeline steps back and forward, and goes on from an earlier point', async () => {
  const { page, type, shows } = await chartPage();
  await type('play', 'x', 'y');
  await shows('#screen', 'Used: x y');
  for (const key of ['PageUp', 'PageUp', 'PageDown']) await page.keyboard.press(key);
  await shows('#screen', /Used: x\n/);
  await type('c');
  await shows('#screen', 'Used: x c');
  await shows('#timeline', /^start\s+play\s+x\s+c$/);
});

test('a failed save is saved as a scenario that the command passes and the page replays', async () => {
  const { page, type, shows, box, openScenario } = await chartPage();
  await page.check('[data-fault=save]');
  await page.focus('#line');
  await type('words', 'add', 'yak');
  await shows('#screen', 'Not saved');
  await type('retry');
  await shows('#screen', 'Added "yak"');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  await download.saveAs(box.path('saved.scenario'));
  expect([box.read('saved.scenario'), box.hangman('test saved.scenario').status]).toEqual([
    expect.stringContaining('fail save'),
    0,
  ]);

  await openScenario(box.read('saved.scenario'));
  await shows('#status', 'passes');
  for (let steps = 0; steps < 3; steps++) await page.click('#forward');
  await shows('#screen', 'Not saved');
  await openScenario('stat menu');
  await shows('#status', 's.scenario:1: Unknown directive');
});

test('stepping through the examples brings coverage to all', async () => {
  const { page, shows, openScenario } = await chartPage();
  await shows('#coverage', /^3 of \d+$/);
  for (const name of fs.readdirSync('examples')) {
    await page.click('#restart');
    await shows('#status', /^$/);
    await openScenario(fs.readFileSync(`examples/${name}`));
    await shows('#status', 'passes');
    await page.locator('#timeline button').last().click();
  }
  await shows('#coverage', /^(\d+) of \1$/);
  expect(await page.locator('.edge:not(.taken)').count()).toBe(0);
});

test('words, clues and scenario text stay text', async () => {
  const { page, type, shows, openScenario } = await chartPage(`[${HOSTILE}] "${HOSTILE}" (${HOSTILE})`);
  await type('play', HOSTILE, '!');
  await shows('#screen', '</script><img');
  await openScenario(`> ${HOSTILE}\nsee ${HOSTILE}`);
  await shows('#status', HOSTILE);
  expect(await page.locator('img').count()).toBe(0);
});

test('a state or an edge gives its description, by click or by Tab', async () => {
  const { page, shows } = await chartPage();
  await page.click('#overview [data-ids="playing/always/0"] text');
  await shows('#description', 'No letter is hidden any more.');
  await page.focus('#overview [data-state=won]');
  await page.keyboard.press('Tab');
  await shows('#description', 'Counts a loss.');
});

test('the full chart zooms and pans, by mouse and by keys', async () => {
  const { page } = await chartPage();
  await page.click('#show-full');
  const view = async () => (await page.getAttribute('#full svg', 'viewBox')).split(' ').map(Number);
  const whole = await view();
  await page.mouse.move(900, 500);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await view())[2]).toBeLessThan(whole[2]);
  const [left] = await view();
  await page.mouse.down();
  await page.mouse.move(800, 500, { steps: 4 });
  await page.mouse.up();
  expect((await view())[0]).toBeGreaterThan(left);
  await page.press('#full svg', '0');
  expect(await view()).toEqual(whole);
});

/** Runs in the page. */
function measure(view) {
  const svg = document.querySelector(`#${view} svg`);
  const texts = [...svg.querySelectorAll('text')].map((text) => ({ text, box: text.getBBox() }));
  const overlap = (a, b) =>
    a.x < b.x + b.width &&
    b.x < a.x + a.width &&
    a.y + 2 < b.y + b.height - 2 &&
    b.y + 2 < a.y + a.height - 2;
  const overlaps = texts.flatMap((a, at) =>
    texts
      .slice(0, at)
      .filter((b) => overlap(a.box, b.box))
      .map((b) => `${a.text.textContent} ${b.text.textContent}`),
  );
  const crossings = [...svg.querySelectorAll('.edge path')].flatMap((path) => {
    const { source, target, ids } = path.parentNode.dataset;
    const points = Array.from({ length: path.getTotalLength() / 3 }, (_, at) =>
      path.getPointAtLength(at * 3),
    );
    return [...svg.querySelectorAll('.state')]
      .filter(({ dataset }) => ![source, target].some((end) => `${end}.`.startsWith(`${dataset.state}.`)))
      .filter((state) => {
        const { x, y, width, height } = state.querySelector('rect').getBBox();
        return points.some(
          (point) => point.x > x && point.x < x + width && point.y > y && point.y < y + height,
        );
      })
      .map(({ dataset }) => `${ids} ${dataset.state}`);
  });
  const sizes = texts.map(
    ({ text }) => Number.parseFloat(getComputedStyle(text).fontSize) * svg.getScreenCTM().a,
  );
  return { overlaps, crossings, smallest: Math.min(...sizes), texts: texts.length };
}

test.each(['overview', 'full'])(
  'in the %s, no label overlaps another and no edge crosses an unrelated state',
  async (view) => {
    const { page } = await chartPage();
    await page.click(`#show-${view}`);
    const { overlaps, crossings, texts } = await page.evaluate(measure, view);
    expect(texts).toBeGreaterThan(25);
    expect({ overlaps, crossings }).toEqual({ overlaps: [], crossings: [] });
  },
);

test("the overview's labels are at least 18 px at 1920 by 1080", async () => {
  const { page } = await chartPage();
  expect((await page.evaluate(measure, 'overview')).smallest).toBeGreaterThanOrEqual(18);
});

test('it fits a laptop screen, and follows the light or dark setting', async () => {
  const { page } = await chartPage('cat', { viewport: { width: 1366, height: 680 }, colorScheme: 'dark' });
  expect(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
  ).toEqual([1366, 680]);
  const red = () =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.querySelector('.paper')).fill)));
  expect(await red()).toBeLessThan(50);
  await page.click('#theme');
  expect(await red()).toBeGreaterThan(200);
});

test('--watch follows a terminal game, catches up after a reload, and ends with it', async () => {
  const game = hangmanInTerminal(sandbox(), ['play', '--word', 'quokka', '--watch']);
  game.type('k\r');
  await game.sees(/k k[\s\S]*Watch at http/);
  const { page, shows, lit } = await open(/http\S+/.exec(game.screen())[0]);
  await shows('#screen', '_ _ _ k k _');
  game.type('z\r');
  await shows('#screen', 'Attempts left: 5');
  await game.sees(/Attempts left: 5[\s\S]*Watch at http/);
  await page.reload();
  await shows('#timeline', /^start\s+k\s+z$/);
  expect([await lit('.active'), await page.isVisible('#line')]).toEqual([['playing'], false]);
  expect(await page.content()).not.toMatch(/quokka|createActor|xstate\.stop/);
  game.type('\x04');
  expect(await game.exit).toBe(0);
  await shows('#status', 'has ended');
  expect(await lit('.active')).toEqual(['done']);
});
