import { devNull } from 'node:os';
import { isatty } from 'node:tty';
import fs from 'fs-extra';

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

/** Makes each signal pass through the `exit` event, where the terminal is restored. */
export function exitOnSignals(): void {
  for (const [signal, number] of Object.entries(SIGNAL_NUMBERS))
    process.on(signal, () => process.exit(128 + number));
}

/** Lets a signal end the process at once. A listener would have to wait for any long synchronous work. */
export function dieOnSignals(): void {
  for (const signal of Object.keys(SIGNAL_NUMBERS)) process.removeAllListeners(signal);
}

/**
 * Exits as for SIGHUP if the terminal was closed, whether a signal, the end of input or a failed write showed
 * it. Node aborts when it cannot restore that terminal at exit, so it is given the null device instead.
 */
export function surviveHangUp(): void {
  const terminals = [0, 1, 2].filter((file) => isatty(file));
  process.on('exit', () => {
    for (const file of terminals.filter((one) => !isatty(one))) {
      fs.closeSync(file);
      fs.openSync(devNull, 'r+');
      process.exitCode = 128 + SIGNAL_NUMBERS.SIGHUP;
    }
  });
}
