import type { ClaimsFile } from '../../check/claims.js';
import type { CheckResult } from '../../check/result.js';
import type { MachineSource } from '../../page-contents.js';
import { messageOf } from '../../plain.js';
import { Stuck } from '../../run/watchdog.js';
import type { CheckTracing, OrFault } from '../engine/api.js';
import { Cancelled, MachineWorker } from '../run/machine-worker.js';

/**
 * A search is deterministic. So if it gets stuck, a second search finds the run that never ends, and a third
 * stops just before that run and reports the inputs that led there.
 */
async function checkOn(
  worker: MachineWorker,
  claims: ClaimsFile,
  tracing: CheckTracing = {},
): Promise<OrFault<CheckResult>> {
  try {
    return await worker.call('check', claims, tracing);
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    const run = error instanceof Stuck && !tracing.stuck ? error.progress.run : undefined;
    const message = messageOf(error);
    if (run === undefined) return { fault: { message } };
    return checkOn(
      worker,
      claims,
      tracing.reportsFrom === undefined ? { reportsFrom: run } : { stuck: { run, message } },
    );
  }
}

/** Checks claims in a Worker of their own, which can be ended at any time. */
export class Checker {
  phase: 'unasked' | 'checking' | 'checked' | 'stopped' = 'unasked';
  /** How many snapshots the latest check has seen. */
  snapshots = 0;
  answer: OrFault<CheckResult> | undefined;
  readonly #onChange: () => void;
  #worker: MachineWorker | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  async check(machineSource: MachineSource, claims: ClaimsFile): Promise<void> {
    this.#enter('checking');
    this.snapshots = 0;
    const worker = new MachineWorker(machineSource, {
      progress: ({ snapshots = 0 }) => {
        if (snapshots <= this.snapshots) return;
        this.snapshots = snapshots;
        this.#onChange();
      },
    });
    this.#worker = worker;
    const answer = await checkOn(worker, claims).catch(() => undefined);
    if (answer) this.#enter('checked', answer);
  }

  stop(): void {
    this.#enter('stopped');
  }

  #enter(phase: Checker['phase'], answer?: OrFault<CheckResult>): void {
    this.#worker?.close();
    this.phase = phase;
    this.answer = answer;
    this.#onChange();
  }
}
