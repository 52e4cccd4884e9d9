import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Chart } from '../../model/chart.js';
import { labelOf, type Transition } from '../../model/structure.js';
import { Button } from '../button.js';

interface CoverageProps {
  readonly chart: Chart;
  readonly taken: ReadonlySet<string>;
  onChoose(id: string): void;
  readonly onShowMe: ((id: string) => void) | undefined;
}

function nameOf(transition: Transition, states: Chart['states']): string {
  const targets = transition.targets.map((path) => states.find(({ id }) => id === path)?.name);
  return labelOf(transition) + (targets.length > 0 ? ` → ${targets.join(', ')}` : '');
}

/** The transitions, state by state, and which of them have been taken. */
export function Coverage({ chart, taken, onChoose, onShowMe }: CoverageProps): VNode {
  const { root, states, transitions } = chart;
  const [hidesTaken, setHidesTaken] = useState(false);
  const isTaken = ({ id }: Transition): boolean => taken.has(id);
  const tally = (some: readonly Transition[]): string => `${some.filter(isTaken).length} of ${some.length}`;
  const rowOf = (transition: Transition): VNode => (
    <li key={transition.id} data-id={transition.id} class={isTaken(transition) ? 'taken' : ''}>
      <Button text={nameOf(transition, states)} class="entry" onClick={() => onChoose(transition.id)} />
      {onShowMe && <Button text="Show me" class="show-me" onClick={() => onShowMe(transition.id)} />}
    </li>
  );
  const groups = [...states, root].flatMap(({ id, name }) => {
    const own = transitions.filter(({ source }) => (source ?? '') === id);
    const listed = own.filter((one) => !hidesTaken || !isTaken(one));
    if (listed.length === 0) return [];
    return (
      <details key={id} open={hidesTaken || transitions.length <= 20}>
        <summary>
          {id || name} <span class={own.every(isTaken) ? 'good' : 'dim'}>{tally(own)}</span>
        </summary>
        <ul>{listed.map(rowOf)}</ul>
      </details>
    );
  });
  return (
    <details>
      <summary>
        <h2>
          Coverage <b id="coverage">{tally(transitions)}</b>
        </h2>
      </summary>
      <label>
        <input
          type="checkbox"
          id="untaken"
          checked={hidesTaken}
          onChange={() => setHidesTaken(!hidesTaken)}
        />{' '}
        Only those not yet taken
      </label>
      <div id="transitions">{groups}</div>
    </details>
  );
}
