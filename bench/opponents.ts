import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import fs from 'fs-extra';
import type { Step } from '../src/app/step.js';
import { DIFFICULTIES, makeEntry } from '../src/game/entry.js';
import { thirdOf } from '../src/solver/difficulty.js';
import { manyWords } from './banks.js';
import { bareNode, CLI, folder, median, paired, report, reportRatio, runNode, startNode } from './measure.js';
import { baseline, type Guesser, missesByWord, solver, WORDS, wordsLost } from './solver-quality.js';

const LENGTHS = [4, 5, 6, 7, 8, 9, 10];

interface KeeperGame {
  readonly last: Step;
  /** The slowest move, in milliseconds. */
  readonly slowest: number;
}

/** Plays the built command's keeper through `--json`. */
async function againstKeeper(
  length: number,
  flags: string[],
  guesserFor: (lives: number) => Guesser,
): Promise<KeeperGame> {
  const child = startNode([
    CLI,
    'play',
    '--evil',
    '--json',
    '--bank',
    'list.txt',
    '--length',
    String(length),
    ...flags,
  ]);
  let [last, guesser]: [Step?, Guesser?] = [];
  let [slowest, sentAt] = [0, Number.POSITIVE_INFINITY];
  for await (const line of createInterface(child.stdout ?? process.stdin)) {
    slowest = Math.max(slowest, performance.now() - sentAt);
    last = JSON.parse(line) as Step;
    if (last.result) break;
    const [pattern, used] = [last.mask?.replaceAll(' ', '') ?? '', last.used?.join('')];
    const fits = new RegExp(`^${pattern.replaceAll('_', `[^${used}_]`)}$`);
    guesser ??= guesserFor(last.livesLeft ?? 26);
    const letter = guesser(
      WORDS.filter((word) => fits.test(word)),
      pattern,
      last.missed?.join('') ?? '',
    );
    sentAt = performance.now();
    child.stdin?.write(`${letter}\n`);
  }
  child.stdin?.end();
  await once(child, 'exit');
  if (!last?.result) throw new Error('The round did not end.');
  return { last, slowest };
}

export async function solving(): Promise<void> {
  fs.writeFileSync(join(folder, 'list.txt'), WORDS.join('\n'));
  const byBaseline = wordsLost(baseline);
  report(
    `Words lost of ${WORDS.length}: the baseline guesser`,
    String(byBaseline),
    'exactly 2696',
    byBaseline === 2696,
  );
  const answers: { query: string[]; ms: number }[] = [];
  const lost = wordsLost(solver(6, (query, ms) => answers.push({ query, ms })));
  report('Words lost: our solver', String(lost), 'at most 2235', lost <= 2235);

  const slowest = async (queries: string[][], bank: string): ReturnType<typeof paired> => {
    const pairs = [];
    for (const query of queries)
      pairs.push(await paired(5, () => runNode([CLI, 'solve', ...query, '--bank', bank]).ms, bareNode));
    return pairs.reduce((worst, pair) => (pair.ratio > worst.ratio ? pair : worst));
  };
  const hardest = answers
    .sort((a, b) => b.ms - a.ms)
    .slice(0, 10)
    .map(({ query }) => query);
  reportRatio('Slowest answer, whole process', await slowest(hardest, 'list.txt'), 20);
  fs.writeFileSync(join(folder, 'large.txt'), manyWords(300_000).join('\n'));
  reportRatio(
    'Slowest opening, 300,000 words',
    await slowest(
      [5, 7, 8, 9].map((length) => ['_'.repeat(length)]),
      'large.txt',
    ),
    null,
  );
}

export async function keeper(): Promise<void> {
  fs.writeFileSync(join(folder, 'list.txt'), WORDS.join('\n'));
  const [forced, beaten]: [KeeperGame[], KeeperGame[]] = [[], []];
  for (const length of LENGTHS) {
    forced.push(await againstKeeper(length, ['--lives', 'unlimited'], () => baseline));
    beaten.push(await againstKeeper(length, [], (lives) => solver(lives, () => {})));
  }
  const misses = forced.reduce((sum, { last }) => sum + (last.missed?.length ?? 0), 0);
  report('Misses that the keeper forces, lengths 4 to 10', String(misses), 'at least 65', misses >= 65);
  const [ours, base] = [
    Math.max(...forced.map(({ slowest }) => slowest)),
    median(await Promise.all(LENGTHS.map(bareNode))),
  ];
  reportRatio("The keeper's slowest move", { ours, base, ratio: ours / base }, 3);
  const wins = beaten.filter(({ last }) => last.result?.outcome === 'won').length;
  const lives = beaten.map(({ last }) => (last.livesLeft ?? 0) + (last.missed?.length ?? 0)).join(', ');
  report('Our solver against the keeper', `won ${wins} of 7, with ${lives} lives`, 'all', wins === 7);
}

export async function difficulty(): Promise<void> {
  const misses = missesByWord(baseline, 26);
  const entries = WORDS.map((word) => makeEntry(word));
  const means = DIFFICULTIES.map((level) => {
    const third = thirdOf(entries, level);
    return third.reduce((sum, { word }) => sum + (misses.get(word) ?? 0), 0) / third.length;
  });
  const rises = means.every((mean, at) => mean > (means[at - 1] ?? 0));
  report(
    "The baseline guesser's mean misses: easy, medium, hard",
    means.map((mean) => mean.toFixed(2)).join(', '),
    'rising',
    rises,
  );
}
