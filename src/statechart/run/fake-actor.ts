import type { AnyActorLogic, Snapshot } from 'xstate';

export const END = 'xstate.fakeActor.end';

/** An actor that does nothing until it is sent `END`, whose `ending` becomes its snapshot. */
export const fakeActor: AnyActorLogic = {
  getInitialSnapshot: (_: unknown, input: unknown) => ({ status: 'active', context: {}, input }),
  transition: (snapshot: Snapshot<unknown>, { type, ending }) => (type === END ? ending : snapshot),
  getPersistedSnapshot: (snapshot: Snapshot<unknown>) => snapshot,
};
