import type { Frame } from '../app/frame.js';
import { eventLabel } from '../statechart/names.js';
import type { TraceEntry } from '../statechart/trace.js';
import { outcomeText } from '../view/trace-lines.js';
import { byId, element } from './dom.js';

function verdictRow({ name, verdict }: TraceEntry['guards'][number]): HTMLElement {
  const [style, text] =
    verdict === null ? ['dim', 'not tried'] : verdict ? ['good strong', '✓ true'] : ['bad', '✗ false'];
  return element(
    'div',
    'verdict',
    element('span', verdict === null ? 'dim' : '', name),
    element('span', style, text),
  );
}

function traceItem(entry: TraceEntry): HTMLElement {
  const { event, guards, transition } = entry;
  const outcome = outcomeText(entry).replaceAll('->', '→');
  return element(
    'li',
    transition ? '' : 'idle',
    element('b', '', eventLabel(event)),
    ...guards.map(verdictRow),
    element('div', 'accent', outcome),
  );
}

export function inputText(input: string | null): string {
  return input === null ? 'start' : input.trim() || '(blank)';
}

/** Shows why the last input did what it did. */
export function inspect({ step, input, changes }: Frame): void {
  byId('input').textContent = inputText(input);
  const items = step.trace?.map(traceItem) ?? [];
  byId('trace').replaceChildren(
    ...(items.length ? items : [element('li', 'idle', 'ignored: a blank line in a menu makes no event')]),
  );
  const rows = changes.flatMap(({ path, from, to }) => [
    element('dt', '', path),
    element('dd', '', element('span', 'dim', from === null ? '+ ' : `${from} → `), to),
  ]);
  byId('changes').replaceChildren(...(rows.length ? rows : [element('dd', 'dim', 'Nothing changed.')]));
}

export function showCoverage(all: readonly { id: string; name: string }[], taken: ReadonlySet<string>): void {
  const untaken = all.filter(({ id }) => !taken.has(id));
  byId('coverage').textContent = `${all.length - untaken.length} of ${all.length}`;
  byId('untaken').replaceChildren(...untaken.map(({ name }) => element('li', '', name)));
}
