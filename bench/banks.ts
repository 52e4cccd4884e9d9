import { join } from 'node:path';
import fs from 'fs-extra';
import { CLI, folder, paired, peakMemory, reportRatio, runNode, WITH_MEMORY } from './measure.js';
import { WORDS } from './solver-quality.js';

/** Distinct word-like entries: dictionary words, and then the same with a letter in front. */
export function manyWords(count: number): string[] {
  const prefixes = ['', ...'bcdfgkmpv'];
  return [...new Set(prefixes.flatMap((prefix) => WORDS.map((word) => prefix + word)))].slice(0, count);
}

const LAYOUTS: Record<string, (words: string[]) => string> = {
  'lines.txt': (words) => words.join('\n'),
  'commas.txt': (words) => words.join(', '),
  'clues.csv': (words) =>
    `word,clue\n${words.map((word, at) => `${word},the clue for number ${at}`).join('\n')}`,
};

const PLAIN_NODE =
  "new Set(require('fs').readFileSync(process.argv[1], 'utf8').split(process.argv[1] === 'commas.txt' ? ', ' : '\\n'))";

export async function banks(): Promise<void> {
  for (const [file, write] of Object.entries(LAYOUTS)) {
    for (const count of [30_000, 300_000]) {
      fs.writeFileSync(join(folder, file), write(manyWords(count)));
      const [ours, base] = [
        [CLI, 'play', '--bank', file],
        ['-e', PLAIN_NODE, file],
      ];
      const name = `${count.toLocaleString('en')} entries, \`${file}\``;
      reportRatio(
        `${name}: time`,
        await paired(
          11,
          () => runNode(ours).ms,
          () => runNode(base).ms,
        ),
        count > 30_000 ? 3 : null,
      );
      const memory = (args: string[]) => (): number => runNode([...WITH_MEMORY, ...args]) && peakMemory();
      reportRatio(`${name}: memory`, await paired(3, memory(ours), memory(base)), 4, 'MB');
    }
  }
  const add = (at: number): number => runNode([CLI, 'words', 'add', `added${at}`, '--bank', 'lines.txt']).ms;
  let added = 0;
  const check = (): number => runNode([CLI, 'words', 'check', 'lines.txt']).ms;
  reportRatio(
    'Adding one word to 300,000, against `words check`',
    await paired(11, () => add(added++), check),
    1.5,
  );
}
