import type { Xml } from './xml.js';

const REASONS = {
  data: 'data that only code uses',
  guard: 'the code of guards, so each is a variable that is false',
  action: 'the code of actions, so each is a log',
  actor: 'the code of actors, so each is an empty machine that never ends or fails',
  computed: 'whatever is raised or cancelled by a function',
  delay: 'timers whose delay is a function or is not finite, so these events are never sent',
  name: 'event names that it forbids or has a use for',
  still: 'an `always` that goes nowhere, which it would take for ever',
  repeat: 'that XState stops taking an `always` once it changes nothing',
  race: 'which `always` goes first when several regions have one',
  overlap: 'that XState cancels only the latest of the running timers with one id',
  history: 'which states are left and entered on the way to a history state from inside its parent',
  initial:
    'that XState skips the actions on `initial` when history or a target in another region leads there',
  order: 'the order of events from two regions, since SCION enters shallow states first and leaves them last',
};

export type Reason = keyof typeof REASONS;

/** A note lists at most this many items. The comments in the file list them all. */
const MOST_IN_NOTE = 8;

/** Collects what an SCXML document leaves out of its machine. */
export class LeftOut {
  readonly #items = new Map(Object.keys(REASONS).map((reason) => [reason as Reason, new Set<string>()]));

  add(reason: Reason, item: string): void {
    this.#items.get(reason)?.add(item);
  }

  get notes(): string[] {
    return this.#sentences(MOST_IN_NOTE);
  }

  get comments(): Xml {
    return this.#sentences(Infinity).map((comment) => ({ comment }));
  }

  #sentences(most: number): string[] {
    return [...this.#items]
      .filter(([, { size }]) => size > 0)
      .map(([reason, items]) => {
        const rest = items.size > most ? `, and ${items.size - most} more` : '';
        return `Left out of the SCXML: ${REASONS[reason]}: ${[...items].slice(0, most).join(', ')}${rest}`;
      });
  }
}
