import type { VNode } from 'preact';
import type { Chart } from '../../model/chart.js';
import type { Frame } from '../../run/frame.js';
import { outcomeText, type TraceEntry, triggerIn } from '../../run/trace.js';

/** The most entries to show, since a long wait can cause thousands. */
const MOST_ENTRIES = 40;

function Verdict({ name, verdict }: TraceEntry['guards'][number]): VNode {
  return (
    <div class={verdict === null ? 'verdict dim' : 'verdict'}>
      <span>{name}</span>
      {verdict === null && <span>not tried</span>}
      {verdict === true && <span class="good strong">✓ true</span>}
      {verdict === false && <span class="bad">✗ false</span>}
    </div>
  );
}

/** The exits, the transitions' actions and the entries, each with what it ran, in the order that they happened. */
function effectRows({ left, entered, transitions, actions }: TraceEntry, chart: Chart): VNode[] {
  const waiting = [...actions];
  const row = (verb: string, name: string): VNode => (
    <div class="effect">
      <span class="dim">{verb}</span> {name}
    </div>
  );
  // Actions of the root or of a default transition belong to no state here, and are listed where they ran.
  const upTo = (own: readonly string[] = []): VNode[] =>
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

function entriesOf(trace: Frame['trace'], chart: Chart, child?: string): VNode[] {
  const entries = trace.slice(-MOST_ENTRIES).map((entry) => (
    <li class={entry.transition ? '' : 'idle'}>
      {child && <span class="dim">{child}: </span>}
      <b>{triggerIn(entry, chart.transitions)}</b>
      {entry.guards.map((guard) => (
        <Verdict {...guard} />
      ))}
      <div class="accent">{outcomeText(entry, chart.transitions).replaceAll('->', '→')}</div>
      {effectRows(entry, chart)}
    </li>
  ));
  const unshown = trace.length - MOST_ENTRIES;
  return unshown > 0 ? [<li class="idle">{unshown} steps before these</li>, ...entries] : entries;
}

/** Why the last input did what it did, in the machine and then in each child. */
export function LastInput({ chart, frame }: { chart: Chart; frame: Frame }): VNode {
  const { input, trace, children = [] } = frame;
  const entries = [
    ...entriesOf(trace, chart),
    ...children.flatMap((child) => entriesOf(child.trace, child.chart, child.name)),
  ];
  return (
    <>
      <h2>
        Last input <b id="input">{input}</b>
      </h2>
      <ol id="trace" tabindex={0} aria-label="What it did">
        {entries.length > 0 ? entries : <li class="idle">No event came of it.</li>}
      </ol>
    </>
  );
}
