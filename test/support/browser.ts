import { delimiter, join } from 'node:path';
import fs from 'fs-extra';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export function findProgram(variable, names) {
  const found =
    process.env[variable] ??
    process.env.PATH.split(delimiter)
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find(fs.existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or give its path in $${variable}.`);
  return found;
}

/** Gives a function that opens a page, in a new profile unless it is given a `context`. Its test fails if the page throws, logs an error or opens a dialog. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    const args = [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ];
    browser = await chromium.launch({
      executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
      args,
    });
  }, 60_000);
  afterAll(() => browser?.close());

  return async (url, { context, before, ...options } = {}) => {
    const page = await (
      context ?? (await browser.newContext({ viewport: { width: 1920, height: 1080 }, ...options }))
    ).newPage();
    if (before) await page.addInitScript(before);
    const [faults, requests] = [[], []];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => faults.push(dialog.message()));
    // A watching page is cut off by a command that ends, and knocks at its port.
    page.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !/ERR_CONNECTION_REFUSED|ERR_INCOMPLETE_CHUNKED/.test(message.text()) &&
        faults.push(message.text()),
    );
    page.on('request', (request) => requests.push(request.url()));
    onTestFinished(async () => {
      await (context ? page : page.context()).close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    const drawn = () => page.waitForSelector('#canvas[aria-busy=false]');
    return {
      page,
      requests,
      shows: (selector, wanted) => expect.poll(() => page.innerText(selector)).toMatch(wanted),
      drawn,
      lit: async (selector) => {
        await drawn();
        return page.$$eval(`#canvas ${selector}`, (parts) =>
          parts.map(({ dataset }) => dataset.state ?? dataset.id ?? `${dataset.source} ${dataset.target}`),
        );
      },
    };
  };
}
