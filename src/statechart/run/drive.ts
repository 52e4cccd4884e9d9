import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { Session, Turn } from './session.js';

/** A driver shows and asks. It never validates, counts or chooses what comes next. */
export interface Driver<Machine extends AnyStateMachine, Input> {
  show(turn: Turn<Machine, Input>): void;
  /** The next input, or null once `signal` says that the machine has moved on. Typed text must be kept. */
  ask(turn: Turn<Machine, Input>, signal: AbortSignal): Promise<Input | null>;
}

/** Shows, asks and sends until the machine is done. Returns the last turn. */
export async function drive<Machine extends AnyStateMachine, Input>(
  session: Session<Machine, Input>,
  driver: Driver<Machine, Input>,
): Promise<Turn<Machine, Input>> {
  const unshown: Turn<Machine, Input>[] = [];
  const errors: unknown[] = [];
  let question = new AbortController();
  let isAsking = false;
  const interrupt = (): unknown => isAsking && question.abort();
  const unsubscribe = session.subscribe({
    next: (turn) => unshown.push(turn) && interrupt(),
    error: (error) => errors.push(error) && interrupt(),
  });
  const isOver = (): boolean => (session.turn.snapshot as AnyMachineSnapshot).status !== 'active';
  try {
    for (;;) {
      for (const turn of unshown.splice(0)) driver.show(turn);
      if (errors.length > 0) throw errors[0];
      if (isOver()) return session.turn;
      if (question.signal.aborted) question = new AbortController();
      isAsking = true;
      const input = await driver.ask(session.turn, question.signal);
      isAsking = false;
      if (input !== null && !isOver()) await session.send(input);
    }
  } finally {
    unsubscribe();
    session.stop();
  }
}

/** The promise's value, or null as soon as the signal is aborted. */
export function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value | null> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(null);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
