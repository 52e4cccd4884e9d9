import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { chartPage } from '../support/page.js';

const open = useBrowser();
const bank = '[Pets]\ncat (purrs), catfish (has whiskers), dog';

test('a word that is changed keeps its clue and category, whichever way it was chosen', async () => {
  const { page, type, shows, offer } = await chartPage(open, { bank });
  const holds = (text) => expect.poll(() => page.inputValue('#line')).toBe(text);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type('words', 'search');
  await shows('#offers', 'dog');
  await page.keyboard.type('ca');
  await shows('#offers', /^cat\s*purrs\s+catfish\s*has whiskers\s+\/back/);
  await press('ArrowDown', 'ArrowDown', 'Enter');
  await holds('[Pets] catfish (has whiskers)');
  await press('Escape');
  await holds('');

  await type('search', 'ca');
  await shows('#screen', 'Found for "ca"');
  await offer(/purrs/).click();
  await holds('[Pets] cat (purrs)');
  await press(...Array(' (purrs)'.length).fill('ArrowLeft'));
  await type('s');
  await shows('#question', 'Word bank');
  await type('list');
  await shows('#screen', /cats\s+\[Pets\] purrs/);
});

test('a pasted list is several entries, which are still there after Save and Open, as the picture is', async () => {
  const { page, type, shows, offer, save, openScenario } = await chartPage(open, {
    bank,
    args: '--art balloons',
    permissions: ['clipboard-write'],
  });
  await type('words', 'add');
  await shows('#question', /add/i);
  await page.evaluate(() => navigator.clipboard.writeText('yak\r\ngnu (wild)\r\n'));
  await page.keyboard.press('ControlOrMeta+v');
  await shows('#screen', '5 entries');
  await type('list');
  await shows('#screen', /yak\s+gnu\s+wild/);
  const listed = await page.innerText('#screen');
  await openScenario(await save());
  await shows('#status', 'passes');
  await page.locator('#timeline button').last().click();
  await expect.poll(() => page.innerText('#screen')).toBe(listed);

  await page.click('#line');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await shows('#question', /remove/i);
  expect(await page.getAttribute(':focus', 'id')).toBe('line');
  await offer(/^yak/).click();
  await shows('#screen', 'Removed "yak"');
  await type('back', 'play');
  await shows('#screen', '( ) ( )');
});
