import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Json } from '../../plain.js';
import type { Frame } from '../../run/frame.js';

const MOST_ITEMS = 100;

interface Item {
  readonly name: string;
  readonly value: Json;
  readonly earlier: Json | undefined;
  readonly hasChanged: boolean;
}

const isBranch = (value: Json | undefined): value is Json[] | { [key: string]: Json } =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0;

const fitsOneLine = (value: Json): boolean =>
  !isBranch(value) || (Array.isArray(value) && value.length <= 12 && !value.some(isBranch));

/** Sorts the changed values first, and the null ones last. */
const rankOf = ({ value, hasChanged }: Item): number => (hasChanged ? 0 : value === null ? 2 : 1);

/** Nothing counts as changed in a branch that was not there before. */
function itemsOf(branch: Json, before: Json | undefined): Item[] {
  const items = Object.entries<Json>(Object(branch)).map(([name, value]) => {
    const earlier: Json | undefined = Object(before)[name];
    const hasChanged = before !== undefined && JSON.stringify(value) !== JSON.stringify(earlier);
    return { name, value, earlier, hasChanged };
  });
  const shown = items.slice(-MOST_ITEMS);
  return Array.isArray(branch) ? shown : shown.sort((a, b) => rankOf(a) - rankOf(b));
}

export function ContextTree({ frame, before }: { frame: Frame; before: Frame | undefined }): VNode {
  // What the user has opened or closed, by path. The rest is open where it has just changed.
  const [chosen, setChosen] = useState<Record<string, boolean>>({});

  function rowOf({ name, value, earlier, hasChanged }: Item, path: string): VNode {
    const label = <span class={hasChanged ? 'key changed' : 'key'}>{name}</span>;
    if (fitsOneLine(value)) {
      const was = hasChanged && !isBranch(earlier) && JSON.stringify(earlier);
      return (
        <li key={name} class={value === null && !hasChanged ? 'dim' : ''}>
          {label} {was && <s class="dim">{was}</s>} {JSON.stringify(value)}
        </li>
      );
    }
    const isOpen = chosen[path] ?? hasChanged;
    const remember = ({ newState }: ToggleEvent): void => {
      if ((newState === 'open') !== isOpen) setChosen({ ...chosen, [path]: !isOpen });
    };
    return (
      <li key={name}>
        <details open={isOpen} onToggle={remember}>
          <summary>
            {label} {Array.isArray(value) && <span class="dim">({value.length})</span>}
          </summary>
          {listOf(value, isBranch(earlier) ? earlier : undefined, path)}
        </details>
      </li>
    );
  }

  function listOf(branch: Json, earlier: Json | undefined, path: string): VNode {
    const unshown = Object.keys(Object(branch)).length - MOST_ITEMS;
    return (
      <ul>
        {unshown > 0 && <li class="dim">{unshown} before these</li>}
        {itemsOf(branch, earlier).map((item) => rowOf(item, `${path}/${item.name}`))}
      </ul>
    );
  }

  return (
    <div id="memory">
      <h2>Context</h2>
      <div id="derived">
        {Object.entries(frame.derived).map(([name, value]) => (
          <div>
            <span class="dim">{name}</span> <b>{value}</b>
          </div>
        ))}
      </div>
      <div id="context">
        {isBranch(frame.context) ? (
          listOf(frame.context, before?.context, '')
        ) : (
          <p class="dim">It has none.</p>
        )}
      </div>
    </div>
  );
}
