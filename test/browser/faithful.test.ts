import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { chartPage, machinePage } from '../support/page.js';

const open = useBrowser();

const machine = (config, before = '') =>
  `import { assign, createMachine } from 'xstate';${before}\nexport default createMachine({\n${config} });`;

const rolling = (roll) =>
  machine(`context: { first: ${roll}, rolls: [] },
    on: { ROLL: { actions: assign({ rolls: ({ context }) => [...context.rolls, ${roll}] }) },
      DROP: { actions: function drop() { throw new Error('Clang'); } } }`);

test('what chance and the clock gave stays, through refused input, a branch and a reload', async () => {
  const { page, offer, shows, typeOver } = await machinePage(
    open,
    rolling('Math.random() + Date.now() + +new Date() + crypto.getRandomValues(new Uint16Array(1))[0]'),
  );
  for (const _ of [1, 2, 3]) await offer('ROLL').click();
  await shows('#timeline', /(ROLL\s*){3}/);
  await shows('#program', 'This run drew on chance (Math.random) and the real time');
  const [first, ...rolls] = (await page.innerText('#context')).match(/\d{13}[\d.]*/g).sort();
  await offer('DROP').click();
  await shows('#status .fault', 'm.ts:5: The action drop threw: Clang. Nothing has changed.');
  await typeOver(page.getByLabel('DROP: payload'), '{');
  await page.keyboard.press('Enter');
  await shows('#status', 'is not JSON');
  await offer('ROLL').click();
  await shows('#timeline', /^start(\s+ROLL){4}$/);
  await page.click('#back');
  await offer('ROLL').click();
  await shows('#timeline [aria-current]', 'ROLL');
  await page.reload();
  await shows('#timeline', /^start(\s+ROLL){4}$/);
  const context = await page.innerText('#context');
  expect([first, ...rolls].filter((roll) => !context.includes(roll))).toEqual([]);
  expect(await page.innerText('#status')).toBe('');
});

test('imported names read as they were written, and a guard on the environment proves nothing', async () => {
  const source = machine(
    "initial: 'a', states: { a: { on: { GO: { guard: () => process.env.GO === KEY, target: 'b' }, STAY: {} } }, b: {} }",
    "import { KEY } from './key';",
  );
  const files = { 'key.ts': "export const KEY = 'go';", 'm.claims': "never matches('b')" };
  const { page, offer, shows } = await machinePage(open, source, { files });
  await offer('GO').click();
  for (const part of ['#canvas', '#inspector']) await shows(part, /process.env.GO ===\s*KEY/);
  await page.click('#show-source');
  await page.click('#check');
  await shows('#findings', /unknown.*process.env.GO/s);
});

test('a run that cannot be repeated says so', async () => {
  const { page, offer, shows } = await machinePage(open, rolling('performance.timeOrigin'));
  await offer('ROLL').click();
  await shows('#timeline', /ROLL/);
  await page.reload();
  await shows('#status', 'This run could not be repeated, and went another way from the start');
});

test("going back starts a module's variables afresh", async () => {
  const source = machine(
    'context: { id: 0 }, on: { NEXT: { actions: assign({ id: () => ++last }) } }',
    'let last = 0;',
  );
  const { page, offer, shows } = await machinePage(open, source);
  for (const _ of [1, 2, 3]) await offer('NEXT').click();
  await shows('#context', 'id 2 3');
  for (const _ of [1, 2]) await page.click('#back');
  await offer('NEXT').click();
  await shows('#timeline', /^start\s+NEXT\s+NEXT$/);
  expect([await page.innerText('#context'), await page.innerText('#status')]).toEqual(['id 1 2', '']);
});

test('a machine whose entry action throws is drawn, and the action is named', async () => {
  const source = machine("initial: 'a', states: { a: { entry: function greet() { null.name; } } }");
  const { shows, lit } = await machinePage(open, source);
  await shows('#status', /m.ts:3: It cannot start\. The entry action greet threw: .*null/);
  expect([await lit('.state'), await lit('.active')]).toEqual([expect.arrayContaining(['a']), []]);
});

test('a machine that needs input asks for it, and a wrong payload gets its true cause', async () => {
  const source = machine('context: ({ input }) => ({ name: input.user.name }), on: { GO: {} }');
  const { page, shows, typeOver } = await machinePage(open, source);
  await shows('#status', 'It needs input to start');
  expect([await page.inputValue('#machine-input'), await page.innerText('#timeline')]).toEqual([
    '{"user":{"name":1}}',
    '',
  ]);
  await typeOver(page.locator('#machine-input'), '{"user": {"name": "Ada"}}\n');
  await shows('#context', 'name "Ada"');
  for (const [typed, cause] of [
    ['{"by": 2', 'A closing } is missing'],
    ['{by: 2}', 'need "double quotes"'],
    ['2', /^A payload has named fields in braces, as in \{"by": 2\}\.$/],
  ]) {
    await typeOver(page.getByPlaceholder('payload'), `${typed}\n`);
    await shows('#status', cause);
  }
  await shows('#timeline', /^start$/);
});

test("demonstrations leave the user's run as the earlier one, and the untaken can be listed alone", async () => {
  const { page, offer, shows } = await chartPage(open, { args: '--machine hierarchy' });
  await offer(/./).first().click();
  await shows('#timeline', /^start\s+\w+$/);
  const mine = await page.innerText('#timeline');
  await page.click('#coverage');
  await page.check('#untaken');
  for (const _ of [1, 2]) {
    const [taken, all] = (await page.innerText('#coverage')).split(' of ').map(Number);
    expect(await page.locator('#transitions li').count()).toBe(all - taken);
    const id = await page.locator('#transitions li').last().getAttribute('data-id');
    await page.locator('.show-me').last().click();
    await expect.poll(() => page.locator(`#transitions [data-id="${id}"]`).count()).toBe(0);
  }
  await page.click('#undo');
  await expect.poll(() => page.innerText('#timeline')).toBe(mine);
  expect(await page.isDisabled('#undo')).toBe(true);
});

const EVENTS = Array.from({ length: 18 }, (_, at) => `EVENT_${at}: 'idle'`).join(', ');
const BUSY = machine(`initial: 'busy', states: { idle: {},
  busy: { invoke: { id: 'fetch', src: 'fetch', onDone: 'idle' }, after: { 5000: 'idle' }, on: { ${EVENTS} } } }`);

/** Whether all of it can be seen: nothing covers it or cuts it off. */
const isInSight = (element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const holder = element.closest('#canvas') ?? element;
  return [
    [left + 4, top + 4],
    [right - 4, bottom - 4],
  ].every(([x, y]) => holder.contains(document.elementFromPoint(x, y)));
};

test('with 18 events, the message, the clock and the actor are in sight at 1366 by 768', async () => {
  const { page, shows, typeOver } = await machinePage(open, BUSY, { viewport: { width: 1366, height: 768 } });
  await typeOver(page.getByLabel('EVENT_0: payload'), '{\n');
  await shows('#status', 'is not JSON');
  const parts = ['#status .fault', '#next-timer', '[value="resolve fetch"]'];
  expect(await Promise.all(parts.map((part) => page.$eval(part, isInSight)))).toEqual([true, true, true]);
});

test.each([
  [1280, 720, 10],
  [1024, 768, 9],
  [375, 700, 12],
])(
  'at %i by %i, Follow shows the active state whole, all its ways out but on a phone, and no label under %i px',
  async (width, height, least) => {
    const { page, offer, shows, drawn } = await chartPage(open, { viewport: { width, height } });
    for (const [choice, state] of [
      [/^play/, 'playing.guessing'],
      [/^Give up/, 'playAgain'],
      [/^\/back/, 'menu.choosing'],
      [/^words/, 'wordBank.choosing'],
    ]) {
      await offer(choice).click();
      await shows('#trace', `enter ${state}`);
      await drawn();
      await page.locator('#canvas').scrollIntoViewIfNeeded();
      const size = await page.$eval(
        '#canvas svg',
        (svg) => svg.getScreenCTM().a * svg.getAttribute('font-size'),
      );
      expect(size).toBeGreaterThan(least - 0.01);
      const hidden = await page.$eval(
        '#canvas',
        (one) => one.scrollWidth - one.clientWidth + one.scrollHeight - one.clientHeight,
      );
      if (width > 900) expect([state, hidden]).toEqual([state, 0]);
      expect([state, await page.$eval(`[data-state="${state}"]`, isInSight)]).toEqual([state, true]);
    }
  },
);

test('a zoom stays through a checkbox and an input, and a state passed through does not look active', async () => {
  const { page, type, shows, drawn, lit } = await chartPage(open);
  const scale = () => drawn().then(() => page.$eval('#canvas svg', (svg) => svg.getScreenCTM().a));
  await type('play');
  await shows('#screen', '_ _ _');
  await drawn();
  await page.click('#zoom-in');
  const zoomed = await scale();
  await page.check('#reveal');
  await type('!');
  await shows('#question', 'again');
  expect(await scale()).toBeCloseTo(zoomed, 2);
  await page.click('#show-overview');
  expect([await lit('.passed'), await lit('.active')]).toEqual([['lost'], ['playAgain']]);
  const displayOf = (state) =>
    page.$eval(`[data-state=${state}] .shape`, (shape) => {
      const { stroke, strokeWidth, fill } = getComputedStyle(shape);
      return [stroke, strokeWidth, fill];
    });
  const active = await displayOf('playAgain');
  expect((await displayOf('lost')).filter((part) => active.includes(part))).toEqual([]);
});

test('a double click on Send sends once', async () => {
  const { page, shows, type } = await chartPage(open);
  await page.keyboard.type('rules');
  await page.getByRole('button', { name: 'Send', exact: true }).dblclick({ delay: 60 });
  await type('back');
  await shows('#timeline', /^start\s+rules\s+back$/);
});
