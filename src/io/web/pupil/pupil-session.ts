import { now } from '../../../app/calendar.js';
import { inputOf } from '../../../app/options.js';
import type { PageContent } from '../../../app/page-content.js';
import { memoryStore } from '../../../app/ports/bank.js';
import { createPorts } from '../../../app/ports/real.js';
import { keepRounds, newRoundId, withRecord } from '../../../app/ports/record.js';
import { type Session, startGame, type Turn } from '../../../app/session.js';
import { practiceAfter } from '../../../game/practice.js';
import { restoreRound, type StoredRound } from '../../../game/record/stored.js';
import type { Round } from '../../../game/round.js';
import { isPracticeComplete } from '../../../machines/context.js';
import { QUIT } from '../../../machines/input.js';
import type { Ports } from '../../../machines/ports.js';
import { RunningClock } from '../../../statechart/run/running-clock.js';
import type { DisplayOptions } from '../../../view/display-options.js';
import { spokenText, timeWarningText } from '../../../view/spoken.js';
import type { PupilRecord } from './record.js';
import type { SittingKind } from './storage.js';

/** One pupil's practices on this page: the machine on its real ports, and the record behind them. */
export class PupilSession {
  readonly record: PupilRecord;
  readonly display: DisplayOptions;
  readonly clock = new RunningClock();
  turn: Turn | undefined;
  /** The sitting on show. */
  kind: SittingKind = 'practice';
  /** How many words are due to be practised again. */
  due = 0;
  /** What a screen reader is told. */
  spoken = '';
  readonly #content: PageContent;
  readonly #ports: Ports;
  readonly #onChange: () => void;
  #session: Promise<Session> | undefined;

  constructor(content: PageContent, display: DisplayOptions, record: PupilRecord, onChange: () => void) {
    const store = memoryStore({ ...content, name: content.title, readOnly: null });
    this.record = record;
    this.display = display;
    this.#content = content;
    this.#ports = withRecord(createPorts(store, { isBankGiven: true, isBrief: true }), record, now);
    this.#onChange = onChange;
    this.clock.onSecond = () => {
      this.spoken =
        (this.turn && timeWarningText(this.turn.snapshot.context, this.clock.secondsLeft, display)) ||
        this.spoken;
      onChange();
    };
    const { kind, round } = record.storage.place;
    const isOnDueWords = record.sitting('review').left.length > record.sitting('practice').left.length;
    // A pupil who has finished sees their summary again, since they may have come back to hand in.
    this.#start(kind ?? (isOnDueWords ? 'review' : 'practice'));
    if (kind && !round) this.send(QUIT);
  }

  /** Whether the sitting on show has begun, and has words left. */
  get canGoOn(): boolean {
    const { finished, left, isOver } = this.record.sitting(this.kind);
    return !isOver && finished.length + left.length > 0;
  }

  /** Continues the unfinished sitting of that kind, or else begins a new one. */
  begin(kind: SittingKind): void {
    // A review that is not on show begins afresh, so that it has just the words that its button counted.
    if (this.record.sitting(kind).isOver || (kind === 'review' && this.kind !== kind))
      this.record.forget(kind);
    this.#start(kind);
  }

  /**
   * Resumes an unfinished round. A round from another tab gets a new id, since that tab may still be playing
   * it.
   */
  #takeUp(left: readonly StoredRound[]): Round[] {
    const own = left.find(({ id }) => id === this.record.storage.place.round);
    const [other] = left;
    if (!own && other) this.record.drop(other);
    const round = own ?? (other && { ...other, id: newRoundId() });
    return round ? [restoreRound(round)] : [];
  }

  #start(kind: SittingKind): void {
    const { options } = this.#content;
    this.kind = kind;
    const { finished, left, isOver } = this.record.sitting(kind);
    const practice = practiceAfter(kind === 'review', finished.map(restoreRound));
    const input = {
      ...inputOf({ seed: String(Math.random()), ...options }, kind, this.display.text),
      practice: isOver ? { ...practice, total: practice.done } : practice,
    };
    const waiting = isOver ? [] : this.#takeUp(left);
    const deal: Ports['deal'] = async (request) => {
      const [dealt, round] = [await this.#ports.deal(request), waiting.pop()];
      return round ? { round, total: dealt.total, playerStatus: dealt.playerStatus ?? null } : dealt;
    };
    this.#session = startGame(input, { ...this.#ports, deal }, { clock: this.clock });
    this.#session.then((session) => session.subscribe({ next: (turn) => this.#follow(turn, kind) }));
  }

  /**
   * Sends a line to the machine. A line that comes after the sitting has ended, such as a last key, is
   * dropped.
   */
  async send(line: string): Promise<void> {
    const session = await this.#session;
    if ((await session?.settled())?.snapshot.status === 'active') await session?.send(line);
  }

  async #follow(turn: Turn, kind: SittingKind): Promise<void> {
    const { before, snapshot } = turn;
    const { round, notice, settings } = snapshot.context;
    const { record } = this;
    keepRounds(turn, record, now);
    if (round?.stamp) record.mark(kind, round.stamp.id);
    if (isPracticeComplete(snapshot.context) || notice?.code === 'nothing-due') record.mark(kind);
    record.storage.place = { pupil: record.name, kind, round: round?.stamp?.id };
    this.turn = turn;
    this.spoken = spokenText(snapshot, before, this.display, false);
    this.#onChange();
    if (snapshot.context.result === before?.context.result && snapshot.status === 'active') return;
    this.due = (await this.#ports.recall(settings))?.due ?? 0;
    this.#onChange();
  }
}
