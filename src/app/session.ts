import { type AnyActorLogic, createActor, toPromise } from 'xstate';
import type { Input } from '../machines/context.js';
import { hangmanMachine, type Machine, promptOf } from '../machines/hangman.js';
import { eventFor } from '../machines/input.js';
import { actorsFor, PORTS, type Ports, portsFrom } from '../machines/ports.js';
import type { Driver as AnyDriver } from '../statechart/run/drive.js';
import type { ObserverOptions } from '../statechart/run/observer.js';
import { Session as AnySession, type Turn as AnyTurn, type Clock } from '../statechart/run/session.js';

// Hangman's session takes lines of text. A turn holds the secret word, so publish `stepOf(turn)` instead.
export type Session = AnySession<Machine, string>;
export type Turn = AnyTurn<Machine, string>;
export type Driver = AnyDriver<Machine, string>;

interface GameOverrides extends Omit<ObserverOptions, 'actors'> {
  readonly machine?: Machine;
  readonly clock?: Clock;
  /** Stands between the machine and its ports, to record them or to answer for them. */
  intercept?(ports: Ports): Ports;
}

/** Lets an actor that was given through `machine.provide` answer in place of its port. */
function withProvidedActors(ports: Ports, machine: Machine): Ports {
  return portsFrom((name, input) => {
    const logic = machine.implementations.actors[name] as AnyActorLogic;
    if (logic === PORTS[name]) return ports[name](input);
    const actor = createActor(logic, { id: name, input });
    const output = toPromise(actor);
    actor.start();
    return output;
  });
}

/** Plugs the ports into the machine, and runs it until it first waits. */
export function startGame(input: Input, ports: Ports, variations: GameOverrides = {}): Promise<Session> {
  const { machine = hangmanMachine, intercept, ...rest } = variations;
  const plugged = withProvidedActors(ports, machine);
  return AnySession.start(machine, {
    ...rest,
    input,
    actors: actorsFor(intercept?.(plugged) ?? plugged),
    eventFor: (line: string, snapshot) => {
      const prompt = promptOf(snapshot);
      return prompt && eventFor(line, prompt);
    },
    isBusy: (snapshot) => snapshot.hasTag('busy'),
  });
}
