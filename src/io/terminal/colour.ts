import { styleText } from 'node:util';
import type { Line, Style } from '../../view/spans.js';

const FORMATS: Record<Exclude<Style, 'plain'>, Parameters<typeof styleText>[0]> = {
  strong: 'bold',
  dim: 'dim',
  good: 'green',
  bad: 'red',
  accent: 'cyan',
};

/** `styleText` itself follows the terminal, NO_COLOR and FORCE_COLOR. */
export function paint(line: Line): string {
  return line
    .map(({ text, style }) => (style === 'plain' || !text.trim() ? text : styleText(FORMATS[style], text)))
    .join('');
}
