import { durationText } from '../duration.js';
import type { SavedSystem } from '../search/simulator.js';
import { RestartSearch, type Uncertainty } from '../search/state-space.js';
import type { DelayedEvent, Timers } from '../search/timers.js';
import { timerNames } from './actors.js';

/** One way for time to pass. */
export interface Wait {
  readonly ms: number;
  pass(timers: Timers): void;
  /** The scenario line that does the same. It depends on the timers that are left afterwards. */
  lineFor(after: readonly DelayedEvent[]): string;
}

/** `setTimeout` fires any longer delay at once. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** More running timers for one event than this are taken to be piling up without end. */
const MOST_ALIKE = 4;

const greatestDivisor = (a: number, b: number): number => (b < 1e-6 ? a : greatestDivisor(b, a % b));

const waitOf = (ms: number): Wait => ({
  ms,
  pass: (timers) => timers.advance(ms),
  lineFor: () => `wait ${durationText(ms)}`,
});

/**
 * Chooses how time may pass. When an input comes matters only if it sets a timer while another runs. From then on,
 * inputs come at every step of the delays' greatest common divisor, both before and after the timers that are due then.
 * Since timers that are due together fire in each order, any real timing does the same as one of these.
 */
export class Timing {
  readonly #ticks: readonly number[];
  readonly #clocks: readonly Timers[];
  readonly #hasDeadline: boolean;
  #haveOverlapped = false;
  #hasTied = false;
  #step = 0;
  readonly #piles = new Map<string, Uncertainty>();

  /** `ticks` are the user's steps. There is a clock for each machine that gets the same inputs. */
  constructor(ticks: readonly number[], clocks: readonly Timers[], hasDeadline: boolean) {
    this.#hasDeadline = hasDeadline;
    this.#ticks = ticks;
    this.#clocks = clocks;
  }

  get uncertainties(): Uncertainty[] {
    const tooLong = this.#delays
      .filter((ms) => ms > LONGEST_DELAY)
      .map((ms) => ({
        cause: `it has a delay of ${ms} ms, and setTimeout fires any over ${LONGEST_DELAY} ms at once`,
      }));
    return [...tooLong, ...this.#piles.values()];
  }

  get assumptions(): string[] {
    const isCoarse =
      this.#haveOverlapped && this.#ticks.length > 0 && !this.#ticks.some((ms) => this.#step % ms === 0);
    const isHalved = this.#haveOverlapped && this.#ticks.length === 0 && this.#clocks.length > 1;
    return [
      ...(isHalved ? [`in the comparison, inputs come only at steps of ${durationText(this.#ownStep)}`] : []),
      ...(isCoarse
        ? [
            `between timers, inputs come only on ticks of ${this.#ticks.map((ms) => durationText(ms)).join(' or ')}`,
          ]
        : []),
      ...(this.#hasTied
        ? ['in the comparison, timers that are due together fire in the order in which they were set']
        : []),
    ];
  }

  /** Whether an event has been delayed again and again, with none of its earlier timers cancelled. */
  arePilingUp(systems: readonly SavedSystem[]): boolean {
    for (const { timers } of systems.filter((system) => system.timers.length > MOST_ALIKE)) {
      const alike = ({ source, event }: DelayedEvent): number =>
        timers.filter((other) => other.source === source && other.event.type === event.type).length;
      const type = timers.find((timer) => alike(timer) > MOST_ALIKE)?.event.type;
      if (type === undefined) continue;
      const cause = `its timers for ${type} pile up, since nothing cancels them`;
      if (!this.#piles.has(type))
        this.#piles.set(type, { cause, line: `bound timers <= ${timers.length - 2}` });
      return true;
    }
    return false;
  }

  waitsAt(systems: readonly SavedSystem[]): Wait[] {
    const left = Math.min(...systems.map(({ timers }) => timers[0]?.left ?? Number.POSITIVE_INFINITY));
    if (!Number.isFinite(left)) return [];
    const steps = this.#ticks.length > 0 ? this.#ticks : this.#haveOverlapped ? [this.#ownStep] : [];
    const partWay = steps.filter((ms) => ms < left).map(waitOf);
    const tied = systems.map(({ timers }) => timers.filter((timer) => timer.left === left));
    const [own = [], reference] = tied;
    // Two machines have different timers, so no one line could say which of them fires first.
    if (reference) this.#hasTied ||= tied.some(({ length }) => length > 1);
    if (reference) return [waitOf(left), ...partWay];

    const firings = own.map(
      (_, at): Wait => ({
        ms: left,
        pass: (timers) => timers.fire(at),
        lineFor: (after) =>
          left > 0 && own.length === 1 && after[0]?.left !== 0
            ? `wait ${durationText(left)}`
            : `fire ${timerNames(own)[at]}`,
      }),
    );
    const hold: Wait = {
      ms: left,
      pass: (timers) => timers.hold(left),
      lineFor: () => `hold ${durationText(left)}`,
    };
    // An input that restarts a timer takes longest if it comes at the last moment.
    const mayHold = (this.#haveOverlapped || this.#hasDeadline) && left > 0 && partWay.length === 0;
    // Single firings would go round a loop of timers with no delay, and never show that time cannot pass.
    const allDue = left === 0 && this.#delays.includes(0) ? [waitOf(0)] : [];
    return [...firings, ...partWay, ...(mayHold ? [hold] : []), ...allDue];
  }

  /** Sees the timers before and after an input that was no wait. */
  noteInput(before: readonly DelayedEvent[], after: readonly DelayedEvent[]): void {
    const isOld = (timer: DelayedEvent): boolean => before.includes(timer) || !timer.isHeld;
    this.#haveOverlapped ||=
      after.some((timer) => isOld(timer) && timer.left > 0 && Number.isFinite(timer.left)) &&
      after.some((timer) => !before.includes(timer));
  }

  /** Restarts the search if it needs finer steps than it has taken so far. */
  checkStep(): void {
    if (!this.#haveOverlapped) return;
    const step = this.#delays.filter(Number.isFinite).reduce(greatestDivisor, 0);
    if (step === this.#step) return;
    this.#step = step;
    throw new RestartSearch();
  }

  /** Two machines' timers fire together, and so an input must also come between the multiples of the step. */
  get #ownStep(): number {
    return this.#clocks.length > 1 ? this.#step / 2 : this.#step;
  }

  get #delays(): number[] {
    return this.#clocks.flatMap(({ delays }) => [...delays]);
  }
}
