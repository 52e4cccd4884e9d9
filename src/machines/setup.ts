import { setup } from 'xstate';
import { timeLimitOf } from '../game/round.js';
import { actions } from './actions.js';
import type { Context, Input, Output } from './context.js';
import type { GameEvent } from './events.js';
import { guards } from './guards.js';
import { UNPLUGGED } from './ports.js';
import type { Meta } from './prompts.js';

/**
 * `busy`: a port is at work, so no input is read.
 * `passing`: a real state that needs no input, so the session sends it CONTINUE.
 */
type Tag = 'busy' | 'passing';

/** Gives the names used in the statechart their types and meanings. */
export const chart = setup({
  types: {} as {
    context: Context;
    events: GameEvent;
    input: Input | undefined;
    output: Output;
    tags: Tag;
    meta: Meta;
  },
  guards,
  actions,
  actors: UNPLUGGED,
  delays: {
    // XState sets no timer for a delay that is no number. It raises the event at once, and a guard refuses it.
    guessTime: ({ context: { round } }) =>
      (((round && timeLimitOf(round)) ?? 0) * 1000 || undefined) as number,
  },
});
