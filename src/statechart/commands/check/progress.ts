import { showProgress, warn } from '../../node/output.js';

const EVERY_MS = 500;
const INTERRUPTED = 130;

/** Waits for a search, and shows its progress on a terminal. Ctrl-C reports it even without one. */
export async function withProgress<Result>(
  title: string,
  snapshots: () => number,
  search: Promise<Result>,
): Promise<Result> {
  const reached = (): string => `${snapshots().toLocaleString('en')} snapshots of ${title}`;
  const interrupt = (): void => {
    showProgress('');
    warn(`Stopped after ${reached()}, so there is no verdict. A lower --limit gives one sooner.`);
    process.exit(INTERRUPTED);
  };
  const timer = setInterval(() => showProgress(`Searched ${reached()}...`), EVERY_MS);
  process.on('SIGINT', interrupt);
  try {
    return await search;
  } finally {
    clearInterval(timer);
    process.off('SIGINT', interrupt);
    showProgress('');
  }
}
