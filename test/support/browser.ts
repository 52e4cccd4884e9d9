import { delimiter, join } from 'node:path';
import fs from 'fs-extra';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found =
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .flatMap((folder) => names.map((name) => join(folder, name)))
      .find(fs.existsSync);
  if (!found) throw new Error('Install Chromium, or give its path in $CHROMIUM.');
  return found;
}

/** Gives a function that opens a page. Its test fails if the page throws, logs an error or opens a dialog. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    const args = [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ];
    browser = await chromium.launch({ executablePath: findChromium(), args });
  }, 60_000);
  afterAll(() => browser?.close());

  return async (url, options = {}) => {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, ...options });
    const [faults, requests] = [[], []];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => faults.push(dialog.message()));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => requests.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return {
      page,
      requests,
      shows: (selector, wanted) => expect.poll(() => page.innerText(selector)).toMatch(wanted),
      lit: (selector) =>
        page.$$eval(`#overview ${selector}`, (parts) =>
          parts.map(({ dataset }) => dataset.state ?? `${dataset.source} ${dataset.target}`),
        ),
    };
  };
}
