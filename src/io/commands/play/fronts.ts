import type { Driver, Turn } from '../../../app/session.js';
import type { Ports } from '../../../machines/ports.js';
import { note, stderr, stdout } from '../../../statechart/node/output.js';
import { LineMode } from '../../terminal/line-mode.js';
import type { TerminalSetup } from '../../terminal/terminal.js';

/** A driver on this process's own streams. */
export interface Front {
  readonly driver: Driver;
  note(text: string): void;
  /** Shows the same turn again, where a screen can be redrawn. */
  redraw?(): void;
  /** Lets the player see that a port is at work. */
  during<Value>(work: Promise<Value>): Promise<Value>;
  close(): Promise<void> | void;
}

export interface FrontSetup extends Pick<TerminalSetup, 'look' | 'trace' | 'standingNote' | 'clock'> {
  readonly json: boolean;
  readonly list: Ports['list'];
  latest(): Turn | undefined;
}

export function openLineMode({ json, look, trace, standingNote, clock }: FrontSetup): Front {
  if (standingNote) note(standingNote);
  const driver = new LineMode({
    input: process.stdin,
    output: stdout(),
    look,
    json,
    clock,
    traceOutput: trace ? stderr() : undefined,
  });
  return { driver, note, during: (work) => work, close: () => driver.close() };
}
