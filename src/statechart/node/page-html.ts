import { createHash } from 'node:crypto';
import fs from 'fs-extra';
import { escapeMarkup } from '../draw/markup.js';
import type { PageKind } from '../page-contents.js';
import { packageFile } from './files/package-files.js';
import { toJson } from './output.js';

interface PageParts {
  readonly kind: PageKind;
  readonly title: string;
  /** That of its words. */
  readonly lang?: string;
  readonly data: object;
  /** What a page that follows a server follows. It keeps its runs under this, since its data changes. */
  readonly follows?: string;
  /** Code that runs before a Worker's own, by that Worker's name. */
  readonly preludes?: Readonly<Record<string, string>>;
}

export const builtFile = (name: string): string => fs.readFileSync(packageFile(`dist/${name}`), 'utf8');

/** In code, these can stand only inside a string, a pattern or a comment, where the escape means the same. */
const inert = (code: string): string =>
  code
    .replace(/<(?=\/script|!--)/gi, '\\x3c')
    .replaceAll('\0', '\\x00')
    .replace(/\r\n?/g, '\n');

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64');

/** One file that needs nothing else. */
export function pageOf({ kind, title, lang = 'en', data, follows, preludes }: PageParts): string {
  const script = inert(builtFile(`web/${kind.name}.js`));
  const workers = [
    ...(kind.hasChart ? [['layout-worker', builtFile('vendor-elkjs.cjs')]] : []),
    ...kind.workers.map((name) => [name, `${preludes?.[name] ?? ''}\n${builtFile(`web/${name}.js`)}`]),
  ];
  // The browser itself then refuses any request, from a Worker too. A machine and its claims are compiled there.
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
  // With no "<" in it, no word can end its element.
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
