import { assign } from 'xstate';
import type { Reason } from '../game/problem.js';
import type { Context, FailureCode } from './context.js';
import type { GameEvent } from './events.js';

export type Update<Params = undefined> = ReturnType<
  typeof assign<Context, GameEvent, Params, GameEvent, never>
>;

/** Makes an `assign` action from a pure function of the context and the action's params. */
export function update<Params = undefined>(
  change: (context: Context, params: Params) => Partial<Context>,
): Update<Params> {
  return assign(({ context }, params) => change(context, params));
}

/** Like `update`, for an action that changes only one group of the context. */
export function updateIn<Group extends 'dealing' | 'record' | 'editor', Params = undefined>(
  group: Group,
  change: (context: Context, params: Params) => Partial<Context[Group]>,
): Update<Params> {
  return update((context, params: Params) => ({
    [group]: { ...context[group], ...change(context, params) },
  }));
}

export const noteFailure = (code: FailureCode): Update<Reason> =>
  update((_, reason: Reason) => ({ notice: { code, reason } }));
