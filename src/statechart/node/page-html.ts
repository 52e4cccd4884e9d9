import { createHash } from 'node:crypto';
import fs from 'fs-extra';
import { escapeMarkup } from '../draw/markup.js';
import { packageFile } from './files/package-files.js';
import { toJson } from './output.js';
import { PAGE_KINDS } from '../../io/web/kinds.js';

interface PageParts {
  readonly kind: keyof typeof PAGE_KINDS;
  readonly title: string;
  /** That of its words. */
  readonly lang?: string;
  readonly data: object;
  /** What a page that follows a server follows. It keeps its runs under this, since its data changes. */
  readonly follows?: string;
}

const built = (name: string): string => fs.readFileSync(packageFile(`dist/${name}`), 'utf8');

/** In code, these can stand only inside a string, a pattern or a comment, where the escape means the same. */
const inert = (code: string): string =>
  code
    .replace(/<(?=\/script|!--)/gi, '\\x3c')
    .replaceAll('\0', '\\x00')
    .replace(/\r\n?/g, '\n');

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64');

/** The word lists are in the package once, and go into the Worker that needs them. */
function workerCode(name: string): string {
  const lists = (name === 'game-worker' ? ['dictionary', 'daily'] : []).map((list) =>
    built(`${list}.cjs`).replace('module.exports', `LISTS.${list}`),
  );
  return ['const LISTS = {};', ...lists, built(`web/${name}.js`)].join('\n');
}

/** One file that needs nothing else. */
export function pageOf({ kind, title, lang = 'en', data, follows }: PageParts): string {
  const {
    scripts: [own, ...names],
    look,
  } = PAGE_KINDS[kind];
  const script = inert(built(`web/${own}.js`));
  const workers = [
    ...(look === 'chart' ? [['layout-worker', built('vendor-elkjs.cjs')]] : []),
    ...names.map((name) => [name, workerCode(name)]),
  ];
  // The browser itself then refuses any request, from a Worker too. A machine and its claims are compiled there.
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hashOf(script)}'${names.length > 0 ? " 'unsafe-eval'" : ''}`,
    ...(workers.length > 0 ? ['worker-src blob:'] : []),
    "base-uri 'none'",
    "form-action 'none'",
    "style-src 'unsafe-inline'",
    'img-src data:',
    ...(follows ? ["connect-src 'self'"] : []),
  ];
  // With no "<" in it, no word can end its element.
  const json = toJson({ ...data, key: hashOf(follows ?? toJson(data)) }).replaceAll('<', '\\u003c');
  const slots: Record<string, string> = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`,
    lang,
    title: escapeMarkup(look === 'chart' ? `${title} statechart` : title),
    style: `<style>${built(`web/${look}.css`)}</style>`,
    notices: escapeMarkup(built(`web/${kind}.notices.txt`)),
    scripts: [
      `<script type="application/json" id="data">${json}</script>`,
      ...workers.map(([id, code = '']) => `<script type="text/plain" id="${id}">${inert(code)}</script>`),
      `<script>${script}</script>`,
    ].join('\n'),
  };
  return built('web/page.html').replace(
    /(?:<!--|\{\{)(\w+)(?:-->|\}\})/g,
    (slot, name: string) => slots[name] ?? slot,
  );
}
