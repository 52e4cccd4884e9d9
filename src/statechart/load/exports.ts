import type { AnyStateMachine } from 'xstate';
import { isStandIn } from '../run/stand-in.js';
import { unknown } from '../scenario/syntax.js';

export type Factory = (...args: unknown[]) => unknown;

export const isMachine = (value: unknown): value is AnyStateMachine =>
  Object.hasOwn(Object(value), '__xstatenode') && 'root' in Object(value);

/** A file's exports by name. A CommonJS file may export a single value instead. */
export const named = (exports: unknown): Record<string, unknown> =>
  isMachine(exports) || typeof exports === 'function' ? { default: exports } : Object(exports);

const isFunction = (value: unknown): boolean =>
  typeof value === 'function' && !isStandIn(value) && !String(value).startsWith('class ');

/** Chooses the export to use: a machine, or a function that makes one. Throws if there is no clear choice. */
export function chosenFrom(
  exports: Record<string, unknown>,
  wanted: string | undefined,
  file: string,
  missingReads: ReadonlySet<string>,
): string {
  const all = Object.keys(exports);
  const machines = all.filter((name) => isMachine(exports[name]));
  const functions = all.filter((name) => isFunction(exports[name]));
  const factories = functions.filter((name) => String(exports[name]).includes('createMachine'));
  const [first] = machines;
  if (wanted !== undefined && [...machines, ...functions].includes(wanted)) return wanted;
  const likeliest = exports[wanted ?? all.find((name) => /machine|^default$/i.test(name)) ?? ''];
  if (isStandIn(likeliest) && (wanted !== undefined || machines.length + factories.length === 0))
    throw new Error(
      `Its machine comes from "${[...missingReads].at(-1)}", for which there is only a stand-in.`,
    );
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
