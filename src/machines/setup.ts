import { assign, setup } from 'xstate';
import type { Context, GameEvent, Input, Output } from './context.js';
import { guards } from './guards.js';
import { actorsFor, portsFrom } from './ports.js';
import { updates } from './updates.js';

/**
 * `busy`: a port is at work, so no input is read.
 * `passing`: a real state that needs no input, so the loop sends it CONTINUE.
 */
type Tag = 'busy' | 'passing';

type Assign = ReturnType<typeof assign<Context, GameEvent, undefined, GameEvent, never>>;

const actions = Object.fromEntries(
  Object.entries(updates).map(([name, update]) => [name, assign(update)]),
) as Record<keyof typeof updates, Assign>;

const unplugged = portsFrom((name) => Promise.reject(new Error(`The ${name} port was not provided.`)));

/** Gives the names used in the statechart their types and meanings. */
export const chart = setup({
  types: {} as { context: Context; events: GameEvent; input: Input | undefined; output: Output; tags: Tag },
  guards,
  actions,
  actors: actorsFor(unplugged),
});
