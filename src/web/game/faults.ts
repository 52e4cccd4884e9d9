import { PORT_NAMES } from '../../machines/ports.js';
import type { Problem } from '../../statechart/scenario/subject.js';
import { byId, element } from '../dom.js';

const FAULTS = [
  ...PORT_NAMES.map((port) => ({ name: port, label: `Make the next ${port} fail`, line: `fail ${port}` })),
  { name: 'read-only', label: 'Make the next load read-only', line: 'bank {"editable": false}' },
];

/** The switches that make a port fail. Each stays on until a port has run into it. */
export class Faults {
  readonly #switches = FAULTS.map(({ name, label, line }) => {
    const box = Object.assign(element('input', ''), { type: 'checkbox' });
    box.dataset.fault = name;
    byId(name === 'save' ? 'fault' : 'faults').append(element('label', '', box, ` ${label}`));
    return { box, line };
  });
  #sent: HTMLInputElement[] = [];

  /** The lines for the next move. */
  take(): string[] {
    const armed = this.#switches.filter(({ box }) => box.checked);
    this.#sent = armed.map(({ box }) => box);
    return armed.map(({ line }) => line);
  }

  /** `unused` tells which of those lines, from the scenario's line `first` on, no port has needed. */
  settle(unused: readonly Problem[], first: number): void {
    for (const [at, box] of this.#sent.splice(0).entries())
      box.checked = unused.some(({ line }) => line === first + at);
  }
}
