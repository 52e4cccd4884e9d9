import { dirname, join, resolve } from 'node:path';
import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import { sandbox } from './support/command.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...fs.readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const read = (path) => fs.readFileSync(path, 'utf8');
const squeezed = (text) => text.replace(/\s+/g, ' ').trim();

/** A block's first line is its language, and then perhaps the name of the file that it shows. */
const blocksIn = (page) =>
  [...read(page).matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)].map(([, language, file, text]) => ({
    language,
    file,
    text,
  }));

/** A line of three dots stands for any lines. */
function patternOf(output) {
  const lines = output
    .trimEnd()
    .split('\n')
    .filter((_, _at, all) => all.length > 1 || all[0]);
  const parts = lines.map((line) =>
    line === '...'
      ? '(.*\\n)*'
      : `${line.replace(/[^\w\s]/g, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`)}\\n`,
  );
  return new RegExp(`^${parts.join('')}$`, 'u');
}

describe.each(PAGES)('%s', (page) => {
  const blocks = blocksIn(page);

  // The library's tests run the `js` and `scenario` blocks, and scripts/check-install.sh the lines of npm.
  if (blocks.some(({ language }) => language === 'sh' || language === 'console'))
    test('its commands run in order, and print what it shows', () => {
      const box = sandbox();
      fs.copySync('example-machines', box.path('example-machines'));
      const statechart = `statechart() { "${process.execPath}" "${resolve('dist/statechart.cjs')}" "$@"; }`;
      const run = (script) => box.shell(`${statechart}\nexec 2>&1\n${script}`);
      for (const { language, file, text } of blocks) {
        if (file && fs.existsSync(file)) expect(squeezed(read(file))).toContain(squeezed(text));
        else if (file) fs.outputFileSync(box.path(file), text);
        if (language === 'sh') {
          const { status, stdout } = run(`set -eo pipefail\n${text.replace(/^npm .*/gm, '')}`);
          expect(status, `${text}\n${stdout}`).toBe(0);
        }
        for (const [, command, output] of language === 'console'
          ? text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)
          : [])
          expect(run(command).stdout, command).toMatch(patternOf(output));
      }
    }, 120_000);

  test('its links lead to files and headings that exist', () => {
    const links = [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!fs.existsSync(target)) return true;
      const headings = anchor ? read(target).match(/(?<=^#+ ).*/gm) : [];
      return (
        anchor &&
        !headings.some(
          (one) =>
            one
              .toLowerCase()
              .replace(/[^\w -]/g, '')
              .replaceAll(' ', '-') === anchor,
        )
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
