// How loaded code tells a run or a search that it has read something which is not there.

export interface MissingListener {
  /** `name` is what a `stub` line would call it: an import as it is written, a global, an action or an actor. */
  onRead(name: string): void;
  readonly stubs: ReadonlySet<string>;
}

/** What a `stub` line calls all that actions do later, after an `await` or in a `then`. */
export const ASYNC = 'async';

let current: MissingListener | undefined;

export function noteMissing(name: string): void {
  current?.onRead(name);
}

/** Whether the run under way has a `stub` line for that name. */
export const isStubbed = (name: string): boolean => current?.stubs.has(name) ?? false;

/** Does work that does not await, and tells the listener of each missing thing that the work reads. */
export function hearingMissing<Result>(listener: MissingListener, work: () => Result): Result {
  const outer = current;
  current = listener;
  try {
    return work();
  } finally {
    current = outer;
  }
}
