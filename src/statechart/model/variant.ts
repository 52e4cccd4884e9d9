import { type AnyStateMachine, createMachine } from 'xstate';

/** The keys of a config that lead to transitions and invocations. Other keys hold the author's own data. */
const HOLD_SEVERAL = ['states', 'on', 'after'];
const HOLD_ONE = ['initial', 'always', 'invoke', 'onDone', 'onError', 'onSnapshot'];

/** Functions that replace a value in a config, by its key, such as `guard` or `entry`. */
type Rewrites = Readonly<Record<string, (written: unknown) => unknown>>;

export const mapValues = (object: object, change: (value: unknown, key: string) => unknown): object =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** The same machine, with parts of its config or its implementations replaced. */
export function variantOf(
  machine: AnyStateMachine,
  rewrites: Rewrites,
  implementations: Partial<AnyStateMachine['implementations']> = {},
): AnyStateMachine {
  const rewrite = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(rewrite);
    if (typeof part !== 'object' || part === null) return part;
    return mapValues(part, (value, key) => {
      if (value === undefined) return value;
      if (Object.hasOwn(rewrites, key)) return rewrites[key]?.(value) ?? value;
      if (HOLD_SEVERAL.includes(key)) return mapValues(Object(value), rewrite);
      return HOLD_ONE.includes(key) ? rewrite(value) : value;
    });
  };
  return createMachine(Object(rewrite(machine.config)), { ...machine.implementations, ...implementations });
}
