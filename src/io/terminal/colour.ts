import { styleText } from 'node:util';
import type { Line, Style } from '../../view/spans.js';

type Format = 'bold' | 'dim' | 'green' | 'red' | 'yellow' | 'cyan';

const FORMATS: Record<Style, Format[]> = {
  plain: [],
  strong: ['bold'],
  dim: ['dim'],
  good: ['green'],
  win: ['bold', 'green'],
  bad: ['red'],
  warm: ['yellow'],
  accent: ['cyan'],
};

const codes = new Map<Style, string[]>();

/**
 * `styleText` follows the terminal, NO_COLOR and FORCE_COLOR, but in Node 20 not for a list of formats.
 * It is slow, so it is asked once a style.
 */
function codesOf(style: Style): string[] {
  const known =
    codes.get(style) ?? FORMATS[style].reduce((text, format) => styleText(format, text), '|').split('|');
  codes.set(style, known);
  return known;
}

export function paint(line: Line): string {
  let painted = '';
  for (const { text, style } of line)
    painted += style === 'plain' || !text.trim() ? text : codesOf(style).join(text);
  return painted;
}

export function lacksUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return Boolean(locale) && !/utf-?8/i.test(String(locale));
}
