import { spawnSync } from 'node:child_process';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { timedOut } from '../../../src/statechart/node/machine/status.js';
import { sandbox } from '../../support/command.js';

const machineWith = ({ atLoad = '', inGuard = '' }): string => `import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { createMachine } from 'xstate';
${atLoad};
const guard = () => { ${inGuard}; return true; };
export const m = createMachine({ initial: 'a', states: { a: { on: { GO: { target: 'b', guard } } }, b: { on: { BACK: 'a' } } } });`;

const findingsOf = ({ stdout }: { stdout: string }): unknown[] =>
  JSON.parse(stdout).machines.map(({ findings }: { findings: unknown }) => findings);

/** A process that has ended stays listed until something waits for it. */
const isRunning = (pid: number): boolean =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);

test('a machine that ends its process or takes all the memory spoils only its own row', () => {
  const box = sandbox({
    'killed.ts': machineWith({ atLoad: "process.kill(process.pid, 'SIGKILL')" }),
    'buffers.ts': machineWith({ inGuard: 'Array.from({ length: 200 }, () => Buffer.alloc(1e7, 1))' }),
    'right.ts': machineWith({}),
  });
  expect(findingsOf(box.hangman('check killed.ts buffers.ts right.ts --json'))).toMatchObject([
    [{ kind: 'load', reason: 'killed.ts: The machine was stopped: its process ended with SIGKILL.' }],
    [
      {
        kind: 'crash',
        reason: expect.stringContaining('up the memory'),
        scenario: expect.stringContaining('> GO'),
      },
    ],
    [],
  ]);
});

test('what a machine writes reaches neither the report nor the next machine, and is removed', () => {
  const marks = "['mark', tmpdir() + '/mark']";
  const box = sandbox({
    'writer.ts': machineWith({
      atLoad: `fs.writeSync(1, 'hi'); for (const mark of ${marks}) fs.writeFileSync(mark, '')`,
    }),
    'reader.ts': machineWith({
      atLoad: `if (${marks}.some(fs.existsSync)) throw new Error('It saw a mark.')`,
    }),
  });
  fs.mkdirSync(box.path('temp'));
  const checked = box.hangman('check writer.ts reader.ts --json', '', {
    TMPDIR: box.path('temp'),
    NODE_DISABLE_COMPILE_CACHE: '1',
  });
  expect(findingsOf(checked)).toEqual([[], []]);
  expect(fs.readdirSync(box.cwd, { recursive: true }).sort()).toEqual(['reader.ts', 'temp', 'writer.ts']);
});

test('an await that never ends is named as that', () => {
  const box = sandbox({ 'm.ts': machineWith({ atLoad: 'await new Promise(() => {})' }) });
  expect(box.hangman('check m.ts')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/ m\.ts: .* Look for an await that never ends/),
  });
});

test('code that is still filling the memory at the timeout is not called a loop', () => {
  const status = { heartbeat: 1, line: 0, run: 2, snapshots: 1, isWaiting: false };
  expect(timedOut({ ...status, grownMebibytes: 400 }).message).toContain('using up the memory');
  expect(timedOut({ ...status, grownMebibytes: 40 }).message).toContain('Look for a loop');
});

test.each(['SIGINT', 'SIGKILL'] as const)(
  '%s leaves no process and no folder of a stuck machine',
  async (signal) => {
    const box = sandbox({
      'm.ts': machineWith({
        atLoad: `import { spawn } from 'node:child_process';
        const pids = [process.pid, spawn('sleep', ['30']).pid];
        console.log(JSON.stringify({ pids, folder: process.cwd() }))`,
        inGuard: 'for (;;);',
      }),
    });
    const { child, seen, exit } = box.start('check m.ts');
    await expect.poll(() => seen.stderr).toContain('}\n');
    const { pids, folder } = JSON.parse(seen.stderr);
    expect(pids.map(isRunning)).toEqual([true, true]);
    child.kill(signal);
    await exit;
    await expect.poll(() => [...pids.map(isRunning), fs.existsSync(folder)]).toEqual([false, false, false]);
  },
);

test.each(['localStorage', 'sessionStorage'])(
  '%s is missing, whichever version of Node runs the check',
  (name) => {
    const machine = `import { createMachine } from 'xstate';
export default createMachine({ on: { GO: { guard: () => ${name}.getItem('on') === 'yes' } } });`;
    const { status, stdout } = sandbox({ 'm.ts': machine }).hangman('check m.ts');
    expect([status, stdout]).toEqual([3, expect.stringContaining(`stub ${name}`)]);
  },
);
