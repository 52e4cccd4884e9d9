import { PORT_NAMES } from '../../machines/ports.js';
import type { LineFault } from '../../statechart/scenario/subject.js';

export interface Fault {
  readonly name: string;
  readonly label: string;
  readonly line: string;
  isOn?: boolean;
}

/** The switches that make a port fail. Each stays on until a port has run into it. */
export class Faults {
  readonly all: readonly Fault[] = [
    ...PORT_NAMES.map((port) => ({ name: port, label: `Make the next ${port} fail`, line: `fail ${port}` })),
    { name: 'read-only', label: 'Make the next load read-only', line: 'bank {"editable": false}' },
  ];
  #sent: Fault[] = [];

  /** The lines for the next stanza. */
  take(): string[] {
    this.#sent = this.all.filter(({ isOn }) => isOn);
    return this.#sent.map(({ line }) => line);
  }

  /** `unused` tells which of those lines, from the scenario's line `first` on, no port has needed. */
  settle(unused: readonly LineFault[], first: number): void {
    for (const [at, fault] of this.#sent.splice(0).entries())
      fault.isOn = unused.some(({ line }) => line === first + at);
  }
}
