import { durationText } from '../duration.js';
import { plain } from '../plain.js';

const LONGEST_SOURCE = 160;

/** JavaScript names an inline function after its key, so these names say nothing about the function. */
const KEY_NAMES = ['', 'guard', 'actions', 'entry', 'exit', 'delay'];

const sources = new WeakMap<object, string>();

/** A function's source. It is the text from before compiling, if `noteSource` has recorded that. */
export const sourceOf = (code: object): string => sources.get(code) ?? String(code);

export function noteSource(code: object, source: string): void {
  sources.set(code, source);
}

/** The source of an inline function, less its parameters. */
function bodyOf(source: string): string {
  const body = source
    .replace(/^.*?=>\s*/s, '')
    .replace(/\s+/g, ' ')
    .replace(/ (?=\))/g, '')
    .replace(/^\{ return (.*?);? \}$/, '$1');
  return body.length > LONGEST_SOURCE ? `${body.slice(0, LONGEST_SOURCE)}...` : body;
}

/** Describes the delay of a `raise` or a `sendTo`. */
function delayText(delay: unknown): string {
  if (delay === undefined) return '';
  return ` after ${typeof delay === 'number' ? durationText(delay) : nameOf(delay)}`;
}

/** A minifier renames XState's `and`, `or` and `not`, so they are told apart by what they answer. */
export function combinatorOf(guard: unknown): 'and' | 'or' | 'not' {
  const answer = (...verdicts: boolean[]): unknown =>
    Reflect.apply(Object(guard).check, null, [{}, {}, { guards: verdicts.map((verdict) => () => verdict) }]);
  return answer(false) ? 'not' : answer(true, false) ? 'or' : 'and';
}

/**
 * A guard or an action as its author wrote it: `isFull`, `isOver({"limit":3})`, `and([isOn, not(isFull)])`.
 * Params that a function works out are left out, since they differ at each step and may be secret.
 */
export function nameOf(written: unknown): string {
  if (typeof written === 'string') return written;
  const { type, params, name = '', guards, stateValue } = Object(written) as Record<string, unknown>;
  if (typeof written !== 'function')
    return params === undefined || typeof params === 'function'
      ? String(type)
      : `${type}(${JSON.stringify(plain(params))})`;
  if (stateValue !== undefined) return `stateIn(${JSON.stringify(stateValue)})`;
  if (Array.isArray(guards)) {
    const kind = combinatorOf(written);
    const inner = guards.map(nameOf).join(', ');
    return kind === 'not' ? `not(${inner})` : `${kind}([${inner}])`;
  }
  if (typeof type === 'string') {
    const { assignment, event, delay } = Object(written) as Record<string, unknown>;
    const object =
      typeof event === 'object' ? Object(event).type : Object.keys(Object(assignment)).join(', ');
    return type.replace('xstate.', '') + (object ? `(${object})` : '') + delayText(delay);
  }
  return KEY_NAMES.includes(String(name)) ? bodyOf(sourceOf(written)) : String(name);
}

export const namesOf = (actions: unknown): string[] => [actions ?? []].flat().map(nameOf);

/** Shortens XState's own events: `xstate.done.actor.fetch` to `fetch done`. Null is `always`. */
export function eventLabel(event: string | null): string {
  if (!event?.startsWith('xstate.')) return event ?? 'always';
  return event
    .replace(
      /^xstate\.(done\.actor|error\.actor|snapshot)\.(?:\d+\..*\.)?(.*)/,
      (_, kind: string, id: string) => `${id} ${kind.split('.')[0]}`,
    )
    .replace(
      /^xstate\.after\.(\d+\.\d+|[^.]*).*/,
      (_, delay: string) => `after ${Number.isNaN(Number(delay)) ? delay : durationText(Number(delay))}`,
    )
    .replace(/^xstate\.done\.state\..*/, 'done')
    .replace('xstate.init', 'start');
}
