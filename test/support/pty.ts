import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { CLI } from './command.js';

export function screenOf({ buffer: { active }, rows, cols }) {
  return Array.from({ length: rows }, (_, y) =>
    active.getLine(active.baseY + y).translateToString(true, 0, cols),
  ).join('\n');
}

/** Runs a program in a real pseudo-terminal, and keeps the screen that a user would see. */
export function inTerminal({ cwd, env }, file, args, { cols = 80, rows = 24, extraEnv = {} } = {}) {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const pty = spawn(file, args, { cols, rows, cwd, env: { ...env, PS1: 'ready> ', ...extraEnv } });
  let raw = '';
  pty.onData((data) => {
    raw += data;
    terminal.write(data);
  });
  onTestFinished(() => pty.kill('SIGKILL'));
  const screen = () => screenOf(terminal);
  return {
    screen,
    raw: () => raw,
    isAlternate: () => terminal.buffer.active.type === 'alternate',
    type: (keys) => pty.write(keys),
    sees: (wanted) => expect.poll(screen).toMatch(wanted),
    resize: (width) => {
      terminal.resize(width, rows);
      pty.resize(width, rows);
    },
    kill: (signal) => pty.kill(signal),
    close: () => pty.destroy(),
    exit: new Promise((done) => pty.onExit(({ exitCode }) => done(exitCode))),
  };
}

export const hangmanInTerminal = (box, args, options) =>
  inTerminal(box, process.execPath, [CLI, ...args], options);
