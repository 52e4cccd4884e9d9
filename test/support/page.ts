import { pathToFileURL } from 'node:url';
import { sandbox } from './command.js';

/** Writes a chart page with the built command, opens it from its file, and gives the ways in which a test uses it. */
export async function chartPage(open, { bank = 'cat (purrs)', files = {}, args = '', ...options } = {}) {
  const box = sandbox({ 'mywords.txt': `# format: wordbank 1\n${bank}`, ...files });
  box.hangman(`chart -o page.html --bank mywords.txt --with-imports ${args}`);
  const opened = await open(pathToFileURL(box.path('page.html')).href, options);
  const { page } = opened;
  await opened.drawn();
  return {
    ...opened,
    box,
    type: async (...lines) => {
      for (const line of lines) {
        await page.keyboard.type(line);
        await page.keyboard.press('Enter');
      }
    },
    offer: (name) => page.locator('#offers').getByRole('button', { name }),
    typeOver: async (field, text) => {
      await field.click();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
    },
    chooseExample: async (name) => {
      await page.click('#machines');
      await page.keyboard.type(`Example: ${name}`);
      await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
      await opened.drawn();
    },
    openScenario: async (text, name = 's.scenario') => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('#open')]);
      await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    },
    save: async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
      await download.saveAs(box.path('saved.scenario'));
      return box.read('saved.scenario');
    },
  };
}

/** The page of a machine with that source. */
export function machinePage(open, source, { files = {}, ...options } = {}) {
  return chartPage(open, { files: { 'm.ts': source, ...files }, args: '--machine m.ts', ...options });
}
