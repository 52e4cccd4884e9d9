import type { Frame } from '../statechart/frame.js';
import type { Json } from '../statechart/plain.js';
import { byId, element } from './dom.js';

const MOST_ITEMS = 100;

/** What the user has opened or closed, by path. The rest is open where it has just changed. */
const chosen = new Map<string, boolean>();

const isBranch = (value: Json | undefined): value is Json[] | { [key: string]: Json } =>
  typeof value === 'object' && value !== null && Object.keys(value).length > 0;

function branchesOf(value: Json, before: Json | undefined, path: string, isNew: boolean): HTMLElement {
  const entries = Object.entries<Json>(Object(value));
  const items = entries.slice(-MOST_ITEMS).map(([key, inner]) => {
    const earlier: Json | undefined = Object(before)[key];
    const hasChanged = !isNew && JSON.stringify(inner) !== JSON.stringify(earlier);
    const name = element('span', hasChanged ? 'key changed' : 'key', key);
    const isFlatList = Array.isArray(inner) && inner.length <= 12 && !inner.some(isBranch);
    if (!isBranch(inner) || isFlatList) {
      const was =
        hasChanged && earlier !== undefined && !isBranch(earlier)
          ? [element('s', 'dim', JSON.stringify(earlier)), ' ']
          : [];
      return {
        rank: hasChanged ? 0 : inner === null ? 2 : 1,
        item: element(
          'li',
          inner === null && !hasChanged ? 'dim' : '',
          name,
          ' ',
          ...was,
          JSON.stringify(inner),
        ),
      };
    }
    const here = `${path}/${key}`;
    const summary = element(
      'summary',
      '',
      name,
      Array.isArray(inner) ? element('span', 'dim', ` (${inner.length})`) : '',
    );
    const details = element(
      'details',
      '',
      summary,
      branchesOf(inner, earlier, here, isNew || !isBranch(earlier)),
    );
    details.open = chosen.get(here) ?? hasChanged;
    summary.addEventListener('click', () => chosen.set(here, !details.open));
    return { rank: hasChanged ? 0 : 1, item: element('li', '', details) };
  });
  // What has changed comes first, and what does not apply last.
  if (!Array.isArray(value)) items.sort((a, b) => a.rank - b.rank);
  const more =
    entries.length > MOST_ITEMS ? [element('li', 'dim', `${entries.length - MOST_ITEMS} before these`)] : [];
  return element('ul', '', ...more, ...items.map(({ item }) => item));
}

export function showContext({ context, derived }: Frame, before: Frame | undefined): void {
  const facts = Object.entries(derived).map(([name, value]) =>
    element('div', '', element('span', 'dim', `${name} `), element('b', '', value)),
  );
  byId('derived').replaceChildren(...facts);
  byId('context').replaceChildren(
    isBranch(context)
      ? branchesOf(context, before?.context, '', !before)
      : element('p', 'dim', 'It has none.'),
  );
}
