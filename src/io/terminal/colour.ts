import { styleText } from 'node:util';
import type { Line, Style } from '../../view/spans.js';

const FORMATS: Record<Exclude<Style, 'plain'>, Parameters<typeof styleText>[0]> = {
  strong: 'bold',
  dim: 'dim',
  good: 'green',
  win: ['bold', 'green'],
  bad: 'red',
  warm: 'yellow',
  accent: 'cyan',
};

const codes = new Map<Style, string[]>();

/** `styleText` itself follows the terminal, NO_COLOR and FORCE_COLOR. It is slow, so it is asked once a style. */
function codesOf(style: Exclude<Style, 'plain'>): string[] {
  const known = codes.get(style) ?? styleText(FORMATS[style], '|').split('|');
  codes.set(style, known);
  return known;
}

export function paint(line: Line): string {
  return line
    .map(({ text, style }) => (style === 'plain' || !text.trim() ? text : codesOf(style).join(text)))
    .join('');
}

export function lacksUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return Boolean(locale) && !/utf-?8/i.test(String(locale));
}
