import { isDumbTerminal, stderr, warn } from '../../node/output.js';
import { printable } from '../../text.js';

const EVERY_MS = 500;
const CLEAR_LINE = '\r\x1b[K';
const INTERRUPTED = 130;

/** Waits for a search, and shows its progress on a terminal. Ctrl-C reports it even without one. */
export async function withProgress<Result>(
  title: string,
  snapshots: () => number,
  search: Promise<Result>,
): Promise<Result> {
  const reached = (): string => `${snapshots().toLocaleString('en')} snapshots of ${title}`;
  const draw = (text: string): void => {
    // A line that wrapped could not be cleared.
    if (process.stderr.isTTY && !isDumbTerminal())
      stderr().write(CLEAR_LINE + printable(text).slice(0, process.stderr.columns - 1));
  };
  const interrupt = (): void => {
    draw('');
    warn(`Stopped after ${reached()}, so there is no verdict. A lower --limit gives one sooner.`);
    process.exit(INTERRUPTED);
  };
  const timer = setInterval(() => draw(`Searched ${reached()}...`), EVERY_MS);
  process.on('SIGINT', interrupt);
  try {
    return await search;
  } finally {
    clearInterval(timer);
    process.off('SIGINT', interrupt);
    draw('');
  }
}
