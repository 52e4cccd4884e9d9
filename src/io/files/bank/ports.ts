import { existsSync, statSync } from 'node:fs';
import { createPorts, type PortSetup } from '../../../app/ports/real.js';
import type { BankPorts } from '../../../app/ports/record.js';
import type { Problem } from '../../../game/problem.js';
import type { BankFile } from './location.js';
import { fileStore } from './store.js';

/** Work on a larger bank would hold up keys and signals, Ctrl-C among them, for long enough to be felt. */
const SMALL_BANK_BYTES = 1024 * 1024;

function mayBeLarge({ path }: BankFile): boolean {
  const stats = existsSync(path) ? statSync(path) : null;
  return stats !== null && (stats.isFIFO() || stats.size > SMALL_BANK_BYTES);
}

/**
 * The ports of a bank on disk. From the first work that may be slow, they run on a thread of their own.
 * They keep nothing, so they can move at any time. `locate` gives the bank as it is by then.
 */
export function bankPorts(
  locate: () => BankFile,
  setup: PortSetup,
  onNote: (note: Problem) => void,
): BankPorts {
  const file = locate();
  const [here, isLarge] = [createPorts(fileStore(file, onNote), setup), mayBeLarge(file)];
  let thread: Promise<BankPorts> | undefined;
  const portsFor = async (isSlow: boolean): Promise<BankPorts> => {
    if (isSlow || isLarge)
      thread ??= import('./port-thread.js').then(({ threadPorts }) =>
        threadPorts({ file: locate(), setup }, onNote),
      );
    return thread ?? here;
  };
  return {
    load: async (input) => (await portsFor(false)).load(input),
    list: async (input) => (await portsFor(false)).list(input),
    save: async (input) => (await portsFor(false)).save(input),
    deal: async (input) => (await portsFor(input.evil)).deal(input),
    advise: async (input) => (await portsFor(true)).advise(input),
    dodge: async (input) => (await portsFor(true)).dodge(input),
  };
}
