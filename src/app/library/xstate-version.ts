import { type AnyStateMachine, StateMachine } from 'xstate';
import { statesBelow } from '../../statechart/model/structure.js';

/** The minor version whose private fields the search knows. */
export const XSTATE_VERSION = '5.33';

/** Refuses a machine that another copy of xstate made, or that has such a child. The tools would misread it. */
export function requireOwnXState(machine: AnyStateMachine, name: string): void {
  const machines = new Set([machine]);
  for (const one of machines) {
    if (!(one instanceof StateMachine))
      throw new TypeError(
        `${one === machine ? name : `An actor of ${name}`} was made by another version of xstate, or by a second copy of it. ` +
          `These tools need ${XSTATE_VERSION}: run "npm install xstate@${XSTATE_VERSION}", and see that "npm ls xstate" lists one copy. ` +
          'The statechart command has its own, and works with any that is installed.',
      );
    const invoked = [one.root, ...statesBelow(one.root)].flatMap(({ config }) =>
      [config.invoke ?? []].flat(),
    );
    for (const logic of [...invoked.map(({ src }) => src), ...Object.values(one.implementations.actors)])
      if (Object(logic).implementations) machines.add(logic as AnyStateMachine);
  }
}
