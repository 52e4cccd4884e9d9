import type { AnyStateMachine } from 'xstate';
import { unknown } from '../scenario/syntax.js';
import { standInOf } from './missing/stand-in.js';

export type Factory = (...args: unknown[]) => unknown;

export const isMachine = (value: unknown): value is AnyStateMachine =>
  Object(value) === value && Reflect.get(Object(value), '__xstatenode') === true && 'root' in Object(value);

/** A file's exports by name. A CommonJS file may export a single value instead. */
export const named = (exports: unknown): Record<string, unknown> =>
  isMachine(exports) || typeof exports === 'function' ? { default: exports } : Object(exports);

const isFunction = (value: unknown): boolean =>
  typeof value === 'function' && !standInOf(value) && !/^class\b/.test(String(value));

/** Chooses the export to use: a machine, or a function that makes one. Throws if there is no clear choice. */
export function chosenFrom(
  exports: Record<string, unknown>,
  wanted: string | undefined,
  file: string,
): string {
  const all = Object.keys(exports);
  const machines = all.filter((name) => isMachine(exports[name]));
  const functions = all.filter((name) => isFunction(exports[name]));
  const factories = functions.filter((name) => /\bcreateMachine\b/.test(String(exports[name])));
  const [first] = machines;
  if (wanted !== undefined && [...machines, ...functions].includes(wanted)) return wanted;
  const { origin } =
    standInOf(exports[wanted ?? all.find((name) => /machine|^default$/i.test(name)) ?? '']) ?? {};
  if (origin && (wanted !== undefined || machines.length + factories.length === 0))
    throw new Error(`Its machine comes from ${origin}, for which there is only a stand-in.`);
  if (wanted !== undefined && machines.length + factories.length > 0)
    throw new Error(unknown('machine', wanted, [...machines, ...factories]));
  if (first === undefined) {
    const likely = factories.length > 0 ? factories : functions.filter((name) => /machine/i.test(name));
    throw new Error(
      likely.length > 0
        ? `It exports no machine, but ${likely.join(' or ')} may make one. Name it, as in ${file}#${likely[0]}`
        : 'It exports no XState 5 machine. Write: export const machine = createMachine({ ... })',
    );
  }
  if (machines.some((name) => exports[name] !== exports[first]))
    throw new Error(
      `It exports several machines: ${machines.join(', ')}. Choose one, as in ${file}#${first}`,
    );
  return first;
}
