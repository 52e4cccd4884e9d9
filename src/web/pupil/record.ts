import type { RecordStore } from '../../app/ports/record.js';
import type { Unit } from '../../app/unit.js';
import type { Entry } from '../../game/entry.js';
import { hoursBetween } from '../../game/record/days.js';
import {
  parseRecord,
  playerKey,
  type RecordPart,
  recordHeader,
  recordLine,
} from '../../game/record/format.js';
import { isFinishedRound, isStoredRound } from '../../game/record/shape.js';
import type { FinishedRound, StoredRound } from '../../game/record/stored.js';
import type { Shelf } from './shelf.js';

export type Sitting = 'practice' | 'review';

/** A round belongs to the units that have its word, so a list can be corrected with nothing lost. */
const wordKey = ({ word, category }: Entry): string => `${word}\n${category}`;

/** Everyone who has played in this browser. */
export const pupilsOn = (shelf: Shelf): string[] => [...shelf.under('pupils').values()].sort();

/** A pupil's rounds on the words of one unit. Each is kept as a record of one line. */
export class PupilRecord implements RecordStore {
  readonly name: string;
  readonly #shelf: Shelf;
  readonly #key: string;
  readonly #words: ReadonlySet<string>;

  constructor(shelf: Shelf, name: string, { entries }: Unit) {
    this.#shelf = shelf;
    this.#key = `pupil ${playerKey(name)}`;
    this.name = shelf.under('pupils').get(this.#key) ?? name;
    this.#words = new Set(entries.map(wordKey));
    shelf.put(['pupils', this.#key], this.name);
  }

  rounds(): FinishedRound[] {
    return this.#read('finished', isFinishedRound).sort(
      (a, b) => hoursBetween(b.ended, a.ended) || hoursBetween(b.dealt, a.dealt),
    );
  }

  /** A round is taken up with its sitting, and a page has no daily word. */
  waiting = (): null => null;
  daily = (): null => null;

  keep(round: StoredRound): void {
    // Another tab may have taken it up, and finished it first.
    if (!this.#under('finished').has(round.id)) this.#write('begun', round);
  }

  finish(round: FinishedRound): void {
    if (!this.#under('finished').has(round.id)) this.#write('finished', round);
    this.#shelf.put([this.#key, 'begun', round.id], null);
  }

  amend(round: FinishedRound): void {
    if (this.rounds().some(({ id, ended }) => id === round.id && ended === round.ended))
      this.#write('finished', round);
  }

  unfinished(): number {
    return this.#read('begun', isStoredRound).length;
  }

  /** The rounds of the sitting that has not been seen to its end. */
  sitting(kind: Sitting): { finished: FinishedRound[]; left: StoredRound | undefined } {
    const ids = this.#under(kind);
    const isIn = ({ id }: StoredRound): boolean => ids.has(id);
    return { finished: this.rounds().filter(isIn), left: this.#read('begun', isStoredRound).find(isIn) };
  }

  mark(kind: Sitting | 'owners', id: string, isIn: boolean): void {
    this.#shelf.put([this.#key, kind, id], isIn ? '' : null);
  }

  /** The file to hand in. */
  get text(): string {
    const [owner = crypto.getRandomValues(new BigUint64Array(1)).join()] = [
      ...this.#under('owners').keys(),
    ].sort();
    this.mark('owners', owner, true);
    return recordHeader(this.name, owner) + this.rounds().map(recordLine).join('');
  }

  /** Takes in a file that was handed in. */
  adopt({ rounds, owners = [] }: RecordPart<FinishedRound>): void {
    const known = this.#under('finished');
    for (const round of rounds) if (!known.has(round.id)) this.#write('finished', round);
    for (const owner of owners) this.mark('owners', owner, true);
  }

  #under(kind: string): Map<string, string> {
    return this.#shelf.under(this.#key, kind);
  }

  #read<Round extends StoredRound>(kind: string, isRound: (value: unknown) => value is Round): Round[] {
    const { rounds } = parseRecord([...this.#under(kind).values()].join(''), isRound);
    return rounds.filter((round) => this.#words.has(wordKey(round)));
  }

  #write(kind: string, round: StoredRound): void {
    this.#shelf.put([this.#key, kind, round.id], recordHeader(null) + recordLine(round));
  }
}
