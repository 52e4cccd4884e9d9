/** How far a request to a worker had got. */
export interface Progress {
  /** The line of a scenario. */
  readonly line?: number;
  /** The step of a run in a page. */
  readonly step?: number;
  /** The number of the search's current run of the machine's code. */
  readonly run?: number;
  readonly snapshots?: number;
}

/** The user's code had to be stopped. */
export class Stuck extends Error {
  constructor(
    cause: string,
    readonly progress: Progress,
    advice = 'Look for a loop that never ends.',
  ) {
    super(`${cause} ${advice}`.trimEnd());
  }
}

export interface Connection<Remote> {
  readonly rpc: {
    $call(name: keyof Remote, ...args: unknown[]): Promise<unknown>;
    $close(reason?: Error): void;
  };
  terminate(): void;
}

interface WatchdogSetup<Remote> {
  connect(): Connection<Remote>;
  /** A number that changes while the work goes on. It is undefined until the worker has begun. */
  heartbeat(): number | undefined;
  readonly timeoutSeconds: number;
  /** Makes the error for the open requests, once the heartbeat has not changed for that long. */
  stuck(): Stuck;
}

type Method<Remote, Name extends keyof Remote> = Extract<Remote[Name], (...args: never[]) => unknown>;

const POLLS_A_SECOND = 4;

/** Sends requests to a worker, in Node or in a page. A worker that is stuck is ended, and the next request gets a new one. */
export class Watchdog<Remote> {
  readonly #setup: WatchdogSetup<Remote>;
  #connection: Connection<Remote> | undefined;

  constructor(setup: WatchdogSetup<Remote>) {
    this.#setup = setup;
  }

  /** Rejects with `Stuck`, or with the reason that `end` is given. */
  async call<Name extends keyof Remote>(
    name: Name,
    ...args: Parameters<Method<Remote, Name>>
  ): Promise<Awaited<ReturnType<Method<Remote, Name>>>> {
    this.#connection ??= this.#setup.connect();
    const watch = this.#watchHeartbeat();
    try {
      return (await this.#connection.rpc.$call(name, ...args)) as Awaited<ReturnType<Method<Remote, Name>>>;
    } finally {
      clearInterval(watch);
    }
  }

  end(reason?: Error): void {
    this.#connection?.terminate();
    this.#connection?.rpc.$close(reason);
    this.#connection = undefined;
  }

  /** Polls are counted rather than timed, so that the worker is not blamed when this thread was held up. */
  #watchHeartbeat(): ReturnType<typeof setInterval> {
    const { heartbeat, timeoutSeconds, stuck } = this.#setup;
    let latest = heartbeat();
    let quietPolls = 0;
    return setInterval(() => {
      const now = heartbeat();
      quietPolls = now !== undefined && now === latest ? quietPolls + 1 : 0;
      latest = now;
      if (quietPolls === timeoutSeconds * POLLS_A_SECOND) this.end(stuck());
    }, 1000 / POLLS_A_SECOND);
  }
}
