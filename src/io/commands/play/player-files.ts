import { now } from '../../../app/calendar.js';
import { Pars } from '../../../app/pars.js';
import { keepRounds, type RecordStore, withRecord } from '../../../app/ports/record.js';
import { remembered } from '../../../app/ports/remember.js';
import type { Turn } from '../../../app/session.js';
import type { OnNote } from '../../../game/problem.js';
import { type Ports, portsFrom } from '../../../machines/ports.js';
import type { BankFile } from '../../files/bank/location.js';
import { bankPorts } from '../../files/bank/ports/bank-ports.js';
import { recordPath } from '../../files/record/location.js';
import type { Profile } from './profile.js';
import type { PlaySetup } from './setup.js';

/** The files behind a game: the bank, and the record of the current player. */
export interface PlayerFiles {
  readonly ports: Ports;
  readonly pars: Pars;
  /** Every bank that the game has used. */
  readonly banks: readonly BankFile[];
  /** Writes a turn into the record. */
  keep(turn: Turn): void;
  /** Waits for any par that the record still needs, and then ends the threads. */
  close(): Promise<void>;
}

export async function openPlayerFiles(
  setup: PlaySetup,
  profile: Profile,
  onNote: OnNote,
): Promise<PlayerFiles> {
  const bank = bankPorts(setup.locateBank, setup.ports, onNote, () => pars.forget());
  const recordFiles = setup.keepsRecord ? await import('../../files/record/file.js') : null;
  const recordOf = (player: string | null): RecordStore | null =>
    recordFiles && new recordFiles.RecordFile(recordPath(player), player, onNote);
  let record = recordOf(profile.now.player);

  const remember: Ports['remember'] = async (choice) => {
    const [{ player }, { path }] = [profile.now, setup.locateBank()];
    const settings = await profile.choose(choice);
    if (profile.now.player !== player) record = recordOf(profile.now.player);
    const isNewBank = setup.locateBank().path !== path && bank.relocate();
    return { ...(await remembered(choice, settings)), isNewBank };
  };
  const pars = new Pars(bank.review);
  let written: Promise<unknown> | undefined;
  return {
    ports: { ...portsFrom((name, input) => withRecord(bank, record, now)[name](input)), remember },
    pars,
    banks: bank.used,
    keep: (turn) => {
      if (record) written = Promise.all([written, keepRounds(turn, record, now, pars)]).then(() => {});
    },
    close: async () => {
      await written;
      bank.close();
    },
  };
}
