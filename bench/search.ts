import { resolve } from 'node:path';
import fs from 'fs-extra';
import { checkMachine, hangmanMachine } from '../src/index.js';
import { mutantsOf, mutated } from '../src/statechart/scenario/mutants.js';
import {
  bareNode,
  CLI,
  median,
  paired,
  peakMemory,
  report,
  reportRatio,
  runNode,
  WITH_MEMORY,
} from './measure.js';

const MACHINES = resolve('bench/machines.js');

interface Searched {
  readonly snapshots: number;
  readonly ms: number;
  readonly memory: number;
}

function checked(name: string): Searched {
  const { ms, stdout } = runNode([
    ...WITH_MEMORY,
    CLI,
    'check',
    `${MACHINES}#${name}`,
    '--limit',
    '2000000',
    '--json',
  ]);
  return { snapshots: JSON.parse(stdout).machines[0].snapshots, ms, memory: peakMemory() };
}

function byXState(): Searched {
  const { ms, stdout } = runNode([...WITH_MEMORY, resolve('bench/shortest-paths.js')]);
  return { snapshots: Number(stdout), ms, memory: peakMemory() };
}

export async function search(): Promise<void> {
  const pairs = Array.from({ length: 3 }, () => ({ ours: checked('hundredThousand'), base: byXState() }));
  if (pairs.some(({ ours, base }) => ours.snapshots !== base.snapshots))
    throw new Error('The two searches disagree.');
  const compared = (field: keyof Searched): Parameters<typeof reportRatio>[1] => ({
    ours: median(pairs.map(({ ours }) => ours[field])),
    base: median(pairs.map(({ base }) => base[field])),
    ratio: median(pairs.map(({ ours, base }) => ours[field] / base[field])),
  });
  reportRatio(
    `Time for ${compared('snapshots').ours} snapshots, against getShortestPaths`,
    compared('ms'),
    1,
  );
  reportRatio('Peak memory for them', compared('memory'), 1, 'MB');

  const { snapshots, ms, memory } = checked('million');
  const { ours: base } = compared('ms');
  reportRatio(`Time for ${snapshots} snapshots, against those`, { ours: ms, base, ratio: ms / base }, 11);
  report('Peak memory for them', `${memory.toFixed(0)} MB`, 'at most 600 MB', memory <= 600);

  const commands = {
    'A way of two inputs, among 60 regions': ['path', 'r59.c', '--machine', `${MACHINES}#sixtyRegions`],
    '`hangman check --examples`': ['check', '--examples'],
  };
  for (const [work, args] of Object.entries(commands))
    reportRatio(work, await paired(3, () => runNode([CLI, ...args]).ms, bareNode), null);
}

/** Forces each of Hangman's guards true and then false, and says what in its claims notices. */
export async function claims(): Promise<void> {
  const text = fs.readFileSync('examples/hangman.claims', 'utf8');
  const mutants = mutantsOf(hangmanMachine);
  const unnoticed: string[] = [];
  for (const [index, { guard, verdict }] of mutants.entries()) {
    const { findings } = await checkMachine(text, { machine: mutated(hangmanMachine, index), limit: 5000 });
    const failed = findings.filter((found) => found.verdict === 'fails');
    if (failed.length === 0) unnoticed.push(`${guard} ${verdict}`);
    else
      report(
        `${guard} forced ${verdict}`,
        failed.map(({ kind, line }) => (line ? `line ${line}` : kind)).join(', '),
      );
  }
  report(`No claim notices ${unnoticed.length} of ${mutants.length}`, unnoticed.join(', '));
}
