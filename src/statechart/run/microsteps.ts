import { summaryOf, type Transition } from '../model/structure.js';

/** One event, or one try of the `always` transitions, and all that it did. */
export interface Microstep {
  /** Null for `always`. */
  event: string | null;
  /** The states active before it, by path. The root's is empty. */
  readonly from: readonly string[];
  tried: { readonly transition: Transition; readonly verdict: boolean }[];
  /** One for each region that moved. */
  taken: readonly Transition[];
  /** The states exited, children first. */
  readonly left: string[];
  /** The states entered, parents first. */
  readonly entered: string[];
  readonly actions: string[];
}

const INIT = 'xstate.init';

/** A turn with more microsteps than this is taken to be a loop, and fails rather than hangs. */
export const MOST_MICROSTEPS = 10_000;

/** Gathers what happens in a machine into microsteps. */
export class MicrostepLog {
  #active: readonly string[] = [''];
  #open = this.#begin(INIT);
  #closed: Microstep[] = [];

  /** The microstep under way. XState never reports the end of the first, so anything but an entry ends it. */
  current(isEntering = false): Microstep {
    if (this.#open.event === INIT && !isEntering) this.#close();
    return this.#open;
  }

  /** Ends the microstep that XState has just reported. */
  report(event: string | null, taken: readonly Transition[]): void {
    const step = this.current();
    // The `always` guards that were false before a raised event form a microstep of their own.
    const inVain = step.tried.filter(({ transition }) => event !== null && transition.event === null);
    if (inVain.length > 0) this.#closed.push({ ...this.#begin(null), tried: inVain });
    Object.assign(step, { event, taken, tried: step.tried.slice(inVain.length) });
    this.#close();
    if (this.#closed.length <= MOST_MICROSTEPS) return;
    const loop = new Set(
      this.#closed
        .splice(0)
        .slice(-20)
        .flatMap((one) => one.taken.map(summaryOf)),
    );
    throw new Error(
      `The machine loops for ever, or for over ${MOST_MICROSTEPS} steps: ${[...loop].join('; ')}`,
    );
  }

  /** Ends a macrostep. What remains is false `always` guards, or the exits of a machine that is done. */
  rest(): void {
    const { tried, actions } = this.current();
    if (tried.length > 0) this.#close();
    else this.#closed.at(-1)?.actions.push(...actions.splice(0));
  }

  /** The microsteps since the last call. */
  take(): Microstep[] {
    return this.#closed.splice(0);
  }

  #begin(event: string | null): Microstep {
    return { event, from: this.#active, tried: [], taken: [], left: [], entered: [], actions: [] };
  }

  #close(): void {
    const { left, entered } = this.#open;
    if (left.length + entered.length > 0)
      this.#active = [...this.#active.filter((path) => !left.includes(path)), ...entered];
    this.#closed.push(this.#open);
    this.#open = this.#begin(null);
  }
}
