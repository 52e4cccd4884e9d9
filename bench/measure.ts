import { spawn, spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { spawn as spawnInTerminal } from '@lydell/node-pty';
import fs from 'fs-extra';

export const CLI = resolve('dist/cli.cjs');
export const NODE = process.execPath;
export const folder = fs.mkdtempSync(join(tmpdir(), 'hangman-bench-'));
process.on('exit', () => fs.removeSync(folder));

/** Leaves out NODE_EXTRA_CA_CERTS among the rest, which would triple the baseline and flatter every ratio. */
const options = {
  cwd: folder,
  env: { PATH: process.env.PATH ?? '', HOME: folder, TERM: 'xterm-256color', LANG: 'C.UTF-8' },
};

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

type Measure = () => number | Promise<number>;

interface Pair {
  readonly ours: number;
  readonly base: number;
  readonly ratio: number;
}

/** Runs the two turn about, so that both meet the same load. The ratio is the median of the pairs' ratios. */
export async function paired(runs: number, ours: Measure, base: Measure): Promise<Pair> {
  const pairs: [number, number][] = [];
  for (let run = 0; run < runs; run++) pairs.push([await ours(), await base()]);
  return {
    ours: median(pairs.map(([a]) => a)),
    base: median(pairs.map(([, b]) => b)),
    ratio: median(pairs.map(([a, b]) => a / b)),
  };
}

export function report(work: string, result: string, target = '', isMet = true): void {
  console.log(`| ${work} | ${result} | ${target}${isMet ? '' : ' **missed**'} |`);
  if (!isMet) process.exitCode = 1;
}

export function reportRatio(
  work: string,
  { ours, base, ratio }: Pair,
  most: number | null,
  unit = 'ms',
): void {
  report(
    work,
    `${ratio.toFixed(2)}× (${ours.toFixed(0)} against ${base.toFixed(0)} ${unit})`,
    most ? `at most ${most}×` : '',
    ratio <= (most ?? ratio),
  );
}

/** Runs Node to its end, and gives its output and the milliseconds it took. */
export function runNode(args: readonly string[], input = ''): { ms: number; stdout: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(NODE, args, { ...options, input, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { ms: performance.now() - start, stdout };
}

export const bareNode: Measure = () => runNode(['-e', '0']).ms;

export function startNode(args: readonly string[]): ReturnType<typeof spawn> {
  return spawn(NODE, args, options);
}

/** Node arguments that make a process leave its peak memory behind, and the function that reads it in MB. */
export const WITH_MEMORY = ['-r', join(folder, 'memory.cjs')];
fs.writeFileSync(
  join(folder, 'memory.cjs'),
  // On Linux maxRSS starts from the parent's, so the kernel's own mark is read instead. A child's is added, as last seen.
  `const fs = require('fs');
  const markOf = (pid) => Number(/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/' + pid + '/status', 'utf8'))[1]);
  let children = 0;
  require('diagnostics_channel').subscribe('child_process', ({ process: child }) =>
    setInterval(() => { try { children = Math.max(children, markOf(child.pid)); } catch {} }, 20).unref());
  process.on('exit', () => fs.writeFileSync('peak',
    String(process.platform === 'linux' ? markOf('self') + children : process.resourceUsage().maxRSS)));`,
);
export const peakMemory = (): number => Number(fs.readFileSync(join(folder, 'peak'), 'utf8')) / 1024;

export interface Terminal {
  /** Types the keys, and gives the milliseconds until the output holds the text. The first call counts from the start. */
  until(text: string | RegExp, keys?: string): Promise<number>;
  /** Types the keys, and gives the milliseconds from the start to the exit. */
  end(keys?: string): Promise<number>;
}

export function inTerminal(file: string, args: readonly string[]): Terminal {
  const start = performance.now();
  const pty = spawnInTerminal(file, [...args], { ...options, cols: 80, rows: 24 });
  const exit = new Promise<number>((done) => pty.onExit(() => done(performance.now() - start)));
  return {
    until: (text, keys) =>
      new Promise((done, fail) => {
        const timer = setTimeout(() => {
          pty.kill('SIGKILL');
          fail(new Error(`${file} never showed ${text}`));
        }, 10_000);
        const from = keys ? performance.now() : start;
        let output = '';
        const listener = pty.onData((data) => {
          output += data;
          if (typeof text === 'string' ? !output.includes(text) : !text.test(output)) return;
          done(performance.now() - from);
          listener.dispose();
          clearTimeout(timer);
        });
        if (keys) pty.write(keys);
      }),
    end: (keys) => {
      if (keys) pty.write(keys);
      return exit;
    },
  };
}
