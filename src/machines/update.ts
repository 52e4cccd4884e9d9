import { assign } from 'xstate';
import type { Reason } from '../game/problem.js';
import type { Context, FailureCode } from './context.js';
import type { GameEvent } from './events.js';

export type Update<Params = undefined> = ReturnType<
  typeof assign<Context, GameEvent, Params, GameEvent, never>
>;

/** An action that changes the context, from a pure function of it and the action's params. */
export function update<Params = undefined>(
  change: (context: Context, params: Params) => Partial<Context>,
): Update<Params> {
  return assign(({ context }, params) => change(context, params));
}

export const noteFailure = (code: FailureCode): Update<Reason> =>
  update((_, reason: Reason) => ({ notice: { code, reason } }));
