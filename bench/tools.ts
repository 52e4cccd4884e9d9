import { bareNode, CLI, paired, report, reportRatio, runNode } from './measure.js';

export async function tools(): Promise<void> {
  const paths = await paired(5, () => runNode([CLI, 'path', '--all']).ms, bareNode);
  report(
    '`hangman path --all`',
    `${paths.ratio.toFixed(0)}× (${(paths.ours / 1000).toFixed(1)} s)`,
    'at most 10 s',
    paths.ours <= 10_000,
  );
  for (const args of [
    ['test', '--examples', '--mutate'],
    ['chart', '--format', 'svg'],
  ])
    reportRatio(
      `\`hangman ${args.join(' ')}\``,
      await paired(5, () => runNode([CLI, ...args]).ms, bareNode),
      null,
    );
}
