import { createHash } from 'node:crypto';
import fs from 'fs-extra';
import { escapeMarkup } from '../draw/markup.js';
import type { PageKind } from '../page-contents.js';
import { packageFile } from './files/package-files.js';
import { toJson } from './output.js';

interface PageParts {
  readonly kind: PageKind;
  readonly title: string;
  /** The language of the page's text. */
  readonly lang?: string;
  readonly data: object;
  /** What a live page is watching. Its runs are stored under this key, since its data changes. */
  readonly follows?: string;
  /** Code that runs before a Worker's own, by that Worker's name. */
  readonly preludes?: Readonly<Record<string, string>>;
}

export const builtFile = (name: string): string => fs.readFileSync(packageFile(`dist/${name}`), 'utf8');

/** Escapes code for a <script>. These texts occur only in strings, patterns and comments, so that is safe. */
const inert = (code: string): string =>
  code
    .replace(/<(?=\/script|!--)/gi, '\\x3c')
    .replaceAll('\0', '\\x00')
    .replace(/\r\n?/g, '\n');

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64');

/** Builds a page as one self-contained HTML file. */
export function pageOf({ kind, title, lang = 'en', data, follows, preludes }: PageParts): string {
  const script = inert(builtFile(`web/${kind.name}.js`));
  const preludeOf = (name: string): string =>
    name === 'machine-worker' ? builtFile('vendor-babel.cjs') : (preludes?.[name] ?? '');
  const workers = [
    ...(kind.hasChart ? [['layout-worker', builtFile('vendor-elkjs.cjs')]] : []),
    ...kind.workers.map((name) => [name, `${preludeOf(name)}\n${builtFile(`web/${name}.js`)}`]),
  ];
  // This policy makes the browser refuse any request, even from a Worker. The Workers need `eval` to compile
  // a machine and its claims.
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hashOf(script)}'${kind.workers.length > 0 ? " 'unsafe-eval'" : ''}`,
    ...(workers.length > 0 ? ['worker-src blob:'] : []),
    "base-uri 'none'",
    "form-action 'none'",
    "style-src 'unsafe-inline'",
    'img-src data:',
    ...(follows ? ["connect-src 'self'"] : []),
  ];
  // With every "<" escaped, nothing in the data can close its <script> element.
  const json = toJson({ ...data, key: hashOf(follows ?? toJson(data)) }).replaceAll('<', '\\u003c');
  const slots: Record<string, string> = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`,
    lang,
    title: escapeMarkup(kind.hasChart ? `${title} statechart` : title),
    style: `<style>${builtFile(`web/${kind.name}.css`)}</style>`,
    notices: escapeMarkup(builtFile(`web/${kind.name}.notices.txt`)),
    scripts: [
      `<script type="application/json" id="data">${json}</script>`,
      ...workers.map(([id, code = '']) => `<script type="text/plain" id="${id}">${inert(code)}</script>`),
      `<script>${script}</script>`,
    ].join('\n'),
  };
  return builtFile('web/page.html').replace(
    /(?:<!--|\{\{)(\w+)(?:-->|\}\})/g,
    (slot, name: string) => slots[name] ?? slot,
  );
}
