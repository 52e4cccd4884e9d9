import { type BirpcReturn, createBirpc } from 'birpc';
import type { Exhibit } from '../../load/machine-source.js';
import type { EngineApi, Listener, Progress } from '../engine/api.js';
import { startWorker } from '../page-data.js';

const PATIENCE_SECONDS = 3;
const LOOKS_A_SECOND = 4;

/** The user's code had to be stopped, when it had got that far. */
export class Stuck extends Error {
  readonly progress: Progress;

  constructor(code: string, progress: Progress) {
    super(
      `${code} ran for ${PATIENCE_SECONDS} s without a pause, and was stopped. Look for a loop that never ends.`,
    );
    this.progress = progress;
  }
}

/** The answer is no longer wanted. */
export class Cancelled extends Error {}

/** Asks things of a machine in a Worker. One that is stuck is ended, and the next request gets a new one. */
export class Thread {
  readonly #exhibit: Exhibit;
  readonly #onProgress: Listener['progress'] | undefined;
  #connection: { readonly worker: Worker; readonly rpc: BirpcReturn<EngineApi, Listener> } | undefined;
  #isClosed = false;
  /** Undefined until the Worker has begun, which a slow device must be given time for. */
  #progress: Progress | undefined;
  #running: string | undefined;
  #quietLooks = 0;
  #requests = 0;
  #watch = 0;

  constructor(exhibit: Exhibit, onProgress?: Listener['progress']) {
    this.#exhibit = exhibit;
    this.#onProgress = onProgress;
  }

  /** Throws `Stuck` or `Cancelled`. */
  async call<Name extends keyof EngineApi>(
    name: Name,
    ...args: Parameters<EngineApi[Name]>
  ): Promise<Awaited<ReturnType<EngineApi[Name]>>> {
    if (this.#isClosed) throw new Cancelled();
    this.#connection ??= this.#connect();
    if (this.#requests++ === 0) this.#watchProgress();
    try {
      return await this.#connection.rpc.$call(name, ...args);
    } finally {
      if (--this.#requests === 0) clearInterval(this.#watch);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#end(new Cancelled());
  }

  #connect(): { worker: Worker; rpc: BirpcReturn<EngineApi, Listener> } {
    const worker = startWorker(this.#exhibit.game ? 'game-worker' : 'machine-worker');
    worker.postMessage(this.#exhibit);
    worker.addEventListener('error', () => {
      if (!this.#progress)
        this.#end(new Error('The machine runs in a Worker, and the browser would not start one.'));
    });
    const listener: Listener = {
      progress: (progress) => {
        this.#progress = progress;
        this.#quietLooks = 0;
        this.#onProgress?.(progress);
      },
      running: (code) => {
        this.#running = code;
      },
    };
    const rpc = createBirpc<EngineApi, Listener>(listener, {
      post: (data) => worker.postMessage(data),
      on: (hear) => worker.addEventListener('message', ({ data }) => hear(data)),
      // A search may take any time, as long as it makes progress.
      timeout: -1,
    });
    return { worker, rpc };
  }

  /** Looks are counted rather than timed, so that a page which was itself held up blames nobody. */
  #watchProgress(): void {
    this.#progress &&= {};
    this.#quietLooks = 0;
    this.#watch = window.setInterval(() => {
      if (this.#progress && ++this.#quietLooks === PATIENCE_SECONDS * LOOKS_A_SECOND)
        this.#end(new Stuck(this.#running ?? "the machine's code", this.#progress));
    }, 1000 / LOOKS_A_SECOND);
  }

  #end(reason: Error): void {
    this.#connection?.worker.terminate();
    this.#connection?.rpc.$close(reason);
    this.#connection = this.#progress = this.#running = undefined;
  }
}
