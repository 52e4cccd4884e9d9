import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { sandbox } from '../support/command.js';

const require = createRequire(import.meta.url);
const open = useBrowser();

const ODD = {
  id: 'odd',
  initial: 'end',
  entry: 'a;b',
  on: { 'go "on" <b>': '.two words' },
  states: {
    end: { on: { 'a:b\\n%date() **x** --y--': { target: 'note', actions: '{#}' } } },
    note: {
      type: 'parallel',
      on: { OUT: 'two_words' },
      states: { a: { initial: 'x', states: { x: { on: { ESC: '#odd.end' } } } }, b: {} },
    },
    'two words': { on: { GO: 'größe' } },
    two_words: { on: { "go direction LR /'z'/": 'end' } },
    größe: { type: 'final' },
  },
};

const region = (first, second, on = {}) => ({
  initial: first,
  states: { [first]: { on: { NEXT: second } }, [second]: { on } },
});

/** Its arrows cross frames in every way, and no two states share a name. */
const CROSSING = {
  id: 'top',
  initial: 'off',
  on: { HOME: '.off' },
  states: {
    off: {
      tags: ['idle', 'safe'],
      on: { BOTH: { target: ['on.sound.loud', 'on.light.lit'] }, BACK: 'on.last' },
    },
    on: {
      type: 'parallel',
      tags: 'running',
      on: { RESET: { target: ['.sound.quiet', '.light.dark'] } },
      states: {
        last: { type: 'history', target: ['sound.quiet', 'light.lit'] },
        sound: region('quiet', 'loud', { UP: '#top.on.sound', OUT: '#top.off' }),
        light: region('dark', 'lit', { AGAIN: '#top.on' }),
      },
    },
  },
};

/** The arguments, and some text that the picture must have. */
const CHARTS = [
  ['', ['noteRepeated', 'clarifying', 'QUIT']],
  ['--collapsed', ['playAgain']],
  ['--state playing', ['dodging', 'won']],
  ['--machine regions', ['engine', 'lights', 'SWITCH']],
  ['--machine history', ['H*', 'tumbling']],
  ['--machine crossing.json', ['tags: idle, safe', 'tags: running', 'BOTH', 'RESET', 'UP']],
  [
    '--machine odd.json',
    ['two words', 'two_words', 'größe', "go direction LR /'z'/", '"on" <b>', '%date() **x** --y--'],
  ],
];

function written(format) {
  const box = sandbox({ 'odd.json': JSON.stringify(ODD), 'crossing.json': JSON.stringify(CROSSING) });
  for (const [at, [args]] of CHARTS.entries()) box.hangman(`chart ${args} -o ${at}.${format}`);
  return box;
}

function expectTexts(svgs) {
  const textOf = (svg) =>
    svg
      .replace(/<title>.*?<\/title>|<!--[\s\S]*?-->|<[^>]*>/g, '')
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
      .replace(/&(\w+);/g, (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name]);
  for (const [at, [, texts]] of CHARTS.entries())
    for (const text of texts) expect(textOf(svgs[at])).toContain(text);
}

test.each([
  ['puml', 'plantuml -charset UTF-8 -tsvg *.puml'],
  ['dot', 'set -e; for file in *.dot; do dot -Tsvg $file -o $(basename $file .dot).svg; done'],
])('each .%s is rendered by the real program', (format, command) => {
  const box = written(format);
  expect(box.shell(command)).toMatchObject({ status: 0, stderr: '' });
  expectTexts(CHARTS.map((_, at) => box.read(`${at}.svg`)));
});

test.each(['elk', 'dagre'])('Mermaid renders each, laid out by %s', async (layout) => {
  const box = written('mmd');
  const { page } = await open('about:blank');
  await page.addScriptTag({ path: require.resolve('mermaid/dist/mermaid.min.js') });
  const svgs = [];
  for (const at of CHARTS.keys())
    svgs.push(
      await page.evaluate(
        async ([id, text, layout]) => {
          mermaid.initialize({ layout });
          return (await mermaid.render(id, text)).svg;
        },
        [`chart${at}`, box.read(`${at}.mmd`), layout],
      ),
    );
  expectTexts(svgs);
});

test('Mermaid keeps each state in its parent, whatever arrows cross the frames', async () => {
  const { hangman } = sandbox({ 'm.json': JSON.stringify(CROSSING) });
  const { page } = await open('about:blank');
  await page.addScriptTag({ path: require.resolve('mermaid/dist/mermaid.min.js') });
  const boxes = await page.evaluate(async (text) => {
    document.body.innerHTML = (await mermaid.render('chart', text)).svg;
    return [...document.querySelectorAll('.node, .statediagram-cluster')].map((part) => ({
      name: part.textContent.trim(),
      ...part.getBoundingClientRect().toJSON(),
    }));
  }, hangman('chart --machine m.json').stdout);
  const around = (name) => {
    const { left, right, top, bottom } = boxes.find((box) => box.name === name);
    return boxes
      .filter((box) => box.left < left && box.right > right && box.top < top && box.bottom > bottom)
      .map((box) => box.name.replace(' (region)', ''))
      .sort();
  };
  for (const name of ['quiet', 'loud']) expect(around(name)).toEqual(['on', 'sound', 'top']);
  for (const name of ['dark', 'lit']) expect(around(name)).toEqual(['light', 'on', 'top']);
  expect(around('H')).toEqual(['on', 'top']);
  expect(around('(sound itself)')).toEqual(['on', 'sound', 'top']);
});

test('resvg draws the SVG dark on light, and librsvg makes a PDF of it', () => {
  const box = sandbox();
  const line = 'hangman chart --state playing --format svg | rsvg-convert -f pdf -o playing.pdf';
  expect(box.shell(`${line} && head -c 5 *.pdf`).stdout).toBe('%PDF-');
  const { pixels } = new Resvg(box.hangman('chart --machine history --format svg').stdout).render();
  const dark = pixels.filter((value, at) => at % 4 === 0 && value < 128).length / (pixels.length / 4);
  expect(dark).toBeGreaterThan(0.02);
  expect(dark).toBeLessThan(0.15);
});
