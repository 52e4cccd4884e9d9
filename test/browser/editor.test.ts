import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { sandbox } from '../support/command.js';
import { byKeys, COUNTER, editing } from '../support/editor.js';
import { chartPage } from '../support/page.js';
import { openInFirefox } from './firefox.js';

const open = useBrowser();

test.each([
  ['Chromium', async (url) => (await open(url, { viewport: { width: 1366, height: 768 } })).page],
  ['Firefox', openInFirefox],
])(
  'in %s, by keys alone: break a guard, see a claim fail, and play the run',
  async (_, openPage) => {
    const box = sandbox();
    box.hangman('chart -o page.html');
    const page = await openPage(pathToFileURL(box.path('page.html')).href);
    const { press, tabTo, toLine, shows } = byKeys(page);
    await shows('#question', 'Menu');
    await tabTo('#machines');
    for (const state of ['onHook', 'collecting']) {
      await press('ArrowDown');
      await shows('#active', state);
    }
    await tabTo('#show-source');
    await press('Enter');
    await shows('.cm-content:focus', 'isPaid');
    await press('Enter', 'Control');
    await shows('#verdict', 'It holds');

    await toLine('isPaid:');
    await press('ArrowLeft');
    await page.keyboard.type(' - 10');
    await shows('#findings li', /✗ failsalways context.credit >= 0/);
    await tabTo('#findings button');
    await press('Enter');
    await shows('#context', 'credit 20 -10');
    await expect
      .poll(() => page.$$eval('#canvas .active', (all) => all.map(({ dataset }) => dataset.state)))
      .toEqual(['serving']);
  },
  120_000,
);

test('the chart follows the typing, and the run is kept as far as it plays, until an edit mends it', async () => {
  const { page, offer, shows, lit, retype } = await editing(open, { 'm.ts': COUNTER });
  for (const _ of [1, 2]) await offer('ADD').click();
  await shows('#active', 'full');
  await retype('isFull:', 4, '3 },');
  await shows('#active', 'low');
  await shows('#context', 'n 1 2');

  await retype('isFull:', 4, '1 },');
  await shows('#status', /stops after 1 of its 2 inputs.*has ended/);
  await retype('isFull:', 4, '2 },');
  await shows('#timeline', /^start\s+ADD\s+ADD$/);

  await retype('states:', 2, ', spare: {} },');
  await expect.poll(() => lit('.state')).toContain('spare');
  expect([await lit('.active'), await page.innerText('#status')]).toEqual([['full'], '']);
});

test('an error shows at its line beside the last good chart, also after a reload, and Revert ends it', async () => {
  const { page, offer, shows, lit, retype } = await editing(open, { 'm.ts': COUNTER });
  await retype('context: { n', 1, ' oops,');
  for (const _ of ['typed', 'reloaded']) {
    await shows('#source-fault', 'm.ts:6: It does not parse');
    await shows('.cm-lintRange-error', 'context');
    expect(await lit('.active')).toEqual(['low']);
    await page.reload();
  }
  await offer('ADD').click();
  await shows('#context', 'n 0 1');
  await retype('context: { n', 10, 'null.missing },');
  await shows('#source-fault', /m.ts:6: .*missing/);
  await page.click('#revert');
  await expect.poll(() => page.locator('#source-fault, .cm-lintRange-error').count()).toBe(0);
  await page.keyboard.press('Control+z');
  await shows('#source-fault', 'missing');
});

test('a neighbour can be edited and downloaded, with its line ends, and its keys are its own', async () => {
  const files = {
    'm.ts': COUNTER.replace('2 }', 'MOST }').replace('\n', "\nimport { MOST } from './most';\n"),
    'most.ts': '// The most.\r\nexport const MOST = 2;\r\n',
  };
  const { page, shows, retype, box, offer } = await editing(open, files);
  await offer('ADD').click();
  await page.getByRole('button', { name: 'most.ts' }).click();
  await retype('MOST', 1, '-2+1;');
  await page.keyboard.press('PageUp');
  await shows('#active', 'full');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
  await download.saveAs(box.path('got.ts'));
  expect([download.suggestedFilename(), box.read('got.ts')]).toEqual([
    'most.ts',
    '// The most.\r\nexport const MOST = 2-2+1;\r\n',
  ]);
  await retype('MOST', 0, ' const = ;');
  for (const _ of ['typed', 'reloaded']) {
    await shows('#source-fault', 'most.ts:2: It does not parse');
    await shows('#active', 'full');
    await page.reload();
  }
});

test('a misspelt target shows at its line, and edited claims outlast a new page of the machine', async () => {
  const { page, shows, retype, box } = await editing(open, { 'm.ts': COUNTER, 'm.claims': 'always true' });
  await retype('initial:', 2, "er',");
  await shows('#source-fault', /m.ts:7: .*"lower"/);
  await page.getByRole('button', { name: 'm.claims' }).click();
  await retype('always', 4, 'context.n < 2');
  fs.writeFileSync(box.path('m.ts'), `// Changed.\n${COUNTER}`);
  box.hangman('chart --machine m.ts -o page.html');
  await page.reload();
  await page.click('#show-source');
  await page.click('#check');
  await shows('#findings', /failsalways context.n < 2|fails\s+always context.n < 2/);
});

test('claims come from beside the machine, a wrong one shows at its line, and a long check can be stopped', async () => {
  const endless = COUNTER.replace('context.n >= 2', 'context.n < 0').replace(
    '+ 1',
    '+ [...Array(9999)].length',
  );
  const { page, shows, retype } = await editing(open, {
    'm.ts': endless,
    'm.claims': '# Mine\nalways context.n >= 0\n',
  });
  await page.click('#check');
  await shows('#progress', /^[1-9][\d,]+ snapshots/);
  await page.click('#check');
  await shows('#verdict', /^Stopped after [1-9]/);
  await page.getByRole('button', { name: 'm.claims' }).click();
  await retype('always', 0, " && matches('lwo')");
  await page.keyboard.press('Control+Enter');
  await shows('#source-fault', 'm.claims:2: Unknown state "lwo". Did you mean "low"?');
});

test('an endless loop is stopped and named: in an action, in a check, and as the file loads', async () => {
  const loops = COUNTER.replace('context.n + 1', '{ while (context.n === 1); return 1; }');
  const { page, offer, shows, retype } = await editing(open, { 'm.ts': loops });
  for (const _ of [1, 2]) await offer('ADD').click();
  await shows('#status', /^The action add ran for 3 s without a pause, .*\. Nothing has changed\.$/);
  await shows('#timeline', /^start\s+ADD$/);
  await page.click('#check');
  await shows('#findings li', /✗ fails\s+No input makes it crash/);
  await page.click('#findings button');
  await shows('#status', 'stops after 1 of its 2 inputs. The action add ran for 3 s');
  await retype('import', 0, ' for (;;);');
  await shows('#source-fault', "The machine's code ran for 3 s");
}, 120_000);

test("Hangman's own claims are checked in its page", async () => {
  const { page, shows } = await chartPage(open);
  await page.click('#show-source');
  await page.keyboard.press('Control+End');
  await page.keyboard.type("\nnever matches('friend')");
  await page.keyboard.press('Control+Enter');
  await expect.poll(() => page.innerText('#verdict'), { timeout: 100_000 }).toMatch('It fails');
  await page.click('#findings button');
  await shows('#timeline [aria-current]', 'friend');
}, 120_000);

test.each(['light', 'dark'])('axe-core finds nothing serious in the %s editor', async (colorScheme) => {
  const { page, shows, retype } = await editing(open, {
    'm.ts': COUNTER,
    'm.claims': 'always context.n < 2',
  });
  await page.emulateMedia({ colorScheme });
  await retype('import', 0, ' // A remark.');
  await page.click('#check');
  await shows('#findings', 'fails');
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

test('--watch follows each save, through a rename too, and keeps the run', async () => {
  const box = sandbox({ 'm.ts': COUNTER });
  const { seen, child } = box.start('chart --machine m.ts --watch');
  await expect.poll(() => seen.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
  const { page, shows, lit } = await open(seen.stdout.trim());
  const saveByRename = (name, text) => {
    fs.writeFileSync(box.path('.saving'), text);
    fs.renameSync(box.path('.saving'), box.path(name));
  };
  await page.getByRole('button', { name: 'ADD', exact: true }).click();
  await shows('#context', 'n 0 1');
  saveByRename('m.ts', COUNTER.replace('>= 2', '>= 1'));
  await shows('#active', 'full');
  saveByRename('m.ts', COUNTER.replace('initial:', 'initial'));
  await shows('#load-fault', /m.ts:7: It does not parse.*the last chart that loaded/);
  expect(await lit('.active')).toEqual(['full']);

  fs.writeFileSync(box.path('most.ts'), 'export const MOST = 5;');
  saveByRename('m.ts', `import { MOST } from './most';\n${COUNTER.replace('>= 2', '>= MOST')}`);
  await shows('#active', 'low');
  fs.writeFileSync(box.path('most.ts'), 'export const MOST = 1; // Less.');
  await shows('#active', 'full');
  await page.reload();
  await shows('#timeline', /^start\s+ADD$/);
  child.kill();
  await shows('#program', 'saves are no longer followed');
});

test('a run through a child, a stub and one of two timers plays, and an unknown gives its lines', async () => {
  const { page } = await editing(open, {
    'm.ts': `import { createMachine, sendParent } from 'xstate';
const kid = createMachine({ initial: 'idle', states: { idle: { on: { POKE: { actions: sendParent({ type: 'UP' }) } } } } });
const late = { initial: 'early', states: { early: { after: { 1000: 'late' } }, late: {} } };
export default createMachine({
  invoke: { id: 'kid', src: kid },
  initial: 'asleep',
  on: { SET: { guard: ({ event }) => event.n > 1 } },
  states: {
    asleep: { on: { UP: { target: 'awake', actions: () => document.body.focus() } } },
    awake: { type: 'parallel', states: { a: late, b: late } },
  },
});`,
    'm.claims': "internal UP\nstub document\nnever matches({ awake: { a: 'early', b: 'late' } })",
  });
  const { shows } = byKeys(page);
  await page.click('#check');
  await shows('#suggestions', 'try > SET {"n":...}');
  await page.getByRole('button', { name: /^Play the run for line 3/ }).click();
  await shows('footer', /to kid > POKE.*fire awake\.b\.early/s);
  await shows('body', /In\s*awake\.a\.early\W+awake\.b\.late/);
});

test("a lock starves round and round until it is stopped, and Peterson's, typed in its place, is proved", async () => {
  const { page, shows, chooseExample } = await chartPage(open, { viewport: { width: 1366, height: 768 } });
  const keys = byKeys(page);
  await chooseExample('lock');
  await page.click('#show-source');
  await page.click('#check');
  await shows('#findings li', 'cannot take STEP0');
  await page.click('#findings button');
  for (const _ of [1, 2])
    for (const states of ['p1.critical', 'p1.idle']) await shows('#active', `p0.waiting, ${states}`);
  await page.click('#stop-loop');
  const stoppedIn = await page.textContent('#timeline [aria-current]');
  await page.waitForTimeout(1500);
  expect([
    await page.textContent('#timeline [aria-current]'),
    await page.locator('#stop-loop').count(),
  ]).toEqual([stoppedIn, 0]);

  const [, peterson] = /```ts\n(import \{ assign, createMachine, or[^`]*(?:`(?!``)[^`]*)*)```/.exec(
    fs.readFileSync('docs/teaching.md', 'utf8'),
  );
  await page.click('.editor:not([hidden]) .cm-content');
  await keys.press('a', 'Control');
  await page.keyboard.type(peterson);
  await shows('#verdict', 'It holds');
  await shows('#findings', "✓ holds\nwhenever matches('p0.waiting')");
}, 120_000);
