import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import fs from 'fs-extra';
import { checkMachine, hangmanMachine } from '../src/index.js';
import { MutableMachine, mutantsOf } from '../src/statechart/scenario/mutants.js';
import {
  bareNode,
  CLI,
  folder,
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

/** Throws unless the claims hold. */
function checked(name: string, claims = ''): Searched {
  const file = join(folder, 'bench.claims');
  fs.writeFileSync(file, claims);
  const args = ['check', file, `${MACHINES}#${name}`, '--limit', '2000000', '--json'];
  const { ms, stdout } = runNode([...WITH_MEMORY, CLI, ...args]);
  return { snapshots: JSON.parse(stdout).machines[0].snapshots, ms, memory: peakMemory() };
}

function byXState(name: string): Searched {
  const { ms, stdout } = runNode([...WITH_MEMORY, resolve('bench/shortest-paths.js'), name]);
  return { snapshots: Number(stdout), ms, memory: peakMemory() };
}

/** Its time includes compiling the verifier, as ours includes compiling the machine. */
function bySpin(): Omit<Searched, 'memory'> {
  const start = performance.now();
  const run = (command: string, ...args: string[]): string =>
    execFileSync(command, args, { cwd: folder, encoding: 'utf8' });
  run('spin', '-a', resolve('bench/commit.pml'));
  run('gcc', '-w', '-O2', '-DSAFETY', '-o', 'pan', 'pan.c');
  const [, states] = /(\d+) states, stored/.exec(run('./pan')) ?? [];
  return { snapshots: Number(states), ms: performance.now() - start };
}

/** Runs the two in turn, three times, and checks that they see the same snapshots. */
function compare(
  work: string,
  ours: () => Searched,
  base: () => Omit<Searched, 'memory'>,
  most: number | null,
): void {
  const pairs = Array.from({ length: 3 }, () => [ours(), base()] as const);
  if (pairs.some(([one, other]) => one.snapshots !== other.snapshots))
    throw new Error(`${work}: the searches disagree.`);
  const times = {
    ours: median(pairs.map(([one]) => one.ms)),
    base: median(pairs.map(([, other]) => other.ms)),
    ratio: median(pairs.map(([one, other]) => one.ms / other.ms)),
  };
  reportRatio(`${work}, ${pairs[0]?.[0].snapshots} snapshots`, times, most);
}

const upTo = (count: number, name: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => name(at)).join(' ');

/** For each shape, a `never` and an `eventually` that both hold, so that neither can stop early. */
const CLAIMS = {
  commit: [
    "never matches('p0.committed') && matches('p1.aborted')",
    `fair ABORT ${upTo(6, (at) => `HEAR_COMMIT${at} HEAR_ABORT${at}`)}\neventually status === 'done'`,
  ],
  threeCounters: [
    'never context.n0 < 0',
    `fair END ${upTo(3, (at) => `UP_n${at}`)}\neventually matches('goal')`,
  ],
} as const;

export async function search(): Promise<void> {
  const targets = { commit: 0.33, sevenPhilosophers: 1, threeCounters: 1 };
  for (const [name, most] of Object.entries(targets))
    compare(
      `${name} against xstate/graph`,
      () => checked(name),
      () => byXState(name),
      most,
    );
  compare('commit against SPIN', () => checked('commit'), bySpin, null);
  for (const [name, [never, eventually]] of Object.entries(CLAIMS))
    compare(
      `${name}, eventually against never`,
      () => checked(name, eventually),
      () => checked(name, never),
      1.5,
    );

  for (const claim of CLAIMS.threeCounters) {
    const { snapshots, ms, memory } = checked('million', claim);
    const work = `Peak memory for ${snapshots} snapshots, with ${claim.split('\n').at(-1)}`;
    report(work, `${memory.toFixed(0)} MB, in ${(ms / 1000).toFixed(0)} s`, 'at most 600 MB', memory <= 600);
  }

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
    const { machine } = Object.assign(new MutableMachine(hangmanMachine), { mutant: index });
    const { findings } = await checkMachine(text, { machine, limit: 5000 });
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
