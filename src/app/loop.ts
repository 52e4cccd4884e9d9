import type { Prompt } from '../view/prompts.js';
import { QUIT } from './events.js';
import type { Session, Turn } from './session.js';

/** A driver shows and asks. It never validates, counts or chooses what comes next. */
export interface Driver {
  /** `isRead` is false for the last turn when input simply ran out. */
  show(turn: Turn, isRead: boolean): void;
  /** The next line, or null at the end of input. */
  ask(prompt: Prompt): Promise<string | null>;
}

/** Show, ask, send, until the machine is done. `observe` sees every turn. */
export async function drive(session: Session, driver: Driver, observe?: (turn: Turn) => void): Promise<Turn> {
  let { turn } = session;
  observe?.(turn);
  driver.show(turn, true);
  while (turn.prompt) {
    const line = await driver.ask(turn.prompt);
    turn = await session.send(line ?? QUIT);
    observe?.(turn);
    driver.show(turn, line !== null);
  }
  return turn;
}
