import type { Chart } from '../statechart/chart.js';
import type { Frame } from '../statechart/frame.js';
import { outcomeText, type TraceEntry, triggerIn } from '../statechart/trace.js';
import { byId, element } from './dom.js';

/** A long wait can take thousands. */
const MOST_ENTRIES = 40;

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

/** The exits, the transitions' actions and the entries, each with what it ran, in the order that they happened. */
function effectRows({ left, entered, transitions, actions }: TraceEntry, chart: Chart): HTMLElement[] {
  const waiting = [...actions];
  const row = (verb: string, name: string): HTMLElement =>
    element('div', 'effect', element('span', 'dim', `${verb} `), name);
  // Those of the root, and of a default transition, belong to no state here and are listed where they ran.
  const upTo = (own: readonly string[] = []): HTMLElement[] =>
    own.flatMap((name) => waiting.splice(0, waiting.indexOf(name) + 1)).map((name) => row('/', name));
  const stateAt = (path: string): Chart['root'] | undefined => chart.states.find(({ id }) => id === path);
  return [
    ...left.flatMap((path) => [row('exit', path), ...upTo(stateAt(path)?.exit)]),
    ...transitions.flatMap(({ id }) => upTo(chart.transitions.find((one) => one.id === id)?.actions)),
    ...(transitions.length === 0 ? upTo(chart.root.entry) : []),
    ...entered.flatMap((path) => [row('enter', path), ...upTo(stateAt(path)?.entry)]),
    ...upTo([...waiting]),
  ];
}

/** Shows why the last input did what it did. */
export function inspect({ input, trace }: Frame, chart: Chart): void {
  byId('input').textContent = input;
  const items = trace
    .slice(-MOST_ENTRIES)
    .map((entry) =>
      element(
        'li',
        entry.transition ? '' : 'idle',
        element('b', '', triggerIn(entry, chart.transitions)),
        ...entry.guards.map(verdictRow),
        element('div', 'accent', outcomeText(entry, chart.transitions).replaceAll('->', '→')),
        ...effectRows(entry, chart),
      ),
    );
  const earlier = trace.length - items.length;
  byId('trace').replaceChildren(
    ...(earlier > 0 ? [element('li', 'idle', `${earlier} steps before these`)] : []),
    ...(items.length > 0 ? items : [element('li', 'idle', 'No event came of it.')]),
  );
}
