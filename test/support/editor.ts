import { expect } from 'vitest';
import { machinePage } from './page.js';

export const COUNTER = `import { assign, setup } from 'xstate';
export default setup({
  guards: { isFull: ({ context }) => context.n >= 2 },
  actions: { add: assign({ n: ({ context }) => context.n + 1 }) },
}).createMachine({
  context: { n: 0 },
  initial: 'low',
  states: { low: { on: { ADD: { actions: 'add' } }, always: { guard: 'isFull', target: 'full' } }, full: { type: 'final' } },
});
`;

/** Playwright's page or Puppeteer's, used by the keyboard alone. */
export function byKeys(page) {
  const { keyboard } = page;
  const press = async (key, modifier) => {
    if (modifier) await keyboard.down(modifier);
    await keyboard.press(key);
    if (modifier) await keyboard.up(modifier);
  };
  const until = async (key, isThere, wanted) => {
    for (let presses = 0; presses < 60; presses++) {
      if (await page.evaluate(isThere, wanted)) return;
      await press(key);
    }
    throw new Error(`${key} never comes to ${wanted}.`);
  };
  return {
    press,
    tabTo: (selector) => until('Tab', (one) => document.activeElement.matches(one), selector),
    /** Puts the cursor at the end of the line that has this text. */
    toLine: async (text) => {
      await press('Home', 'Control');
      const isOnIt = (one) =>
        document.querySelector('.editor:not([hidden]) .cm-activeLine').textContent.includes(one);
      await until('ArrowDown', isOnIt, text);
      // The first goes only as far as a wrapped line's first row.
      for (const _ of [1, 2]) await press('End');
    },
    shows: (selector, wanted) =>
      expect.poll(() => page.$eval(selector, ({ textContent }) => textContent)).toMatch(wanted),
  };
}

export async function editing(open, files) {
  const opened = await machinePage(open, files['m.ts'], { files });
  const { page } = opened;
  await page.click('#show-source');
  const keys = byKeys(page);
  /** Types over the last so many letters of a line. */
  const retype = async (line, letters, text) => {
    await page.click('.editor:not([hidden]) .cm-content');
    await keys.toLine(line);
    for (let at = 0; at < letters; at++) await keys.press('Backspace');
    await page.keyboard.type(text);
  };
  return { ...opened, retype };
}
