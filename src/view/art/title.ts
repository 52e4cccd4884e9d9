import { type Line, span } from '../spans.js';

const ROWS = [
  '██  ██   ████   ██   ██   █████  ██    ██  ━━━┯━━━  ██   ██',
  '██  ██  ██  ██  ███  ██  ██      ███  ███    █┷█    ███  ██',
  '██████  ██████  ██ █ ██  ██ ███  ██ ██ ██   ██ ██   ██ █ ██',
  '██  ██  ██  ██  ██  ███  ██  ██  ██    ██  ███████  ██  ███',
  '██  ██  ██  ██  ██   ██   ████   ██    ██  ██   ██  ██   ██',
  '                                           ██   ██',
];

/** The columns of the second A, which hangs. */
const HANGING = [43, 50] as const;

export const TITLE_WIDTH = 59;

export const title = (): Line[] =>
  ROWS.map((row) => [
    span(row.slice(0, HANGING[0]), 'accent'),
    span(row.slice(...HANGING), 'warm'),
    span(row.slice(HANGING[1]), 'accent'),
  ]);
