import type { Chart } from '../statechart/chart.js';
import { labelOf, type Transition } from '../statechart/structure.js';
import { button, byId, element } from './dom.js';

interface Choices {
  onChoose(id: string): void;
  /** Absent where the page cannot play. */
  onShowMe?(id: string): void;
}

/** The transitions, state by state. It is made once, so that it keeps its place as they are taken. */
export class CoverageList {
  readonly #groups: { count: HTMLElement; rows: { id: string; row: HTMLElement }[] }[] = [];

  constructor({ root, states, transitions }: Chart, { onChoose, onShowMe }: Choices) {
    const rowFor = (transition: Transition): { id: string; row: HTMLElement } => {
      const { id, targets } = transition;
      const name = `${labelOf(transition)}${targets.length > 0 ? ` → ${targets.map((path) => path.split('.').at(-1)).join(', ')}` : ''}`;
      const row = element(
        'li',
        '',
        button('entry', () => onChoose(id), name),
        onShowMe ? button('show-me', () => onShowMe(id), 'Show me') : '',
      );
      row.dataset.id = id;
      return { id, row };
    };
    for (const { id, name } of [...states, root]) {
      const rows = transitions.filter(({ source }) => (source ?? '') === id).map(rowFor);
      if (rows.length === 0) continue;
      const count = element('span', 'dim');
      const group = element(
        'details',
        '',
        element('summary', '', `${id || name} `, count),
        element('ul', '', ...rows.map(({ row }) => row)),
      );
      group.open = transitions.length <= 20;
      byId('transitions').append(group);
      this.#groups.push({ count, rows });
    }
  }

  show(taken: ReadonlySet<string>): void {
    const tally = (rows: readonly { id: string }[]): string =>
      `${rows.filter(({ id }) => taken.has(id)).length} of ${rows.length}`;
    for (const { count, rows } of this.#groups) {
      count.textContent = tally(rows);
      count.className = rows.every(({ id }) => taken.has(id)) ? 'good' : 'dim';
      for (const { id, row } of rows) row.className = taken.has(id) ? 'taken' : '';
    }
    byId('coverage').textContent = tally(this.#groups.flatMap(({ rows }) => rows));
  }
}
