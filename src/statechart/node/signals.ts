import { devNull } from 'node:os';
import { isatty } from 'node:tty';
import fs from 'fs-extra';

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

/** Every way out then passes through the `exit` event, where the terminal is given back. */
export function exitOnSignals(): void {
  for (const [signal, number] of Object.entries(SIGNAL_NUMBERS))
    process.on(signal, () => process.exit(128 + number));
}

/** A listener would have to wait for work on a large bank. With none, a signal ends the process at once. */
export function dieOnSignals(): void {
  for (const signal of Object.keys(SIGNAL_NUMBERS)) process.removeAllListeners(signal);
}

/**
 * A terminal that was closed is a hang-up, whether its signal, the end of its input or a failed write told first.
 * Node aborts when it cannot restore that terminal at exit, so it is given the null device instead.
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
