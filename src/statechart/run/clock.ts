import type { Clock } from './session.js';

interface Timer {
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

  setTimeout(fire: () => void, ms: number): Timer {
    const timer = { due: this.#now + Math.max(ms || 0, 0), fire };
    this.#timers.add(timer);
    return timer;
  }

  clearTimeout(timer: Timer): void {
    this.#timers.delete(timer);
  }

  /** `settled` is awaited after each timer, so that the machine finishes reacting before the next. */
  async advance(ms: number, settled: () => unknown): Promise<void> {
    const start = this.#now;
    const end = this.#now + ms;
    for (let fired = 0; ; fired++) {
      const [next] = this.#inOrder();
      if (!next || next.due > end) break;
      if (fired === MOST_TIMERS)
        throw new Error(
          next.due === start
            ? 'The machine loops for ever: its timers fire again and again while no time passes.'
            : `More than ${MOST_TIMERS} timers fired in one wait. Wait less at a time.`,
        );
      this.#now = next.due;
      this.#timers.delete(next);
      next.fire();
      await settled();
    }
    this.#now = end;
  }

  #inOrder(): Timer[] {
    return [...this.#timers].sort((a, b) => a.due - b.due);
  }
}
