import { format } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { machineFileOf } from '../../src/statechart/commands/open.js';
import { threadToolsFor } from '../../src/statechart/node/machine/thread-tools.js';
import { sandbox } from './command.js';

/** Loads one of the files as the command's thread does, but on this one. So its code must be harmless. */
export async function loadMachine(files, name) {
  const before = process.cwd();
  process.chdir(sandbox(files).cwd);
  onTestFinished(() => process.chdir(before));
  const warnings = [];
  vi.spyOn(console, 'warn').mockImplementation((...parts) => warnings.push(format(...parts)));
  const counters = Object.fromEntries(
    ['heartbeat', 'line', 'run', 'snapshots'].map((counter) => [counter, new Int32Array(1)]),
  );
  const inputs = [];
  const tools = await threadToolsFor({ file: machineFileOf(name) }, counters, (path) => inputs.push(path));
  return { ...tools, inputs, warnings };
}
