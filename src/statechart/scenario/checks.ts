import { isWithin, pathOf, statesBelow } from '../structure.js';
import type { Action, Check, Directive, Stage, Subject } from './subject.js';
import { firstWord, known, parseJson } from './syntax.js';

/** Compares from the run's side, which is shallow whatever the scenario holds. */
function equals(found: unknown, wanted: unknown): boolean {
  if (typeof found !== 'object' || typeof wanted !== 'object' || !found || !wanted) return found === wanted;
  const isSameShape =
    Array.isArray(found) === Array.isArray(wanted) &&
    Object.keys(found).length === Object.keys(wanted).length;
  return (
    isSameShape && Object.entries(found).every(([key, value]) => equals(value, Reflect.get(wanted, key)))
  );
}

export const checking = (check: Check): Action => ({ kind: 'check', check });

/** The checks that every scenario has. */
export function commonChecks({ machine, movesOn }: Subject, stage: Stage): Record<string, Directive> {
  const stateIn = (text: string, mustWait: boolean): string => {
    const nodes = statesBelow(machine.root).filter(({ type }) => type !== 'history');
    const path = known('state', text, nodes.map(pathOf));
    if (mustWait && nodes.some((node) => pathOf(node) === path && movesOn(node)))
      throw new Error(`The machine never waits in ${path}. Use "entered ${path}".`);
    return path;
  };
  const isActive =
    (isWanted: boolean): Directive =>
    (text) => {
      const path = stateIn(text, true);
      return checking(({ states }) =>
        states.some((state) => isWithin(state, path)) === isWanted
          ? null
          : { expected: `${isWanted ? '' : 'not '}state ${path}`, found: `state ${states.join(', ')}` },
      );
    };

  return {
    state: isActive(true),
    'not state': isActive(false),
    entered: (text) => {
      const path = stateIn(text, false);
      return checking((_, latest) => {
        const entered = latest.flatMap((turn) => turn.entered);
        return entered.some((state) => isWithin(state, path))
          ? null
          : {
              expected: `entered ${path}`,
              found: `entered ${[...new Set(entered)].join(', ') || 'no state'}`,
            };
      });
    },
    expect: (text) => {
      const [field, json] = firstWord(text);
      const [read, wanted] = [stage.field(field), parseJson(json)];
      return checking((turn) => {
        const found = read(turn);
        if (equals(found, wanted)) return null;
        const shown = found === undefined ? `no field ${field}` : `${field} ${JSON.stringify(found)}`;
        return { expected: `${field} ${json}`, found: shown };
      });
    },
  };
}
