import type { Clock } from './session.js';

interface Timer {
  readonly due: number;
  fire(): void;
}

/** A clock that moves only when told. Unlike XState's own, it also fires the timers that are set on the way. */
export class ManualClock implements Clock {
  readonly #timers = new Set<Timer>();
  #now = 0;

  setTimeout(fire: () => void, ms: number): Timer {
    const timer = { due: this.#now + ms, fire };
    this.#timers.add(timer);
    return timer;
  }

  clearTimeout(timer: Timer): void {
    this.#timers.delete(timer);
  }

  /** `settled` is awaited after each timer, so that the machine has done all that it caused. */
  async advance(ms: number, settled: () => unknown): Promise<void> {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.#now = next.due;
      this.#timers.delete(next);
      next.fire();
      await settled();
    }
    this.#now = end;
  }
}
