import { now } from '../../../app/calendar.js';
import type { PageContent } from '../../../app/page-content.js';
import type { RecordStore } from '../../../app/ports/record.js';
import type { Entry } from '../../../game/entry.js';
import { baseLanguage } from '../../../game/letters/letters.js';
import { dayOf, hoursBetween } from '../../../game/record/days.js';
import {
  parseRecord,
  playerKey,
  type RecordPart,
  recordHeader,
  recordLine,
} from '../../../game/record/format.js';
import { isFinishedRound, isStoredRound } from '../../../game/record/shape.js';
import type { FinishedRound, StoredRound } from '../../../game/record/stored.js';
import { pageData } from '../../../statechart/page/page-data.js';
import type { PupilStorage, SittingKind } from './storage.js';

/** A round is of a page that has its word, in its category or its language. So a renamed unit keeps its rounds. */
const keysOf = ({ word, category }: Entry, lang: string): string[] => [
  `${word}\nin ${category}`,
  `${word}\n${baseLanguage(lang)}`,
];

const keyFor = (name: string): string => `pupil ${playerKey(name)}`;

/** The mark of a sitting that has ended. No round has this id. */
const OVER = '(over)';

/** Everyone who has played in this browser. */
export const pupilsOn = (storage: PupilStorage): string[] => [...storage.under('pupils').values()].sort();

/** Takes a name off that list. Its rounds stay, so that a slip of the finger or a classmate cannot destroy them. */
export const unlist = (storage: PupilStorage, name: string): void =>
  storage.put(['pupils', keyFor(name)], null);

/** A pupil's rounds on the words of this page. Each round is stored as a record of one line. */
export class PupilRecord implements RecordStore {
  readonly name: string;
  readonly storage: PupilStorage;
  readonly #key: string;
  readonly #words: ReadonlySet<string>;

  constructor(storage: PupilStorage, name: string, { entries, language }: PageContent) {
    this.storage = storage;
    this.#key = keyFor(name);
    this.name = storage.under('pupils').get(this.#key) ?? name;
    this.#words = new Set(entries.flatMap((entry) => keysOf(entry, language)));
    storage.put(['pupils', this.#key], this.name);
  }

  rounds(): FinishedRound[] {
    return this.#read('finished', isFinishedRound).sort(
      (a, b) => hoursBetween(b.ended, a.ended) || hoursBetween(b.dealt, a.dealt) || a.id.localeCompare(b.id),
    );
  }

  /** `sitting` finds the round to resume instead, and a page has no daily word. */
  waiting = (): null => null;
  daily = (): null => null;

  keep(round: StoredRound): void {
    this.#write('begun', round);
  }

  finish(round: FinishedRound): void {
    this.#write('finished', round);
    this.drop(round);
  }

  amend = this.finish;

  /** Forgets a round that was begun. */
  drop({ id }: StoredRound): void {
    this.storage.put([this.#key, 'begun', id], null);
  }

  unfinished(): number {
    return this.#read('begun', isStoredRound).length;
  }

  /**
   * The latest sitting of that kind on this page only, since another page may have other rules. A review is of the
   * words that are due today, so it has no finished round of an earlier day.
   */
  sitting(kind: SittingKind): { finished: FinishedRound[]; left: StoredRound[]; isOver: boolean } {
    const marks = this.#under(`${kind} ${pageData().key}`);
    const isIn = ({ id }: StoredRound): boolean => marks.has(id);
    const all = this.rounds();
    const isWonSince = ({ word, dealt }: StoredRound): boolean =>
      all.some(
        (round) => round.word === word && round.outcome === 'won' && hoursBetween(dealt, round.ended) > 0,
      );
    const finished = all.filter(
      (round) => isIn(round) && (kind === 'practice' || dayOf(round.ended) === dayOf(now())),
    );
    const left = this.#read('begun', isStoredRound).filter((round) => isIn(round) && !isWonSince(round));
    return { finished, left, isOver: marks.has(OVER) };
  }

  /** Adds a round to the sitting. With no id, it marks the sitting as ended. */
  mark(kind: SittingKind, id = OVER): void {
    this.storage.put([this.#key, `${kind} ${pageData().key}`, id], '');
  }

  forget(kind: SittingKind): void {
    const name = `${kind} ${pageData().key}`;
    for (const id of this.#under(name).keys()) this.storage.put([this.#key, name, id], null);
  }

  /** The file to hand in. */
  get text(): string {
    const [owner = crypto.getRandomValues(new BigUint64Array(1)).join()] = [
      ...this.#under('owners').keys(),
    ].sort();
    this.storage.put([this.#key, 'owners', owner], '');
    return recordHeader(this.name, owner) + this.rounds().map(recordLine).join('');
  }

  /** Imports a file that was handed in, and returns how many of its rounds are on this page's words. */
  adopt({ rounds, owners = [] }: RecordPart<FinishedRound>): number {
    const known = this.#under('finished');
    for (const round of rounds) if (!known.has(round.id)) this.#write('finished', round);
    for (const owner of owners) this.storage.put([this.#key, 'owners', owner], '');
    return rounds.filter((round) => this.#isOfPage(round)).length;
  }

  #isOfPage(round: StoredRound): boolean {
    return keysOf(round, round.lang).some((key) => this.#words.has(key));
  }

  #under(kind: string): Map<string, string> {
    return this.storage.under(this.#key, kind);
  }

  #read<Round extends StoredRound>(kind: string, isRound: (value: unknown) => value is Round): Round[] {
    const { rounds } = parseRecord([...this.#under(kind).values()].join(''), isRound);
    return rounds.filter((round) => this.#isOfPage(round));
  }

  #write(kind: string, round: StoredRound): void {
    this.storage.put([this.#key, kind, round.id], recordHeader(null) + recordLine(round));
  }
}
