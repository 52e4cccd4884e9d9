import { createHash } from 'node:crypto';
import fs from 'fs-extra';
import { escapeMarkup } from '../../../statechart/draw/markup.js';
import { packageFile } from '../../files/package-files.js';
import { toJson } from '../../terminal/output.js';

interface PageParts {
  readonly kind: 'play' | 'machine' | 'watch';
  readonly title: string;
  readonly data: object;
  /** The code of each bare machine that it can run, by name. */
  readonly machines?: string;
}

export const built = (name: string): string => fs.readFileSync(packageFile(`dist/${name}`), 'utf8');

/** In code, these can stand only inside a string, a pattern or a comment, where the escape means the same. */
const inert = (code: string): string => code.replace(/<(?=\/script|!--)/gi, '\\x3c').replace(/\r\n?/g, '\n');

/** One file that needs nothing else. */
export function pageOf({ kind, title, data, machines = '{}' }: PageParts): string {
  const lists = (kind === 'play' ? ['dictionary', 'daily'] : []).map((name) =>
    built(`${name}.cjs`).replace('module.exports', `LISTS.${name}`),
  );
  const scripts = [
    built('vendor-elkjs.cjs'),
    `const MACHINES = ${machines}, LISTS = {};\n${lists.join('\n')}`,
    built(`web/${kind}.js`),
  ].map(inert);
  const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64');
  // The browser itself then refuses any request, and any script but these.
  const policy = [
    "default-src 'none'",
    `script-src 'unsafe-eval' ${scripts.map((script) => `'sha256-${hashOf(script)}'`).join(' ')}`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    ...(kind === 'watch' ? ["connect-src 'self'"] : []),
  ];
  // With no "<" in it, no word can end its element.
  const json = toJson({ ...data, key: hashOf(toJson(data) + machines) }).replaceAll('<', '\\u003c');
  const slots: Record<string, string> = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`,
    title: escapeMarkup(title),
    notices: escapeMarkup(built(`web/${kind}.notices.txt`)),
    scripts: [
      `<script type="application/json" id="data">${json}</script>`,
      ...scripts.map((script) => `<script>${script}</script>`),
    ].join('\n'),
  };
  return built('web/page.html').replace(
    /(?:<!--|\{\{)(\w+)(?:-->|\}\})/g,
    (slot, name: string) => slots[name] ?? slot,
  );
}
