import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { sandbox } from '../support/command.js';
import { byKeys, COUNTER, editing } from '../support/editor.js';
import { chartPage, machinePage } from '../support/page.js';
import { hangmanInTerminal } from '../support/pty.js';

const open = useBrowser();

const LIMITED = `import { createMachine } from 'xstate';
export default createMachine({
  context: ({ input }) => ({ limit: input.limit }),
  initial: 'a',
  states: { a: { on: { GO: { guard: ({ context }) => context.limit > 1, target: 'b' } } }, b: {} },
});`;

async function watching(files) {
  const box = sandbox(files);
  const { seen } = box.start('chart --machine m.ts --watch');
  await expect.poll(() => seen.stdout).toMatch(/^http/);
  const opened = await open(seen.stdout.trim());
  await opened.drawn();
  return { ...opened, saveFile: (name, text) => fs.writeFileSync(box.path(name), text) };
}

async function typeAtTop(page, text) {
  await page.click('.editor:not([hidden]) .cm-content');
  await byKeys(page).press('Home', 'Control');
  await page.keyboard.type(text);
}

test('with no claims, a check does not say that anything holds', async () => {
  const { page, shows } = await editing(open, { 'm.ts': COUNTER, 'other.claims': 'always true' });
  await page.click('#check');
  await shows('#verdict', /^There are no claims to check\. There is no crash or dead end in 3 snapshots/);
});

test("a copy of an example keeps its claims, as in the lesson's broken car", async () => {
  const read = (name) => fs.readFileSync(`example-machines/regions/${name}`, 'utf8');
  const files = {
    'car/machine.ts': read('machine.ts').replace("{ PARK: 'off' }", "{ PARK: 'off', STALL: 'off' }"),
    'car/car.claims': read('car.claims'),
  };
  const { page, shows } = await chartPage(open, { files, args: '--machine car/machine.ts' });
  await page.click('#show-source');
  await shows('#files', 'car.claims');
  await page.click('#check');
  await shows('#verdict', 'It fails');
});

test('an edit that a save replaced stays away when the save is undone, until it is asked for', async () => {
  const { page, shows, saveFile } = await watching({ 'm.ts': COUNTER });
  await page.click('#show-source');
  await typeAtTop(page, '/* mine */');
  saveFile('m.ts', `// saved\n${COUNTER}`);
  await shows('.cm-content', /^\/\/ saved/);
  saveFile('m.ts', COUNTER);
  await shows('.cm-content', /^import/);
  await page.reload();
  await shows('.cm-content', /^import/);
  await page.getByRole('button', { name: 'Bring it back' }).click();
  await shows('.cm-content', /^\/\* mine/);
  expect(await page.locator('.set-aside').count()).toBe(0);
});

test('an edit is offered back when the page is written from a changed file, and can be discarded', async () => {
  const { page, shows, box } = await editing(open, { 'm.ts': COUNTER });
  await typeAtTop(page, '/* mine */');
  fs.writeFileSync(box.path('m.ts'), `// changed\n${COUNTER}`);
  box.hangman('chart --machine m.ts -o page.html');
  await page.reload();
  await shows('#program', 'An edit of m.ts that you made in this page has been set aside.');
  await page.click('#show-source');
  await typeAtTop(page, '/* newer */');
  for (const text of [/^\/\* mine/, /^\/\* newer/]) {
    await page.getByRole('button', { name: 'Bring it back' }).click();
    await shows('.cm-content', text);
  }
  await page.getByRole('button', { name: 'Discard it' }).click();
  await page.reload();
  await shows('.cm-content', /^\/\* newer/);
  expect(await page.locator('.set-aside').count()).toBe(0);
});

test('the edit of a file that the machine no longer imports can be downloaded', async () => {
  const files = { 'm.ts': `import './lib';\n${COUNTER}`, 'lib.ts': '// lib' };
  const { page, box, shows } = await editing(open, files);
  await page.getByRole('button', { name: 'lib.ts' }).click();
  await typeAtTop(page, '/* mine */');
  fs.writeFileSync(box.path('m.ts'), COUNTER);
  box.hangman('chart --machine m.ts -o page.html');
  await page.reload();
  await shows('#program', 'You edited lib.ts in this page');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('text=Download it')]);
  expect(fs.readFileSync(await download.path(), 'utf8')).toBe('/* mine */// lib');
});

test("a child's chance is the same after a reload, and a missing import may have a space in its name", async () => {
  const { page, offer, shows } = await machinePage(
    open,
    `import { assign, createMachine } from 'xstate';
import { log } from './my helpers';
const die = createMachine({ context: { n: 0 }, on: { ROLL: { actions: assign({ n: () => Math.random() }) } } });
export default createMachine({ entry: () => log(), invoke: { id: 'die', src: die } });`,
  );
  await offer('ROLL').click();
  await page.locator('#tabs button').last().click();
  await shows('#context', /^n 0 0\.\d+/);
  const rolled = await page.innerText('#context');
  await page.reload();
  await page.locator('#tabs button').last().click();
  await shows('#context', rolled);
});

test('two tabs edit the same text, so neither loses the work of the other', async () => {
  const first = await editing(open, { 'm.ts': COUNTER });
  const second = await open(first.page.url(), { context: first.page.context() });
  await second.page.click('#show-source');
  await typeAtTop(first.page, '/* one */');
  await second.shows('.cm-content', /^\/\* one/);
  await typeAtTop(second.page, '/* two */');
  await first.page.reload();
  await first.shows('.cm-content', /^\/\* two \*\/\/\* one/);
});

test('the edits that release 1.2.0 kept in a browser still open', async () => {
  const { page, shows } = await chartPage(open, { args: '--machine guards' });
  const original = fs.readFileSync('example-machines/guards/vending.claims', 'utf8');
  const kept = JSON.stringify({ 'guards.claims': { original, text: 'always false' } });
  await page.evaluate((json) => localStorage.setItem(`${location.pathname} guards`, json), kept);
  await page.reload();
  await page.click('#show-source');
  await page.click('#check');
  await shows('#findings', /fails\s+always false/);
});

test('after a reload with a syntax error, the chart is the last edit that loaded', async () => {
  const { page, shows, lit, retype } = await editing(open, { 'm.ts': COUNTER });
  await retype('states:', 2, ', spare: {} },');
  await expect.poll(() => lit('.state')).toContain('spare');
  await retype('initial:', 0, ' oops(');
  await shows('#source-fault', 'It does not parse');
  await page.reload();
  await shows('#source-fault', 'It does not parse');
  expect(await lit('.state')).toContain('spare');
});

test.each([
  ['initial:', 8, " = 'low',", /^m.ts:7: /, 'initial'],
  ['import', 0, ' const a = 1; const a = 2;', /^m.ts:1: .*already been declared/, 'import'],
])('a syntax error after %s is marked at its line', async (line, letters, typed, message, marked) => {
  const { shows, retype } = await editing(open, { 'm.ts': COUNTER });
  await retype(line, letters, typed);
  await shows('#source-fault', message);
  await shows('.cm-lintRange-error', marked);
});

test('an async action that throws is shown, and a name from the code keeps its case', async () => {
  const { offer, shows } = await machinePage(
    open,
    `import { createMachine } from 'xstate';
export default createMachine({ on: {
  SAVE: { actions: async () => { await 0; throw new Error('disk full'); } },
  SET: { actions: ({ event }) => event.when.toFixed() },
} });`,
  );
  await offer('SAVE').click();
  await shows('#status', /^m.ts:3: An action went on after its input, and threw: disk full\.$/);
  await offer('SET').click();
  await shows('#status', /^m.ts:4: The action .* threw: .*\. Nothing has changed\.$/);
});

test('Show me and Start over use the input of the claims, and a saved one takes its place', async () => {
  const { page, shows, saveFile } = await watching({ 'm.ts': LIMITED, 'm.claims': 'input {"limit": 77}' });
  await page.click('#coverage');
  await page.click('.show-me');
  await shows('#active', /^b$/);
  await shows('#context', 'limit 77');
  await page.click('#restart');
  await shows('#active', /^a$/);
  await shows('#context', 'limit 77');
  saveFile('m.claims', 'input {"limit": 0}');
  await shows('#context', 'limit 0');
  await page.click('.show-me');
  await shows('#status', 'No way was found: only the given values come with the input');
});

test('an edit keeps the coverage', async () => {
  const { page, offer, shows, lit, retype } = await editing(open, { 'm.ts': COUNTER });
  await offer('ADD').click();
  await page.click('#restart');
  await retype('states:', 2, ", spare: { on: { BACK: 'low' } } },");
  await expect.poll(() => lit('.state')).toContain('spare');
  await shows('#coverage', '1 of 3');
});

test('a reload keeps the theme, the view and the failure switches', async () => {
  const { page, drawn } = await chartPage(open);
  await page.getByRole('button', { name: 'Light or dark' }).click();
  await page.click('#show-overview');
  await page.click('text=More ways to fail');
  await page.check('[data-fault=deal]');
  await page.reload();
  await drawn();
  expect([
    await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme),
    await page.getAttribute('#show-overview', 'aria-pressed'),
    await page.locator('[data-fault=deal]:checked').isVisible(),
  ]).toEqual(['dark', 'true', true]);
});

test.each([1024, 1366])('at %i px, a review and a long category are whole', async (width) => {
  const bank = '[Animals of the rivers and the lakes] otter';
  const { page, type, shows } = await chartPage(open, { bank, viewport: { width, height: 768 } });
  await type('play', 'e');
  await shows('#screen', /Animals of the rivers and\s+the\s+lakes/);
  await type('z', 'o', 't', 'r', '/review');
  await shows('#screen', /z×.*\d+% +[a-z] +\d+%[\s\S]*Hits: /);
  const hidden = await page.$eval('#screen', (one) => one.scrollWidth - one.clientWidth);
  expect([hidden, await page.innerText('#screen')]).toEqual([0, expect.not.stringContaining('...')]);
});

test("--watch shows the terminal's own menu, in its language", async () => {
  const game = hangmanInTerminal(sandbox(), ['--watch', '--ui', 'de']);
  await game.sees(/http:/);
  const { page, shows } = await open(/http\S+/.exec(game.screen())[0]);
  await shows('#screen', 'spielen');
  const rows = (text) => text.match(/\d+\. \p{L}+/gu);
  await expect.poll(() => rows(game.screen())?.length).toBeGreaterThan(8);
  expect(rows(await page.innerText('#screen'))).toEqual(rows(game.screen()));
});

/** Clicks as a hand does, so that the browser counts the clicks. */
async function clickOn(page, button, times, apartMs) {
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (let clickCount = 1; clickCount <= times; clickCount++) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(apartMs);
  }
}

test('five clicks on next turn five pages', async () => {
  const bank = Array.from(
    { length: 400 },
    (_, at) => `word${'abcdefghijklmnopqrst'[at % 20].repeat(1 + at / 20)}`,
  );
  const { page, type, offer, shows } = await chartPage(open, { bank: bank.join('\n') });
  await type('words', 'list');
  await shows('#timeline', /list$/);
  await clickOn(page, offer(/^next/), 5, 300);
  await shows('#timeline', /list(\s+next){5}$/);
});

test.each([20, 300])(
  'a double click on a wait, %i ms apart, does not take the next wait too',
  async (apartMs) => {
    const { page, offer, shows } = await chartPage(open, { args: '--machine timers' });
    await offer('PRESS').click();
    await shows('#next-timer', 'Wait 3s');
    await clickOn(page, page.locator('#next-timer'), 2, apartMs);
    await offer('PRESS').click();
    await shows('#timeline', /^start\s+PRESS\s+wait 3s\s+PRESS$/);
  },
);

test('a child runs, shows its chart and what it did, and takes events', async () => {
  const { page, offer, shows, lit, save, box } = await chartPage(open, { args: '--machine railway' });
  await shows('#tabs', /railway: clear\s+gate: up/);
  await offer('APPROACH').click();
  await shows('#next-timer', 'Wait 1s');
  await page.click('#next-timer');
  await shows('#trace', /gate: LOWER\s+up → lowering/);
  await page.getByRole('button', { name: 'gate: lowering' }).click();
  await expect.poll(() => lit('.active')).toEqual(['lowering']);
  await page.click('#next-timer');
  await shows('.child', 'The child gate is in down.');
  await offer('LIFT').click();
  await expect.poll(() => lit('.label.now')).toEqual(['down/LIFT/0']);
  expect(await save()).toMatch(/^children\n[\s\S]*to gate > LIFT/);
  expect(box.hangman('test saved.scenario --machine railway').status).toBe(0);
});

test('a small chart is whole and keeps still, with the editor open', async () => {
  const viewport = { width: 1024, height: 768 };
  const { page, offer, shows, lit } = await chartPage(open, { args: '--machine lock', viewport });
  await page.click('#show-source');
  const place = () =>
    lit('.state').then(() => page.locator('[data-state="p1.critical"] text').first().boundingBox());
  await offer('ASK1').click();
  await shows('#active', 'p1.waiting');
  const before = await place();
  await offer('STEP1').click();
  await shows('#active', 'p1.critical');
  expect(await place()).toEqual(before);
});

const isOnTop = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [y + 2, y + height - 2].every((at) =>
    element.contains(document.elementFromPoint(x + width / 2, at)),
  );
};

test.each([
  [1024, 768],
  [375, 700],
])('at %i by %i, the chart is in sight while Show me plays', async (width, height) => {
  const { page, shows } = await chartPage(open, { args: '--machine hierarchy', viewport: { width, height } });
  await page.click('#coverage');
  await page.locator('.show-me').last().click();
  await shows('#timeline', /start\s+\w/);
  await expect.poll(() => page.$eval('#canvas', isOnTop)).toBe(true);
});

test('on a phone, the chart does not cover the word while a letter is tapped', async () => {
  const { page, offer, shows } = await chartPage(open, {
    viewport: { width: 375, height: 700 },
    hasTouch: true,
  });
  await offer(/^play/).tap();
  await offer(/^z$/).tap();
  await shows('#screen', 'Used: z');
  await page.$eval('#offers', (offers) => offers.scrollIntoView({ block: 'end' }));
  expect(await page.$eval('#screen', isOnTop)).toBe(true);
});
