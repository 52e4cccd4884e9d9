import { styleText } from 'node:util';
import type { Line, Span, Style } from '../../view/spans.js';

type TextStyle = 'bold' | 'dim' | 'green' | 'red' | 'yellow' | 'cyan';

const FORMATS: Record<Style, TextStyle[]> = {
  plain: [],
  strong: ['bold'],
  dim: ['dim'],
  good: ['green'],
  win: ['bold', 'green'],
  bad: ['red'],
  warm: ['yellow'],
  accent: ['cyan'],
};

/**
 * Applies one format at a time, because Node 20's `styleText` ignores the terminal, NO_COLOR and FORCE_COLOR
 * when it is given a list.
 */
function painted({ text, style }: Span): string {
  return text.trim() ? FORMATS[style].reduce((styled, format) => styleText(format, styled), text) : text;
}

export const paint = (line: Line): string => line.map(painted).join('');

export function lacksUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return Boolean(locale) && !/utf-?8/i.test(String(locale));
}
