import * as xstate from 'xstate';
import { mapValues } from '../model/variant.js';
import { fakeActor as idleActor } from '../run/fake-actor.js';
import { isStandIn } from '../run/stand-in.js';

const each = (value: unknown, change: (one: unknown) => unknown): unknown =>
  Array.isArray(value) ? value.map(change) : change(value);

const asText = (value: unknown): unknown => (isStandIn(value) ? `${value}` : value);

/** XState would take a stand-in's fields for those of its own actions, so it gets a plain function. */
function asCode(value: unknown): unknown {
  const standIn: unknown = [value, Object(value).type].find(isStandIn);
  return standIn ? Object.defineProperty(() => standIn, 'name', { value: `${standIn}` }) : value;
}

const namesIn = (state: unknown): string[] =>
  Object.entries(Object(Object(state).states)).flatMap(([name, inner]) => [name, ...namesIn(inner)]);

/** The config with something that XState understands in the place of each stand-in. */
function drawable(root: unknown): unknown {
  const names = namesIn(root);
  const asTarget = (value: unknown): unknown =>
    isStandIn(value) ? names.find((name) => name.toLowerCase() === `${value}`.toLowerCase()) : value;
  const asTransition = (value: unknown): unknown =>
    isStandIn(value) ? (asTarget(value) ?? {}) : part(value);
  const part = (config: unknown): unknown => {
    if (isStandIn(config)) return {};
    if (typeof config !== 'object' || config === null) return config;
    return mapValues(config, (value, key) => {
      if (['guard', 'actions', 'entry', 'exit'].includes(key)) return each(value, asCode);
      if (['id', 'src', 'description', 'tags'].includes(key)) return each(value, asText);
      if (key === 'target') return each(value, asTarget);
      if (key === 'initial') return isStandIn(value) ? (asTarget(value) ?? asText(value)) : part(value);
      if (key === 'states') return mapValues(Object(value), part);
      if (key === 'invoke') return each(value, (one) => (isStandIn(one) ? { src: asText(one) } : part(one)));
      if (key === 'on' || key === 'after')
        return mapValues(Object(value), (branches) => each(branches, asTransition));
      return ['always', 'onDone', 'onError', 'onSnapshot'].includes(key) ? each(value, asTransition) : value;
    });
  };
  return part(root);
}

const runnable = (implementations: unknown): object =>
  mapValues(Object(implementations), (table, kind) =>
    mapValues(Object(table), (one) => (kind !== 'actors' ? asCode(one) : isStandIn(one) ? idleActor : one)),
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
  __esModule: true,
  setup: (implementations: unknown) => lenient(xstate.setup(runnable(implementations) as never)),
  createMachine: (config: unknown, implementations: unknown) =>
    xstate.createMachine(drawable(config) as never, runnable(implementations)),
};

for (const name of ['Machine', 'actions', 'send', 'choose', 'pure', 'spawn'])
  Object.defineProperty(LENIENT_XSTATE, name, {
    get: () => {
      throw new Error(`It uses "${name}" of XState 4 or of a beta. Move it to XState 5.`);
    },
  });
