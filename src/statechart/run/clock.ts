import type { Clock } from './session.js';

export interface Timer {
  readonly due: number;
  fire(): void;
}

const MOST_TIMERS = 10_000;

/** A clock that moves only when told. Unlike XState's own, it also fires the timers that are set on the way. */
export class ManualClock implements Clock {
  readonly #timers = new Set<Timer>();
  #now = 0;

  get now(): number {
    return this.#now;
  }

  /** The milliseconds that each timer has left, the soonest first. */
  get pending(): number[] {
    return this.#inOrder().map(({ due }) => due - this.#now);
  }

  /** The timer that was set last, unless it has been cleared or has fired. */
  get latest(): Timer | undefined {
    return [...this.#timers].at(-1);
  }

  /** The timers that are due first, in the order in which they were set. */
  get soonest(): Timer[] {
    const all = this.#inOrder();
    return all.filter(({ due }) => due === all[0]?.due);
  }

  /** Moves on to the time of one of the soonest timers, and fires only that one. */
  fire(timer: Timer): void {
    this.#now = timer.due;
    this.#timers.delete(timer);
    timer.fire();
  }

  setTimeout(fire: () => void, ms: number): Timer {
    const timer = { due: this.#now + Math.max(ms || 0, 0), fire };
    this.#timers.add(timer);
    return timer;
  }

  clearTimeout(timer: Timer): void {
    this.#timers.delete(timer);
  }

  /**
   * `settled` is awaited after each timer, so that the machine has done all that the timer caused.
   * With `stopsShort`, the timers that are due at the very end do not fire yet.
   */
  async advance(ms: number, settled: () => unknown, stopsShort = false): Promise<void> {
    const start = this.#now;
    const end = this.#now + ms;
    for (let fired = 0; ; fired++) {
      const [next] = this.#inOrder();
      if (!next || next.due > end || (stopsShort && next.due === end)) break;
      if (fired === MOST_TIMERS)
        throw new Error(
          next.due === start
            ? 'The machine loops for ever: its timers fire again and again while no time passes.'
            : `More than ${MOST_TIMERS} timers fired in one wait. Wait less at a time.`,
        );
      this.fire(next);
      await settled();
    }
    this.#now = end;
  }

  #inOrder(): Timer[] {
    return [...this.#timers].sort((a, b) => a.due - b.due);
  }
}
