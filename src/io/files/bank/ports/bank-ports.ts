import { homedir } from 'node:os';
import fs from 'fs-extra';
import { createPorts, type PortSetup } from '../../../../app/ports/real.js';
import type { BankPorts } from '../../../../app/ports/record.js';
import type { OnNote } from '../../../../game/problem.js';
import { type BankFile, locateBank } from '../location.js';
import { fileStore } from '../store.js';

type Work = 'quick' | 'slow';

/** Work on a larger bank would hold up keys and signals, Ctrl-C among them, for long enough to be felt. */
const SMALL_BANK_BYTES = 1024 * 1024;

function mayBeLarge({ path }: BankFile): boolean {
  const stats = fs.existsSync(path) ? fs.statSync(path) : null;
  return stats !== null && (stats.isFIFO() || stats.size > SMALL_BANK_BYTES);
}

/**
 * The ports of one bank on disk. From the first call that may be slow, they run on a worker thread. They keep
 * no state, so they can move at any time. `locate` gives the current bank.
 */
function portsOfOne(
  locate: () => BankFile,
  setup: PortSetup,
  onNote: OnNote,
  signal: AbortSignal,
): (work: Work) => Promise<BankPorts> {
  const file = locate();
  const here = createPorts(fileStore(file, onNote), setup);
  const isLarge = mayBeLarge(file);
  const start = async (): Promise<BankPorts> => {
    const { threadPorts } = await import('./port-thread.js');
    signal.throwIfAborted();
    return threadPorts({ file: locate(), setup }, onNote, signal);
  };
  let thread: Promise<BankPorts> | undefined;
  return async (work) => {
    if (work === 'slow' || isLarge) thread ??= start();
    return thread ?? here;
  };
}

export interface MovablePorts extends BankPorts {
  /** Every bank that has been used so far. */
  readonly used: readonly BankFile[];
  /**
   * Looks for the bank again, and returns true. If `open` has named a bank, it does nothing and returns
   * false.
   */
  relocate(): boolean;
  /** Ends the threads. */
  close(): void;
}

/**
 * The ports of the bank that was given, until `open` names another. `onMove` is called at each change of
 * bank.
 */
export function bankPorts(
  locate: () => BankFile,
  setup: PortSetup,
  onNote: OnNote,
  onMove: () => void,
): MovablePorts {
  let threads = new AbortController();
  let portsFor = portsOfOne(locate, setup, onNote, threads.signal);
  let isNamed = false;
  const used = [locate()];
  const moveTo = (file: () => BankFile, how: PortSetup): void => {
    threads.abort();
    threads = new AbortController();
    portsFor = portsOfOne(file, how, onNote, threads.signal);
    used.push(file());
    onMove();
  };
  return {
    used,
    close: () => threads.abort(),
    relocate: () => {
      if (!isNamed) moveTo(locate, setup);
      return !isNamed;
    },
    open: async ({ path, way }) => {
      const named = (): BankFile => ({ ...locateBank(path.replace(/^~(?=[/\\])/, homedir())), ...way });
      const ambiguity = await (await import('../ambiguity.js')).ambiguityOf(named());
      if (ambiguity) return ambiguity;
      moveTo(named, { ...setup, isBankGiven: true });
      isNamed = true;
      return null;
    },
    find: async (input) => (await portsFor('quick')).find(input),
    load: async (input) => (await portsFor('quick')).load(input),
    list: async (input) => (await portsFor('quick')).list(input),
    save: async (input) => (await portsFor('quick')).save(input),
    deal: async (input) => (await portsFor(input.evil ? 'slow' : 'quick')).deal(input),
    advise: async (input) => (await portsFor(input.isOpen ? 'slow' : 'quick')).advise(input),
    dodge: async (input) => (await portsFor('slow')).dodge(input),
    review: async (input) => (await portsFor('quick')).review(input),
  };
}
