import { isRecord } from './contents.js';
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Converts a value to JSON. Sets and maps become lists, errors their messages, and what JSON lacks null. */
export function plain(value: unknown, within: readonly unknown[] = []): Json {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null) return null;
  if (within.includes(value)) return '(circular)';
  const inner = (part: unknown): Json => plain(part, [...within, value]);
  if (value instanceof Error) return { message: value.message };
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) return [...value].map(inner);
  // An actor's id counts every actor that the process has made, and so differs from run to run.
  if ('sessionId' in value && 'send' in value) return '(actor)';
  if ('toJSON' in value && typeof value.toJSON === 'function') return inner(value.toJSON());
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)]));
}

export function messageOf(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.message;
  return typeof thrown === 'string' ? thrown : JSON.stringify(plain(thrown));
}

/** A deep copy of the objects, lists, sets and maps in a value. Anything else is shared. */
export function copyOf<Value>(value: Value, copies = new Map<unknown, unknown>()): Value {
  if (copies.has(value)) return copies.get(value) as Value;
  if (value instanceof Set || value instanceof Map) {
    const copy = value instanceof Set ? new Set() : new Map();
    copies.set(value, copy);
    for (const [key, part] of copyOf<[unknown, unknown][]>([...value.entries()], copies))
      copy instanceof Set ? copy.add(part) : copy.set(key, part);
    return copy as Value;
  }
  if (!Array.isArray(value) && !isRecord(value)) return value;
  const copy = Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  return Object.assign(
    copy,
    Object.fromEntries(Object.entries(value as object).map(([key, part]) => [key, copyOf(part, copies)])),
  ) as Value;
}
