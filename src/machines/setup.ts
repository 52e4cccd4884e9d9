import { emit, setup } from 'xstate';
import { actions } from './actions.js';
import { type Context, type Input, type Output, required } from './context.js';
import type { GameEvent, RoundEnded } from './events.js';
import { guards } from './guards.js';
import { PORTS } from './ports.js';
import type { Meta } from './prompts.js';
import { timer } from './timer.js';

/** Declares the types, guards, actions and actors that the states refer to by name. */
export const chart = setup({
  types: {} as {
    context: Context;
    events: GameEvent;
    emitted: RoundEnded;
    input: Input | undefined;
    output: Output;
    /** A state is `busy` while it waits for a port. No input is read meanwhile. */
    tags: 'busy';
    meta: Meta;
  },
  guards,
  actions: {
    ...actions,
    announceResult: emit(({ context }) => {
      const { outcome, round } = required(context.result, 'a result');
      return { type: 'roundEnded', outcome, word: round.entry.word } as const;
    }),
  },
  actors: { ...PORTS, timer },
});
