import type { AnyActorLogic, Snapshot } from 'xstate';

export const END = 'xstate.standIn.end';

/** An actor that does nothing until it is sent `END`, whose `ending` becomes its snapshot. */
export const standIn: AnyActorLogic = {
  getInitialSnapshot: (_: unknown, input: unknown) => ({ status: 'active', context: {}, input }),
  transition: (snapshot: Snapshot<unknown>, { type, ending }) => (type === END ? ending : snapshot),
  getPersistedSnapshot: (snapshot: Snapshot<unknown>) => snapshot,
};
