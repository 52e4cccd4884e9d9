import * as xstate from 'xstate';
import { mapValues } from '../../model/variant.js';
import { fakeActor as idleActor } from '../../run/fake-actor.js';
import { useStandIn } from '../../run/stand-in-usage.js';
import { standInOf } from './stand-in.js';

const MADE_FROM = 'madeFromStandIn';

/** The origin of a stand-in that affected this state's config. Entering the state counts as using it. */
export const madeFrom = (config: object): string | undefined => Reflect.get(config, MADE_FROM);

export function markMadeFrom(config: object, origin: string): void {
  Reflect.set(config, MADE_FROM, origin);
}

/** A guard, action or delay that has a name for the chart, but that stops any run which calls it. */
export const unusable = (name: string, origin: string): (() => never) =>
  Object.defineProperty(() => useStandIn(origin), 'name', { value: name });

const each = (value: unknown, change: (one: unknown) => unknown): unknown =>
  Array.isArray(value) ? value.map(change) : change(value);

const asText = (value: unknown): unknown => standInOf(value)?.name ?? value;

function asCode(value: unknown): unknown {
  const info = standInOf(value) ?? standInOf(Object(value).type);
  return info ? unusable(info.name, info.origin) : value;
}

const namesIn = (state: unknown): string[] =>
  Object.entries(Object(Object(state).states)).flatMap(([name, inner]) => [name, ...namesIn(inner)]);

/** The config with something that XState understands in the place of each stand-in. */
function drawable(root: unknown): unknown {
  const names = namesIn(root);
  const asTarget = (value: unknown): unknown =>
    standInOf(value) ? names.find((name) => name.toLowerCase() === `${value}`.toLowerCase()) : value;
  const asTransition = (value: unknown): unknown =>
    standInOf(value) ? (asTarget(value) ?? {}) : part(value);
  const part = (config: unknown): unknown => {
    if (standInOf(config)) return {};
    if (typeof config !== 'object' || config === null) return config;
    return mapValues(config, (value, key) => {
      if (['guard', 'actions', 'entry', 'exit'].includes(key)) return each(value, asCode);
      if (['id', 'src', 'description', 'tags'].includes(key)) return each(value, asText);
      if (key === 'target') return each(value, asTarget);
      if (key === 'initial') return standInOf(value) ? (asTarget(value) ?? asText(value)) : part(value);
      if (key === 'states') return mapValues(Object(value), part);
      if (key === 'invoke') return each(value, (one) => (standInOf(one) ? { src: asText(one) } : part(one)));
      if (key === 'on' || key === 'after')
        return mapValues(Object(value), (branches) => each(branches, asTransition));
      return ['always', 'onDone', 'onError', 'onSnapshot'].includes(key) ? each(value, asTransition) : value;
    });
  };
  return part(root);
}

const runnable = (implementations: unknown): object =>
  mapValues(Object(implementations), (table, kind) =>
    mapValues(Object(table), (one) => (kind !== 'actors' ? asCode(one) : standInOf(one) ? idleActor : one)),
  );

function lenient(made: ReturnType<typeof xstate.setup>): object {
  return {
    ...made,
    createMachine: (config: unknown) => made.createMachine(drawable(config) as never),
    extend: (more: unknown) => lenient(made.extend(runnable(more)) as never),
  };
}

/** XState for files that may hand it stand-ins. */
export const LENIENT_XSTATE: object = {
  ...xstate,
  setup: (implementations: unknown) => lenient(xstate.setup(runnable(implementations) as never)),
  createMachine: (config: unknown, implementations: unknown) =>
    xstate.createMachine(drawable(config) as never, runnable(implementations)),
};
