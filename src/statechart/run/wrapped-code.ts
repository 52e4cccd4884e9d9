import type { AnyStateMachine } from 'xstate';
import { nameOf, noteSource, sourceOf } from '../model/names.js';
import { mapValues, variantOf } from '../model/variant.js';

/** Runs one of the user's functions. `name` describes it, as in "the guard isPaid". */
export type CodeWrapper = (name: string, run: () => unknown) => unknown;

/** Wraps a function but keeps its source text, since the chart shows the source of an inline function. */
function wrapped(wrapper: CodeWrapper, name: string, code: unknown): unknown {
  if (typeof code !== 'function') return code;
  const proxy = new Proxy(code, {
    apply: (_, self, args) => wrapper(name, () => Reflect.apply(code, self, args)),
    get: (_, key) => {
      if (key === 'toString') return () => String(code);
      const part: unknown = Reflect.get(code, key);
      // XState's own actions and guards, such as `assign` and `not`, do their work in these two methods.
      return key === 'resolve' || key === 'check' ? wrapped(wrapper, name, part) : part;
    },
  });
  noteSource(proxy, sourceOf(code));
  return proxy;
}

/** Copies a machine with each function run through `wrapper`, so one that throws or loops can be named. */
export function withWrappedCode(machine: AnyStateMachine, wrapper: CodeWrapper): AnyStateMachine {
  const inline =
    (kind: string) =>
    (written: unknown): unknown => {
      if (Array.isArray(written)) return written.map(inline(kind));
      if (typeof written === 'string') return written;
      const name = `the ${kind} ${nameOf(written)}`;
      if (typeof written === 'function') return wrapped(wrapper, name, written);
      return { ...Object(written), params: wrapped(wrapper, name, Object(written).params) };
    };
  const called = (name: string) => (code: unknown) => wrapped(wrapper, name, code);
  const named = (kind: string, codes: object): Record<string, never> =>
    mapValues(codes, (code, key) => wrapped(wrapper, `the ${kind} ${key}`, code)) as Record<string, never>;
  const { guards, actions, delays } = machine.implementations;
  return variantOf(
    machine,
    {
      guard: inline('guard'),
      actions: inline('action'),
      entry: inline('entry action'),
      exit: inline('exit action'),
      context: called('the function that makes the context'),
      input: called("the function that makes an actor's input"),
      output: called('the function that makes the output'),
    },
    { guards: named('guard', guards), actions: named('action', actions), delays: named('delay', delays) },
  );
}
