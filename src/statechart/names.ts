const LONGEST_SOURCE = 60;

/** JavaScript names an inline function after the key that it stands under, which says nothing. */
const KEY_NAMES = ['', 'guard', 'actions', 'entry', 'exit'];

/** The source of an inline function, less its parameters. */
function bodyOf(source: string): string {
  const body = source.replace(/^.*?=>\s*/s, '').replace(/\s+/g, ' ');
  return body.length > LONGEST_SOURCE ? `${body.slice(0, LONGEST_SOURCE)}...` : body;
}

/**
 * A guard or an action as its author wrote it: `isFull`, `isOver({"limit":3})`, `and([isOn, not(isFull)])`.
 * Params that a function works out are left out, since they differ at each step and may be secret.
 */
export function nameOf(written: unknown): string {
  if (typeof written === 'string') return written;
  const { type, params, name = '', guards, stateValue, check } = Object(written) as Record<string, unknown>;
  if (typeof written !== 'function')
    return params === undefined || typeof params === 'function'
      ? String(type)
      : `${type}(${JSON.stringify(params)})`;
  if (stateValue !== undefined) return `stateIn(${JSON.stringify(stateValue)})`;
  if (Array.isArray(guards)) {
    // A minifier renames XState's `and`, `or` and `not`, so they are told apart by what they answer.
    const answer = (...verdicts: boolean[]): unknown =>
      Reflect.apply(Object(check), null, [{}, {}, { guards: verdicts.map((verdict) => () => verdict) }]);
    const inner = guards.map(nameOf).join(', ');
    return answer(false) ? `not(${inner})` : `${answer(true, false) ? 'or' : 'and'}([${inner}])`;
  }
  if (typeof type === 'string') return type.replace('xstate.', '');
  return KEY_NAMES.includes(String(name)) ? bodyOf(String(written)) : String(name);
}

/** Shortens XState's own events: `xstate.done.actor.fetch` to `fetch done`. Null is `always`. */
export function eventLabel(event: string | null): string {
  if (!event?.startsWith('xstate.')) return event ?? 'always';
  return event
    .replace(/^xstate\.(done|error)\.actor\.(.*)/, '$2 $1')
    .replace(/^xstate\.after\.(\d+\.\d+|[^.]*).*/, 'after $1')
    .replace(/^xstate\.done\.state\..*/, 'done')
    .replace('xstate.init', 'start');
}
