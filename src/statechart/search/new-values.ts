import { Keys } from './keys.js';
import type { SearchNode } from './state-space.js';

/** The most new values that count for one field at each depth, since a growing list is new every time. */
const PLACES_A_FIELD = 2;

/**
 * Makes a test of whether a node gives some field of the context a value not yet seen in the same states. A
 * search that expands only such nodes proves nothing, but gets deep where the runs multiply.
 */
export function newValueFilter(): (searchNode: SearchNode, depth: number) => boolean {
  const keys = new Keys((value) => ('sessionId' in value ? 'actor' : undefined));
  const seen = new Set<string>();
  const places = new Map<string, number>();
  return ({ snapshot: { value, context, historyValue, children } }, depth) => {
    if (depth === 0) return true;
    const facts = {
      ...context,
      '(history)': Object.values(historyValue)
        .flat()
        .map(({ id }) => id),
      '(actors)': Object.keys(children).length,
    };
    let hasNewValue = false;
    for (const [field, held] of Object.entries(facts)) {
      keys.begin();
      const where = `${keys.of(value)} ${field}`;
      const fact = `${where} ${keys.of(held)}`;
      const taken = places.get(`${depth} ${where}`) ?? 0;
      if (seen.has(fact) || taken === PLACES_A_FIELD) continue;
      seen.add(fact);
      places.set(`${depth} ${where}`, taken + 1);
      hasNewValue = true;
    }
    return hasNewValue;
  };
}
