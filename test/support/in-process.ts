import { PassThrough } from 'node:stream';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { run } from '../../src/io/commands/declare/program.js';
import { dataFolder } from '../../src/io/files/data-folder.js';
import { argumentsOf, jsonLines, sandbox } from './command.js';
import { screenOf } from './pty.js';

/** The events of the process that a command listens to for as long as it lives. */
const EVENTS = ['exit', 'SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGTSTP', 'SIGCONT'];

function setEnvironment(variables) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, variables);
}

/** Takes what is written to a stream, until the function that it gives is called. */
function capture(stream, terminal) {
  const chunks = [];
  if (terminal) Object.assign(stream, { isTTY: true, columns: terminal.cols, rows: terminal.rows });
  stream.write = (chunk, ...rest) => {
    chunks.push(Buffer.from(chunk));
    terminal?.write(chunk);
    if (typeof rest.at(-1) === 'function') process.nextTick(rest.at(-1));
    return true;
  };
  return () => {
    for (const name of ['write', 'isTTY', 'columns', 'rows']) delete stream[name];
    stream.removeAllListeners('resize');
    return Buffer.concat(chunks).toString();
  };
}

/** Lends this process's folder, environment and streams to the command line, and takes them back. */
async function runHere(args, { stdin, cwd, env, terminal }) {
  const before = {
    cwd: process.cwd(),
    env: { ...process.env },
    stdin: Object.getOwnPropertyDescriptor(process, 'stdin'),
    listeners: EVENTS.map((event) => process.listeners(event)),
  };
  const [stdout, stderr] = [process.stdout, process.stderr].map((stream) => capture(stream, terminal));
  const result = {};
  try {
    process.chdir(cwd);
    setEnvironment({ ...env, HOME: before.env.HOME });
    if (!dataFolder().startsWith(cwd)) throw new Error('The command would use your own data folder.');
    Object.defineProperty(process, 'stdin', { value: stdin, configurable: true });
    for (const event of EVENTS) process.removeAllListeners(event);
    process.exitCode = await run(args);
    // A recording is saved as the process ends.
    for (const listener of process.listeners('exit')) listener(process.exitCode);
    result.status = process.exitCode;
  } finally {
    Object.assign(result, { stdout: stdout(), stderr: stderr() });
    process.exitCode = undefined;
    for (const [at, event] of EVENTS.entries()) {
      process.removeAllListeners(event);
      for (const listener of before.listeners[at]) process.on(event, listener);
    }
    Object.defineProperty(process, 'stdin', before.stdin);
    setEnvironment(before.env);
    process.chdir(before.cwd);
  }
  return result;
}

/** There is one process to lend, so commands take turns. */
let latest = Promise.resolve();

function runInTurn(args, setting) {
  const result = latest.then(() => runHere(argumentsOf(args), setting));
  latest = result.catch(() => {});
  return result;
}

/** Plays on the full screen of a terminal in memory. Ctrl-C, Ctrl-Z and the terminal's modes need a real one. */
export function onScreen({ cwd, env }, args, { cols = 80, rows = 24 } = {}) {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true, convertEol: true });
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => {} });
  const exit = runInTurn(args, { stdin, cwd, env, terminal }).then(({ status }) => status);
  onTestFinished(async () => {
    stdin.end();
    await exit;
  });
  const screen = () => screenOf(terminal);
  return {
    screen,
    exit,
    type: (keys) => stdin.write(keys),
    sees: (wanted) => expect.poll(screen).toMatch(wanted),
  };
}

/**
 * A sandbox whose `hangman` and `steps` call the source's command line, which spares the start of a process.
 * Signals, terminals, pipes, limits, the time zone and the bundle need a real one: `built`, `start` or `shell`.
 */
export function inProcess(files) {
  const box = sandbox(files);
  const hangman = (args, input = '', extraEnv = {}) =>
    runInTurn(args, { stdin: new PassThrough().end(input), cwd: box.cwd, env: { ...box.env, ...extraEnv } });
  return {
    ...box,
    built: box.hangman,
    hangman,
    steps: async (args, input, extraEnv) =>
      jsonLines((await hangman([...argumentsOf(args), '--json'], input, extraEnv)).stdout),
  };
}
