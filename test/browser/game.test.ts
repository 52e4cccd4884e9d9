import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { sandbox } from '../support/command.js';
import { chartPage } from '../support/page.js';
import { hangmanInTerminal } from '../support/pty.js';

const open = useBrowser();
const HOSTILE = '</script><img src=x onerror=alert(1)><!-- $& x';

test('a game by keyboard explains each guard, exit, action and entry, and makes no request', async () => {
  const { type, shows, requests } = await chartPage(open);
  await type('play', 'z', 'z');
  await shows('#trace', /isInvalid\s+✗ false\s+isRepeated\s+✓ true[\s\S]*not tried/);
  await shows('#derived', /mask _ _ _\s+lives left 5/);
  await shows('#context', /notice\s+code "miss" "repeated"/);
  await type('!');
  await shows(
    '#trace',
    /exit playing.guessing\n\/ clearNotice\nexit playing\n\/ giveUp\nenter lost\n\/ scoreLoss/,
  );
  await type('maybe');
  await shows('#trace', 'ignored: every guard was false');
  expect(requests.filter((url) => !url.startsWith('blob:'))).toHaveLength(1);
});

test('the secret is masked until someone asks, in a practice too', async () => {
  const { page, type, shows } = await chartPage(open, { bank: 'quokka' });
  await type('practice');
  await shows('#screen', '_ _ _');
  expect(await page.textContent('main')).not.toContain('quokka');
  await page.check('#reveal');
  await shows('#secret', 'quokka');
});

test('an input at an earlier step goes on from there, and every run that was replaced can be had back', async () => {
  const { page, type, shows, openScenario } = await chartPage(open);
  await type('words', 'add', 'yak', 'back', 'play', 'x');
  await shows('#screen', 'Used: x');
  await page.keyboard.press('PageUp');
  await type('q');
  await shows('#timeline', /play\s+q$/);
  await openScenario('> rules\nstate rules');
  await shows('#status', 'passes');
  await page.click('#restart');
  await shows('#timeline', /^start$/);
  for (const timeline of [/^start\s+rules$/, /play\s+q$/, /yak[\s\S]*play\s+x$/]) {
    await page.click('#undo');
    await shows('#timeline', timeline);
  }
});

test('a reload brings back the run, the step on show and the coverage', async () => {
  const { page, type, shows } = await chartPage(open, { bank: 'cat, horse, badger, ox' });
  await type('rules', 'back');
  await page.click('#restart');
  await type('play', 'a', 'o');
  await shows('#screen', 'Used: a o');
  await page.click('#back');
  const seen = () => Promise.all(['#screen', '#coverage', '#timeline'].map((id) => page.innerText(id)));
  const before = await seen();
  await page.reload();
  await expect.poll(seen).toEqual(before);
});

test('the whole run is saved, from any step, and the command passes it', async () => {
  const { page, type, shows, box, openScenario, save } = await chartPage(open);
  await page.check('[data-fault=save]');
  await type('words', 'add');
  await shows('#question', /add/i);
  expect(await page.isChecked('[data-fault=save]')).toBe(true);
  await type('yak', 'retry');
  await shows('#screen', 'Added "yak"');
  for (const _ of [1, 2, 3]) await page.click('#back');
  const saved = await save();
  expect(saved).toMatch(/fail save[\s\S]*> retry/);
  expect(box.hangman('test saved.scenario').stdout).toBe('ok saved.scenario\n1 passed, 0 failed\n');

  await openScenario(`# Mine\n${saved}`);
  await shows('#status', 'passes');
  expect(await save()).toBe(`# Mine\n${saved}`);
  await openScenario('stat menu');
  await shows('#status', 's.scenario:1: Unknown command');
});

test('a saved game goes on with the bank of the page, and an evil round with its words', async () => {
  const { page, type, shows, openScenario, save } = await chartPage(open, { bank: 'cat, cot, cut' });
  const reopen = async () => {
    await openScenario(await save());
    await shows('#status', 'passes');
    await page.locator('#timeline button').last().click();
  };
  await type('play', '!');
  await shows('#question', 'again');
  await reopen();
  await type('yes');
  await shows('#screen', /_ _ _/);
  await type('/back', 'rules', 'evil', 'play', 'c');
  await shows('#screen', /3\s+words/);
  await reopen();
  await type('a');
  await shows('#screen', /Missed: a[\s\S]*2\s+words/);
});

test('a double-click is one input', async () => {
  const { offer, shows, page, type } = await chartPage(open, { bank: 'a' });
  for (const name of [/^rules/, /^classic/, /^play/, /^a$/, /^yes/])
    await offer(name).dblclick({ delay: 60 });
  await type('z');
  await shows('#timeline', /^start\s+rules\s+classic\s+play\s+a\s+yes\s+z$/);
  expect(await page.locator('input:checked').count()).toBe(0);
});

test('what was typed and not sent is gone after a click', async () => {
  const { page, type, offer, shows } = await chartPage(open);
  await type('friend');
  await expect.poll(() => page.getAttribute('#line', 'type')).toBe('password');
  await page.keyboard.type('secret');
  await offer('/back').click();
  await shows('#question', 'Menu');
  expect(await page.inputValue('#line')).toBe('');
  await type('play');
  await page.keyboard.type('x');
  await offer(/^e$/).click();
  await type('a');
  await shows('#timeline', /play\s+e\s+a$/);
});

test('a branch of the context stays as the user left it', async () => {
  const { page, type, shows } = await chartPage(open);
  await type('play', 'z');
  await shows('#screen', 'Used: z');
  for (const name of ['round', 'score']) await page.click(`#context summary:has-text("${name}")`);
  await shows('#context', /score\s+won 0/);
  await type('y');
  await shows('#screen', /Used: (y z|z y)/);
  expect(await page.innerText('#context')).toMatch(/^round\n(?!moves)[\s\S]*score\s+won 0/m);
});

test('a button keeps the focus, or hands it to the first when it goes', async () => {
  const { page, shows } = await chartPage(open);
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await shows(':focus', /^a$/);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await shows('#screen', 'Used: b');
  await shows(':focus', /^b$/);
});

test('typing counts after a click on any button', async () => {
  const { page, type, shows, drawn } = await chartPage(open);
  await type('play', 'x');
  await shows('#screen', 'Used: x');
  for (const [id, letter] of [
    ['#back', 'b'],
    ['#show-whole', 'd'],
    ['#zoom-in', 'e'],
  ]) {
    await page.click(id);
    await type(letter);
    await shows('#input', letter);
  }
  await shows('#timeline', /^start\s+play\s+b\s+d\s+e$/);
  await drawn();
  const width = async () => (await page.locator('#canvas svg').boundingBox()).width;
  const before = await width();
  await page.keyboard.type('+');
  expect([(await width()) > before, await page.inputValue('#line')]).toEqual([true, '']);
});

test('a deal that fails in Start in a round gives its reason', async () => {
  const { page, shows } = await chartPage(open);
  await page.click('text=More ways to fail');
  await page.check('[data-fault=deal]');
  await page.click('#restart-round');
  await shows('#screen', /deal[\s\S]*fail/);
});

test('the buttons are a whole alphabet, and stay put when a round of arcade ends', async () => {
  const { type, shows, offer, page } = await chartPage(open, { bank: 'кошка' });
  await type('rules', 'arcade', 'play');
  await shows('#screen', '_ _ _');
  expect(await page.locator('.letter').count()).toBeGreaterThanOrEqual(32);
  const place = await offer(/^я$/).boundingBox();
  for (const letter of 'коша') await offer(new RegExp(`^${letter}$`)).click();
  await shows('#screen', '1 won');
  expect(await offer(/^я$/).boundingBox()).toEqual(place);
});

test('stepping through the examples brings coverage to all', async () => {
  const { page, shows, openScenario } = await chartPage(open);
  await shows('#coverage', /^3 of \d+$/);
  for (const name of fs.readdirSync('examples').filter((one) => one.endsWith('.scenario'))) {
    await openScenario(fs.readFileSync(`examples/${name}`), name);
    await shows('#status', `${name} passes`);
    await page.locator('#timeline button').last().click();
  }
  await shows('#coverage', /^(\d+) of \1$/);
}, 180_000);

test('words, clues and scenario text stay text', async () => {
  const { page, type, shows, openScenario } = await chartPage(open, {
    bank: `[${HOSTILE}] "${HOSTILE}" (${HOSTILE})`,
  });
  await type('play', HOSTILE, '!');
  await shows('#screen', '</script><img');
  await openScenario(`> ${HOSTILE}\nsee ${HOSTILE}`);
  await shows('#status', HOSTILE);
  expect(await page.locator('img').count()).toBe(0);
});

test('--watch follows a game, says when it is paused, and finds the next game on its port', async () => {
  const box = sandbox();
  const game = hangmanInTerminal(box, ['play', '--word', 'quokka', '--watch']);
  game.type('k\r');
  await game.sees(/k k[\s\S]*Watch at http/);
  const [address, port] = /http\S+:(\d+)\//.exec(game.screen());
  const { page, shows, lit } = await open(address);
  await shows('#screen', '_ _ _ k k _');
  await page.click('#back');
  game.type('z\r');
  await shows('#timeline', /^start\s+k\s+z$/);
  await shows('#status', 'Paused');
  await page.reload();
  await shows('#screen', 'Attempts left: 5');
  await shows('#status', 'Following');
  expect([await lit('.active'), await page.isVisible('#line')]).toEqual([
    ['playing', 'playing.guessing'],
    false,
  ]);
  expect(await page.content()).not.toMatch(/quokka|createActor|xstate\.stop/);
  await page.click('#show-licences');
  const notices = await page.innerText('#licences:popover-open');
  expect(notices.match(/^\S+(?= \d\S+ \()/gm).sort()).toEqual(['elkjs', 'preact']);
  game.type('\x04');
  expect(await game.exit).toBe(0);
  await shows('#status', 'has ended');
  hangmanInTerminal(box, ['--watch', '--port', port]);
  await shows('#screen', 'Menu');
  await shows('#status', 'Following');
});
