import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import {
  CLI,
  folder,
  paired,
  peakMemory,
  report,
  reportRatio,
  runNode,
  startNode,
  WITH_MEMORY,
} from './measure.js';

const WORD = 'statechart';
/** One round: hits, misses, a repeat, and yes to another. */
const KEYS = 'eztaqsechry';

/** Pipes inputs through `--json`, and gives the milliseconds. A slow reader pauses after every chunk. */
async function throughJson(inputs: number, isSlow = false): Promise<number> {
  const lines = [...KEYS.repeat(Math.ceil(inputs / KEYS.length)).slice(0, inputs)].join('\n');
  const start = performance.now();
  const child = startNode([...WITH_MEMORY, CLI, 'play', '--json', '--bank', 'one.txt']);
  const closed = once(child, 'close');
  child.stdin?.end(lines);
  let tail = '';
  for await (const chunk of child.stdout ?? []) {
    tail = (tail + (chunk as Buffer).subarray(-500)).slice(-500);
    if (isSlow) await sleep(15);
  }
  await closed;
  if (!tail.includes(`"won":${Math.floor((inputs + 1) / KEYS.length)},`))
    throw new Error(`Inputs were lost: ${tail}`);
  return performance.now() - start;
}

function bareActor(inputs: number): number {
  const { ms, stdout } = runNode([resolve('bench/bare-actor.js'), WORD, KEYS, String(inputs)]);
  if (Number(stdout) !== Math.floor((inputs + 1) / KEYS.length))
    throw new Error('The baseline played another game.');
  return ms;
}

export async function pipe(): Promise<void> {
  fs.writeFileSync(join(folder, 'one.txt'), WORD);
  const inputs = 200_000;
  const perSecond = (ms: number): number => (1000 * inputs) / ms;
  const { ours, base, ratio } = await paired(
    5,
    async () => perSecond(await throughJson(inputs)),
    () => perSecond(bareActor(inputs)),
  );
  report(
    '`--json` inputs a second, against a bare actor',
    `${(100 * ratio).toFixed(0)}% (${ours.toFixed(0)} against ${base.toFixed(0)})`,
    'at least 60%',
    ratio >= 0.6,
  );

  for (const isSlow of [false, true]) {
    const memory = (count: number) => async (): Promise<number> =>
      (await throughJson(count, isSlow)) && peakMemory();
    reportRatio(
      `Memory after 1,000,000 inputs, against 100,000${isSlow ? ', slow reader' : ''}`,
      await paired(1, memory(1_000_000), memory(100_000)),
      1.5,
      'MB',
    );
  }
}
