import type { Clock } from './session.js';

interface Countdown {
  left: number;
  next?: ReturnType<typeof setTimeout>;
}

const TICK_MS = 100;

/** A tick counts for at most this. A longer one means that the program was stopped or the computer asleep. */
const LONGEST_TICK_MS = 3 * TICK_MS;

/** A clock that counts only the time in which the program runs, so that Ctrl-Z, or a tablet put to sleep, costs none. */
export class RunningClock implements Clock {
  /** Called at each change of `secondsLeft`, except when the timer fires. */
  onSecond: (() => void) | undefined;
  #latest: Countdown | undefined;

  /** The seconds until the most recently set timer fires. */
  get secondsLeft(): number | null {
    return this.#latest ? Math.ceil(this.#latest.left / 1000) : null;
  }

  setTimeout(fire: () => void, ms: number): Countdown {
    const timer: Countdown = { left: ms };
    const tick = (start: number): void => {
      const seconds = this.secondsLeft;
      timer.left -= Math.min(Math.max(0, Date.now() - start), LONGEST_TICK_MS);
      if (timer.left <= 0) fire();
      else {
        timer.next = setTimeout(tick, Math.min(timer.left, TICK_MS), Date.now());
        if (this.secondsLeft !== seconds) this.onSecond?.();
      }
    };
    this.#latest = timer;
    timer.next = setTimeout(tick, Math.min(ms, TICK_MS), Date.now());
    return timer;
  }

  clearTimeout({ next }: Countdown): void {
    clearTimeout(next);
  }
}
