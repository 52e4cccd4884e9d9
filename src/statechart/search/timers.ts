import type { AnyActorRef, AnyEventObject } from 'xstate';

/** An event that is to be sent after a delay. */
export interface DelayedEvent {
  readonly source: AnyActorRef;
  readonly target: AnyActorRef;
  readonly event: AnyEventObject;
  readonly id: string | undefined;
  /** False once XState can no longer cancel it, as when two timers have had the same id. */
  readonly isHeld: boolean;
  readonly left: number;
}

const MOST_FIRED = 10_000;

/** Replaces XState's scheduler and behaves like it, but keeps its timers as a value that can be restored. */
export class Timers {
  /** The soonest first, and among equals the oldest. */
  pending: readonly DelayedEvent[] = [];
  /** Every delay that has been asked for. */
  readonly delays = new Set<number>();

  schedule(
    source: AnyActorRef,
    target: AnyActorRef,
    event: AnyEventObject,
    delay: number,
    id?: string,
  ): void {
    const left = Math.max(delay || 0, 0);
    this.delays.add(left);
    this.#loseHoldOf(source, id);
    this.pending = [...this.pending, { source, target, event, id, isHeld: true, left }].sort(
      (a, b) => a.left - b.left,
    );
  }

  cancel(source: AnyActorRef, id: string): void {
    this.pending = this.pending.filter(
      (timer) => timer.source !== source || timer.id !== id || !timer.isHeld,
    );
  }

  cancelAll(source: AnyActorRef): void {
    this.pending = this.pending.filter((timer) => timer.source !== source || !timer.isHeld);
  }

  /** Lets time pass, which must be no longer than the soonest timer has left. */
  hold(ms: number): void {
    if (ms > 0) this.pending = this.pending.map((timer) => ({ ...timer, left: timer.left - ms }));
  }

  /** Moves on to the time of the timer at that place, which must be one of the soonest, and fires only that one. */
  fire(at: number): void {
    const timer = this.pending[at] as DelayedEvent;
    this.pending = this.pending.toSpliced(at, 1);
    this.hold(timer.left);
    this.#loseHoldOf(timer.source, timer.id);
    timer.target.send(timer.event);
  }

  /** Fires all that comes due, in order, also the timers that are set on the way. */
  advance(ms: number): void {
    let rest = ms;
    for (let fired = 0; fired < MOST_FIRED; fired++) {
      const [next] = this.pending;
      if (!next || next.left > rest) {
        this.hold(rest);
        return;
      }
      rest -= next.left;
      this.fire(0);
    }
    throw new Error('The machine loops for ever: its timers fire again and again while no time passes.');
  }

  #loseHoldOf(source: AnyActorRef, id: string | undefined): void {
    if (id === undefined) return;
    this.pending = this.pending.map((timer) =>
      timer.source === source && timer.id === id && timer.isHeld ? { ...timer, isHeld: false } : timer,
    );
  }
}
