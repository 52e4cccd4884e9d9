import puppeteer from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { findProgram } from '../support/browser.js';

/** Playwright drives only a Firefox of its own making, so the installed one gets Puppeteer. */
export async function openInFirefox(url, viewport = { width: 1366, height: 768 }) {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
  });
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  await page.setViewport(viewport);
  await page.goto(url);
  return page;
}
