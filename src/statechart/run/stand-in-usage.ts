// Notices that a run uses the stand-in for a missing import, even if the machine's code catches the error.

/** The run cannot go on, since nobody knows what the real value would have done. */
export class StandInUse extends Error {
  /** What is missing, as in: the package "axios". */
  readonly origin: string;

  constructor(origin: string) {
    super(`It uses a value from ${origin}, for which there is only a stand-in.`);
    this.origin = origin;
  }
}

export interface StandInUsage {
  first?: StandInUse;
  /** The origins of the stand-ins that were called for their effect alone, and did nothing. */
  readonly skipped: Set<string>;
}

let current: StandInUsage | undefined;

export function useStandIn(origin: string): never {
  const error = new StandInUse(origin);
  if (current) current.first ??= error;
  throw error;
}

export function skipStandInCall(origin: string): void {
  current?.skipped.add(origin);
}

/** Does work, and records in `usage` the stand-ins that it uses. */
export function trackingStandIns<Result>(usage: StandInUsage, work: () => Result): Result {
  const outer = current;
  current = usage;
  try {
    return work();
  } finally {
    current = outer;
  }
}
