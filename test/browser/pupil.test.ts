import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { sandbox } from '../support/command.js';
import { openInFirefox } from './firefox.js';

const open = useBrowser();

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const WORDS = { dog: 'der Hund', beautiful: 'schön', big: 'groß/riesig', train: 'der Zug' };
const SHEET = `German,English,Unit\r\n${Object.entries(WORDS)
  .map(([clue, word]) => `${word},${clue},Unit ${clue === 'train' ? 4 : 3}\r\n`)
  .join('')}`;
const UNIT_3 = [
  '--bank',
  'de.csv',
  '--category',
  'Unit 3',
  '--exact',
  '--word',
  'schön',
  '--word',
  'der Hund',
];

function pageIn(box, args, name = 'p.html') {
  expect(box.hangman(['page', '-o', name, ...args]).status).toBe(0);
  return pathToFileURL(box.path(name)).href;
}

async function served(box) {
  const server = createServer(({ url }, response) =>
    response.setHeader('content-type', 'text/html').end(box.read(url)),
  );
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** What a pupil does, on Playwright's page or Puppeteer's. */
function pupilAt(page) {
  const shows = (selector, wanted) =>
    expect.poll(() => page.$eval(selector, ({ textContent }) => textContent)).toMatch(wanted);
  const tap = async (label) => {
    const find = (text) =>
      [...document.querySelectorAll('button')]
        .find(({ textContent }) => textContent.replace(/\d+$/, '') === text)
        ?.getBoundingClientRect()
        .toJSON();
    await expect.poll(() => page.evaluate(find, label)).toBeTruthy();
    const { x, y, width, height } = await page.evaluate(find, label);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  const typeIn = async (text) => {
    await page.waitForSelector('.field input');
    await page.click('.field input');
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  const handIn = async (box, name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), tap('Hand in')]);
    await download.saveAs(box.path(name));
  };
  return { page, shows, tap, typeIn, handIn };
}

async function arriving(url, name, options = PHONE) {
  const { page, requests } = await open(url, options);
  const pupil = pupilAt(page);
  await pupil.typeIn(name);
  await page.waitForSelector('#board');
  return { ...pupil, requests };
}

const inChromium = async (url) => (await open(url, PHONE)).page;
const inFirefox = (url) => openInFirefox(url, { width: 500, height: 700 });

test.each([
  ['Chromium', 'a file', inChromium],
  ['Chromium', 'HTTP', inChromium],
  ['Firefox', 'a file', inFirefox],
  ['Firefox', 'HTTP', inFirefox],
])(
  'in %s, from %s, a sitting is played by taps and keys, through a reload',
  async (_, from, openPage) => {
    const box = sandbox({ 'de.csv': SHEET });
    const file = pageIn(box, UNIT_3);
    const { page, shows, tap, typeIn } = pupilAt(
      await openPage(from === 'HTTP' ? `${await served(box)}p.html` : file),
    );
    await typeIn('Ann');
    await shows('#clue', 'beautiful');
    await tap('o');
    await shows('#spoken', 'No, there is no o. 5 attempts left.');
    await tap('ö');
    await shows('#spoken', 'Yes, ö is letter 4.');
    await page.reload();
    await shows('#board .miss', 'o');
    for (const letter of 'schn') await page.keyboard.press(letter);
    await shows('#news', /you won!.*schön1 stroke\.$/);
    await page.keyboard.press('Enter');

    await shows('#clue', 'dog');
    await page.reload();
    await shows('#progress', 'word 2 of 3');
    await typeIn('Hund');
    await shows('#news', 'article');
    await tap('Hint');
    await shows('#news', 'Try "d". It is in the word.');
    await tap('Give up');
    await tap('Next word');
    await shows('#clue', 'big');
    await typeIn('riesig');
    await shows('#news', 'No mistake!');
    await tap('Next word');
    await shows('#progress', 'word 2 of 3, again');
    await typeIn('der hund');
    await shows('#summary', /You won 3 of 3 words.*der Hund +lost once/);
    await page.reload();
    await shows('#summary', /You won 3 of 3 words.*der Hund +lost once/);
  },
  90_000,
);

test("three pupils' sittings on a spreadsheet's page are the class that stats reports, beside a terminal's", async () => {
  const box = sandbox({ 'de.csv': `\ufeff${SHEET}` });
  const { page, shows, tap, typeIn, handIn, requests } = await arriving(pageIn(box, UNIT_3), 'Ann');
  await typeIn('schön');
  await tap('Menu');
  await handIn(box, 'ann-early.record');
  await tap('Go on');
  await shows('#progress', 'word 2 of 3');
  await tap('Give up');
  await tap('Menu');
  await page.reload();
  await tap('Review 1 word');
  await shows('#progress', 'review · word 1 of 1');
  await typeIn('der Hund');
  await shows('.card', 'Your file holds 3 rounds.');
  await handIn(box, 'ann.record');
  for (const name of ['Вера', 'Bo']) {
    await tap('Change pupil');
    await typeIn(name);
    await shows('#progress', 'word 1 of 3');
    await tap('Give up');
    await tap('Menu');
    await handIn(box, `${name}.record`);
  }
  await tap('Change pupil');
  expect(await page.locator('#pupils button:first-child').allInnerTexts()).toEqual(['Ann', 'Bo', 'Вера']);
  box.hangman('play --word ox --player Cy', 'o\nx\n');
  const files = ['ann-early.record', 'ann.record', 'Вера.record', 'Bo.record', '--all'];
  const report = JSON.parse(box.hangman(['stats', '--json', ...files]).stdout);
  expect(Object.fromEntries(report.map(({ player, won, lost }) => [player, [won, lost]]))).toEqual({
    Ann: [2, 1],
    Bo: [0, 1],
    Cy: [1, 0],
    Вера: [0, 1],
  });
  expect(box.hangman(['stats', ...files]).stdout).toMatch(/schön +2 of 3 +\(beautiful\)/);
  expect(requests.filter((url) => !url.endsWith('/p.html'))).toEqual([]);
});

test('two tabs, a closed tab and two units lose and mix nothing, and a file goes to another device', async () => {
  const box = sandbox({ 'de.csv': SHEET });
  pageIn(box, UNIT_3, '3.html');
  pageIn(box, ['--bank', 'de.csv', '--category', 'Unit 4'], '4.html');
  const site = await served(box);
  const first = await arriving(`${site}3.html`, 'Ann');
  const sameDevice = { context: first.page.context() };
  await first.tap('z');
  const second = await arriving(`${site}3.html`, 'ann', sameDevice);
  await second.shows('#board .miss', 'z');
  const other = await arriving(`${site}4.html`, 'Ann', sameDevice);
  await other.shows('#clue', 'train');
  await other.typeIn('der Zug');
  await other.handIn(box, '4.record');
  await first.typeIn('schön');
  await first.shows('#news', 'you won');
  await second.tap('Give up');
  await second.tap('Next word');
  await second.typeIn('der Hund');
  await second.tap('Next word');
  await second.tap('q');
  await second.shows('#board .miss', 'q');
  await second.page.close();

  const third = await arriving(`${site}3.html`, 'Ann', sameDevice);
  await third.shows('#board .miss', 'q');
  await third.shows('#progress', 'word 3 of 3');
  await third.tap('Menu');
  await third.handIn(box, '3.record');
  const sums = (...files) =>
    JSON.parse(box.hangman(['stats', '--json', ...files]).stdout).map(({ won, lost }) => [won, lost]);
  expect([sums('3.record'), sums('3.record', '4.record')]).toEqual([[[2, 1]], [[3, 1]]]);

  const { page, shows, tap, handIn } = pupilAt((await open(`${site}3.html`, PHONE)).page);
  for (const [file, note] of [
    ['de.csv', 'de.csv: It is not a record'],
    ['3.record', 'Loaded 3 rounds.'],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap('Load my file')]);
    await chooser.setFiles(box.path(file));
    await shows('#note', note);
  }
  await tap('Menu');
  await handIn(box, 'again.record');
  expect(box.read('again.record')).toBe(box.read('3.record'));
});

test.each([
  ['blocked', () => Object.defineProperty(window, 'localStorage', { get: () => null.blocked })],
  ['full', () => localStorage.setItem('a', 'a'.repeat(5 * 2 ** 20 - 40))],
])('where storage is %s, the game goes on, says so once, and can be handed in', async (_, before) => {
  const box = sandbox({ 'de.csv': SHEET });
  const { page, shows, tap, typeIn, handIn } = await arriving(pageIn(box, UNIT_3), 'Ann', {
    ...PHONE,
    before,
  });
  await shows('#note', 'will not keep your work');
  await tap('×');
  await typeIn('schön');
  await tap('Menu');
  expect(await page.innerText('#note')).toBe('');
  await handIn(box, 'ann.record');
  expect(JSON.parse(box.hangman('stats --json ann.record').stdout)).toMatchObject([
    { player: 'Ann', won: 1 },
  ]);
});

test('another page of the same words has a sitting of its own, and a double tap stays on one screen', async () => {
  const box = sandbox({ 'de.csv': SHEET });
  pageIn(box, [...UNIT_3, '--lives', '2'], 'hard.html');
  pageIn(box, UNIT_3, 'easy.html');
  const site = await served(box);
  const hard = await arriving(`${site}hard.html`, 'Ann');
  await hard.tap('z');
  await hard.shows('#lives', '1');
  const { page, shows, tap } = await arriving(`${site}easy.html`, 'Ann', { context: hard.page.context() });
  await shows('#lives', '6');
  await tap('Menu');
  await page.getByRole('button', { name: 'Go on' }).dblclick({ position: { x: 20, y: 20 }, delay: 20 });
  await shows('#progress', 'word 1 of 3');
  expect(await page.locator('#board .hit, #board .miss').count()).toBe(0);
});

test('a word, a clue, a title and a name stay text', async () => {
  const evil = '</script><img src=x onerror=alert(1)>';
  const box = sandbox({ 'l.json': JSON.stringify([{ word: '<b>ox</b>', clue: evil }]) });
  const { page, shows, tap } = await arriving(
    pageIn(box, ['--bank', 'l.json', '--title', `</title>${evil}`]),
    '<i>Ann</i>',
  );
  await shows('#clue', evil);
  await tap('Give up');
  await shows('#news', '<b>ox</b>');
  await tap('Menu');
  await shows('h2', '<i>Ann</i>');
  expect([await page.title(), await page.locator('img, i').count()]).toEqual([`</title>${evil}`, 0]);
});

const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));

test.each([
  [
    'fr',
    '--exact --timer 60',
    'Mieux vaut tard que jamais, mais jamais en retard vaut bien mieux, paraît-il',
  ],
  ['ru', '--rules arcade', 'достопримечательность'],
  ['de', '--exact --art balloons', 'die Geschwindigkeitsbegrenzung'],
])('in %s, with %s, a round fits 360 by 640, and wraps only between words', async (tag, args, word) => {
  const box = sandbox({ 'l.json': JSON.stringify([{ word, clue: 'a rather long clue, '.repeat(6) }]) });
  const url = pageIn(box, ['--bank', 'l.json', '--ui', tag, '--lang', tag, ...args.split(' ')]);
  const { page, shows } = await arriving(url, 'Ann');
  await page.keyboard.press('?');
  await shows('#news', /\S/);
  const controls = await boxesOf(page, 'button:not(#note *), input, #word span');
  expect(controls.filter(({ left, right, bottom }) => left < 0 || right > 360 || bottom > 640)).toEqual([]);
  const overflows = (one) => one.scrollHeight - one.clientHeight + one.scrollWidth - one.clientWidth;
  expect([await page.$eval('html', overflows), await page.$eval('#board', overflows)]).toEqual([0, 0]);
  expect(
    (await boxesOf(page, '#board button')).filter(({ width, height }) => Math.min(width, height) < 38),
  ).toEqual([]);
  const rowsOfWords = await page.$$eval('#word > div > div', (words) =>
    words.map(({ children }) => new Set([...children].map(({ offsetTop }) => offsetTop)).size),
  );
  expect(rowsOfWords).toEqual(word.split(' ').map(() => 1));
});

test('a right-to-left word starts at the right', async () => {
  const box = sandbox({ 'l.txt': 'ספר טוב' });
  const { page, tap, shows } = await arriving(pageIn(box, ['--bank', 'l.txt', '--separator', 'line']), 'Ann');
  await tap('ס');
  await shows('#word', 'ס');
  const lefts = (await boxesOf(page, '#word span')).map(({ left }) => left);
  expect(lefts).toEqual(lefts.toSorted((a, b) => b - a));
});

test.each(['light', 'dark'])(
  'axe-core finds nothing on any %s screen, and reduced motion stills it',
  async (colorScheme) => {
    const box = sandbox({ 'de.csv': SHEET });
    const { page } = await open(pageIn(box, UNIT_3), { ...PHONE, colorScheme, reducedMotion: 'reduce' });
    const { shows, tap, typeIn } = pupilAt(page);
    await page.evaluate(axe.source);
    const isClean = async (selector, wanted) => {
      await shows(selector, wanted);
      const { violations } = await page.evaluate('axe.run()');
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    };
    await isClean('label', 'name');
    await typeIn('Ann');
    for (const letter of 'zs') await tap(letter);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await isClean('#board .hit', 's');
    await tap('Give up');
    await isClean('#news', 'gave up');
    await tap('Menu');
    await isClean('#summary', 'schön');
  },
);

/** Opens the page again in the same browser, so many days later. */
async function returning({ page }, url, name, days = 0) {
  const context = page.context();
  await page.close();
  await context.clock.setSystemTime(Date.now() + days * 86_400_000);
  const pupil = pupilAt((await open(url, { context })).page);
  await pupil.tap(name);
  return pupil;
}

test('a review that was left half-way is, 20 days later, a review of the words due then', async () => {
  const box = sandbox({ 'de.csv': SHEET });
  const url = pageIn(box, UNIT_3);
  const first = await arriving(url, 'Ann');
  for (const label of ['Give up', 'Next word', 'Give up', 'Next word', 'Give up', 'Menu', 'Review 3 words'])
    await first.tap(label);
  await first.typeIn('schön');
  await first.tap('Menu');
  await first.tap('Go on');
  await first.shows('#progress', 'review · word 2 of 3');
  await first.tap('Menu');

  const { page, shows, tap, typeIn } = await returning(first, url, 'Ann', 20);
  await shows('#progress', 'review · word 1 of 3');
  for (const number of [1, 2, 3]) {
    await shows('#progress', `word ${number} of 3`);
    await typeIn(WORDS[await page.innerText('#clue')]);
    if (number < 3) await tap('Next word');
  }
  await shows('#summary', 'You won 3 of 3 words. Right first time: 3');
  expect(await page.getByRole('button', { name: 'Go on' }).count()).toBe(0);
});

test('a pupil who has finished returns to their summary, and hands in the same rounds after the unit is renamed', async () => {
  const box = sandbox({ 'de.csv': SHEET, 'new.csv': SHEET.replace('Unit 4', 'Travel') });
  const url = pageIn(box, ['--bank', 'de.csv', '--category', 'Unit 4']);
  const first = await arriving(url, 'Ann');
  await first.shows('#progress', 'Ann');
  for (const answer of ['die Zug', 'der Zug']) await first.typeIn(answer);
  await first.shows('#summary', 'wrong: die zug');
  const second = await returning(first, url, 'Ann');
  await second.shows('.card', /You won 1 of 1 word.*wrong: die zug.*Hand in/);

  pageIn(box, ['--bank', 'new.csv', '--category', 'Travel', '--force']);
  const { shows, tap, handIn } = await returning(second, url, 'Ann');
  await tap('Menu');
  await handIn(box, 'ann.record');
  await shows('#file', 'Your file holds 1 round.');
  expect(box.hangman('stats ann.record').stdout).toMatch(/der Zug +die zug/);
});

test('with no round there is nothing to hand in, and a name can be taken off the list', async () => {
  const { page, shows, tap } = await arriving(pageIn(sandbox({ 'de.csv': SHEET }), UNIT_3), 'Amn');
  expect(
    await page.$eval('.field input', (field) => [field.getAttribute('autocorrect'), field.autocorrect]),
  ).toEqual(['off', false]);
  await tap('Menu');
  await shows('#file', 'nothing to hand in');
  await tap('Change pupil');
  await page.getByRole('button', { name: 'Remove Amn from this list' }).click();
  await page.reload();
  await shows('#pupils', /^$/);
});

test('in a frame that blocks forms, Start works, and Enter leads from a clicked letter to the field', async () => {
  const box = sandbox({
    'de.csv': SHEET,
    'lms.html':
      '<link rel="icon" href="data:,"><iframe src="p.html" width="600" height="600" sandbox="allow-scripts allow-same-origin"></iframe>',
  });
  pageIn(box, UNIT_3);
  const { page } = await open(`${await served(box)}lms.html`, { viewport: { width: 800, height: 700 } });
  const frame = page.frameLocator('iframe');
  await frame.locator('#name').pressSequentially('Ann');
  for (const name of ['Start', 's']) await frame.getByRole('button', { name, exact: true }).click();
  await page.keyboard.type('\nschön\n');
  await expect.poll(() => frame.locator('#news').innerText()).toContain('No mistake!');
});

test('at 375 by 553, a result shows the whole of a long clue', async () => {
  const clue = 'a small room in which someone sleeps, usually upstairs, with a bed and a wardrobe in it';
  const box = sandbox({ 'l.json': JSON.stringify([{ word: 'la chambre à coucher', clue }]) });
  const { page, shows, tap } = await arriving(pageIn(box, ['--bank', 'l.json']), 'Ann', {
    viewport: { width: 375, height: 553 },
    hasTouch: true,
  });
  await tap('Give up');
  await shows('#news', 'gave up');
  const overflows = (one) => one.scrollHeight - one.clientHeight;
  expect([await page.$eval('#clue', overflows), await page.$eval('html', overflows)]).toEqual([0, 0]);
});
