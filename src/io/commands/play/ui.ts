import type { Driver, Turn } from '../../../app/session.js';
import type { Ports } from '../../../machines/ports.js';
import { note, stderr, stdout } from '../../../statechart/node/output.js';
import { LineMode } from '../../terminal/line-mode.js';
import type { TerminalSetup } from '../../terminal/terminal.js';

/** A driver on this process's own streams. */
export interface Ui {
  readonly driver: Driver;
  note(text: string): void;
  /** Shows the same turn again, where a screen can be redrawn. */
  redraw?(): void;
  /** Shows the player that a port is working, until the promise settles. */
  during<Value>(work: Promise<Value>): Promise<Value>;
  close(): Promise<void> | void;
}

export interface UiSetup extends Pick<TerminalSetup, 'display' | 'trace' | 'pinnedNote' | 'clock'> {
  readonly json: boolean;
  readonly list: Ports['list'];
  latest(): Turn | undefined;
}

export function openLineMode({ json, display, trace, pinnedNote, clock }: UiSetup): Ui {
  if (pinnedNote) note(pinnedNote);
  const driver = new LineMode({
    input: process.stdin,
    output: stdout(),
    display,
    json,
    clock,
    traceOutput: trace ? stderr() : undefined,
  });
  return { driver, note, during: (work) => work, close: () => driver.close() };
}
