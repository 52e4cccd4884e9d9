interface PageKind {
  /** Its own script, and then those of its Workers. */
  readonly scripts: readonly string[];
  /** The chart's pages have a Worker for ELK too. */
  readonly look: 'chart' | 'pupil';
}

export const PAGE_KINDS = {
  play: { scripts: ['run', 'machine-worker', 'game-worker'], look: 'chart' },
  machine: { scripts: ['run', 'machine-worker'], look: 'chart' },
  watch: { scripts: ['watch'], look: 'chart' },
  pupil: { scripts: ['pupil'], look: 'pupil' },
} as const satisfies Record<string, PageKind>;
