import { isWithin, statesByPath } from '../model/structure.js';
import { parseJson } from './json.js';
import type {
  Check,
  Instruction,
  MachineUnderTest,
  ScenarioCommand,
  ScenarioRun,
} from './machine-under-test.js';
import { firstWord, known } from './syntax.js';

/** Recurses through the run's value, which is shallow however deeply the scenario's JSON is nested. */
function equals(found: unknown, wanted: unknown): boolean {
  if (typeof found !== 'object' || typeof wanted !== 'object' || !found || !wanted) return found === wanted;
  const isSameShape =
    Array.isArray(found) === Array.isArray(wanted) &&
    Object.keys(found).length === Object.keys(wanted).length;
  return (
    isSameShape && Object.entries(found).every(([key, value]) => equals(value, Reflect.get(wanted, key)))
  );
}

export const checking = (check: Check): Instruction => ({ kind: 'check', check });

/** The checks that every scenario has. */
export function commonChecks(
  { machine, isTransient }: MachineUnderTest,
  scenarioRun: ScenarioRun,
): Record<string, ScenarioCommand> {
  const nodes = statesByPath(machine);
  /** Returns a test of whether another path is the state at `path`, or inside it. */
  const stateIn = (path: string, mustWait: boolean): ((other: string) => boolean) => {
    const node = nodes.get(path) ?? nodes.get(known('state', path, [...nodes.keys()]));
    if (!node || node.type === 'history')
      throw new Error(`${path} is a history state, which is never active. Name the state that it leads to.`);
    if (mustWait && isTransient(node))
      throw new Error(`The machine never waits in ${path}. Use "entered ${path}".`);
    return (other) => isWithin(nodes.get(other), node);
  };
  const isActive =
    (isWanted: boolean): ScenarioCommand =>
    (path) => {
      const isIt = stateIn(path, true);
      return checking(({ states }) =>
        states.some(isIt) === isWanted
          ? null
          : { expected: `${isWanted ? '' : 'not '}state ${path}`, found: `state ${states.join(', ')}` },
      );
    };

  return {
    state: isActive(true),
    'not state': isActive(false),
    entered: (path) => {
      const isIt = stateIn(path, false);
      return checking((_, latest) => {
        const entered = latest.flatMap((turn) => turn.entered);
        return entered.some(isIt)
          ? null
          : {
              expected: `entered ${path}`,
              found: `entered ${[...new Set(entered)].join(', ') || 'no state'}`,
            };
      });
    },
    expect: (text) => {
      const [field, json] = firstWord(text);
      const read = scenarioRun.field(field);
      const wanted = parseJson(json);
      return checking((turn) => {
        const found = read(turn);
        if (equals(found, wanted)) return null;
        const shown = found === undefined ? `no field ${field}` : `${field} ${JSON.stringify(found)}`;
        return { expected: `${field} ${json}`, found: shown };
      });
    },
  };
}
