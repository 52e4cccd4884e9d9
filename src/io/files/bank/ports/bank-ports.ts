import { homedir } from 'node:os';
import fs from 'fs-extra';
import { createPorts, type PortSetup } from '../../../../app/ports/real.js';
import type { BankPorts } from '../../../../app/ports/record.js';
import type { Problem } from '../../../../game/problem.js';
import { type BankFile, locateBank } from '../location.js';
import { fileStore } from '../store.js';

type OnNote = (note: Problem) => void;

/** Work on a larger bank would hold up keys and signals, Ctrl-C among them, for long enough to be felt. */
const SMALL_BANK_BYTES = 1024 * 1024;

function mayBeLarge({ path }: BankFile): boolean {
  const stats = fs.existsSync(path) ? fs.statSync(path) : null;
  return stats !== null && (stats.isFIFO() || stats.size > SMALL_BANK_BYTES);
}

/**
 * The ports of a bank on disk. From the first work that may be slow, they run on a thread of their own.
 * They keep nothing, so they can move at any time. `locate` gives the bank as it is by then.
 */
function portsOfOne(
  locate: () => BankFile,
  setup: PortSetup,
  onNote: OnNote,
): (isSlow: boolean) => Promise<BankPorts> {
  const file = locate();
  const here = createPorts(fileStore(file, onNote), setup);
  const isLarge = mayBeLarge(file);
  let thread: Promise<BankPorts> | undefined;
  return async (isSlow) => {
    if (isSlow || isLarge)
      thread ??= import('./port-thread.js').then(({ threadPorts }) =>
        threadPorts({ file: locate(), setup }, onNote),
      );
    return thread ?? here;
  };
}

/** The ports of the bank that was given, until `open` names another. */
export function bankPorts(locate: () => BankFile, setup: PortSetup, onNote: OnNote): BankPorts {
  let portsFor = portsOfOne(locate, setup, onNote);
  return {
    open: async ({ path, way }) => {
      const named = (): BankFile => ({ ...locateBank(path.replace(/^~(?=[/\\])/, homedir())), ...way });
      const doubt = await (await import('../doubt.js')).doubtAbout(named());
      if (!doubt) portsFor = portsOfOne(named, { ...setup, isBankGiven: true }, onNote);
      return doubt;
    },
    find: async (input) => (await portsFor(false)).find(input),
    load: async (input) => (await portsFor(false)).load(input),
    list: async (input) => (await portsFor(false)).list(input),
    save: async (input) => (await portsFor(false)).save(input),
    deal: async (input) => (await portsFor(input.evil)).deal(input),
    advise: async (input) => (await portsFor(true)).advise(input),
    dodge: async (input) => (await portsFor(true)).dodge(input),
  };
}
