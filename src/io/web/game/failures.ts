import { PORT_NAMES } from '../../../machines/ports.js';
import { tabStore } from '../../../statechart/page/stored.js';

/** A switch that makes a port fail. It stays on until a port has run into it. */
export interface Failure {
  readonly name: string;
  readonly label: string;
  readonly line: string;
}

export const FAILURES: readonly Failure[] = [
  ...PORT_NAMES.map((port) => ({ name: port, label: `Make the next ${port} fail`, line: `fail ${port}` })),
  { name: 'read-only', label: 'Make the next load read-only', line: 'bank {"editable": false}' },
];

/** The failure switches that are on. */
export class Failures {
  readonly #store = tabStore<string[]>('failures');
  readonly #lines = new Set(this.#store.recall());
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The scenario lines to put before the next input. */
  get lines(): string[] {
    return [...this.#lines];
  }

  turn(lines: readonly string[], isOn: boolean): void {
    for (const line of lines) isOn ? this.#lines.add(line) : this.#lines.delete(line);
    this.#store.keep(this.lines);
    this.#onChange();
  }
}
