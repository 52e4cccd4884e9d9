import { spawn, spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import fs from 'fs-extra';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.cjs');

export const argumentsOf = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

/** A scratch folder with the given files, in which the built command runs with a data folder of its own. */
export function sandbox(files = {}) {
  const cwd = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'hangman-')));
  onTestFinished(() => fs.removeSync(cwd));
  for (const [name, data] of Object.entries(files)) fs.outputFileSync(join(cwd, name), data);
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    XDG_DATA_HOME: join(cwd, 'data'),
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
  };
  const options = { cwd, env, encoding: 'utf8', maxBuffer: 1 << 28, timeout: 50_000 };

  const hangman = (args, input = '', extraEnv = {}) =>
    spawnSync(process.execPath, [CLI, ...argumentsOf(args)], {
      ...options,
      input,
      env: { ...env, ...extraEnv },
    });
  return {
    cwd,
    env,
    hangman,
    path: (name) => join(cwd, name),
    read: (name) => fs.readFileSync(join(cwd, name), 'utf8'),
    steps: (args, input = '', extraEnv = {}) =>
      jsonLines(hangman([...argumentsOf(args), '--json'], input, extraEnv).stdout),
    /** In the script, `hangman` is the built command. */
    shell: (script) =>
      spawnSync('bash', ['-c', `hangman() { "${process.execPath}" "${CLI}" "$@"; }\n${script}`], options),
    start: (args, nodeArgs = []) => {
      const child = spawn(process.execPath, [...nodeArgs, CLI, ...argumentsOf(args)], { cwd, env });
      const seen = { stdout: '', stderr: '' };
      for (const name of ['stdout', 'stderr']) {
        child[name].on('data', (chunk) => {
          seen[name] += chunk;
        });
      }
      onTestFinished(() => child.kill('SIGKILL'));
      return {
        child,
        seen,
        exit: new Promise((done) => child.on('close', (code, signal) => done(code ?? signal))),
      };
    },
  };
}

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
