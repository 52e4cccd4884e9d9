import { inputOf } from '../../app/options.js';
import { Pars } from '../../app/pars.js';
import { memoryStore } from '../../app/ports/bank.js';
import { createPorts } from '../../app/ports/real.js';
import { keepRounds, withRecord } from '../../app/ports/record.js';
import { type Session, startGame, type Turn } from '../../app/session.js';
import type { Unit } from '../../app/unit.js';
import { isComplete, practiceAfter } from '../../game/practice.js';
import { momentOf } from '../../game/record/days.js';
import { restoreRound } from '../../game/record/stored.js';
import type { Ports } from '../../machines/ports.js';
import { RunningClock } from '../../statechart/run/running-clock.js';
import type { Look } from '../../view/look.js';
import { hurryText, spokenText } from '../../view/spoken.js';
import type { PupilRecord, Sitting } from './record.js';

const now = (): string => momentOf(new Date());

/** Long enough for a result to be drawn before the solver takes the page's one thread. */
const PAINT_MS = 60;

/** One pupil's sittings at a unit: the machine on its real ports, and the record behind them. */
export class Lesson {
  readonly record: PupilRecord;
  readonly look: Look;
  readonly clock = new RunningClock();
  turn: Turn | undefined;
  /** How many words a review would have. */
  due = 0;
  /** What a screen reader is told. */
  spoken = '';
  readonly #unit: Unit;
  readonly #ports: Ports;
  readonly #pars: Pars;
  readonly #onChange: () => void;
  #session: Promise<Session> | undefined;

  constructor(unit: Unit, look: Look, record: PupilRecord, onChange: () => void) {
    const store = memoryStore({ ...unit, name: unit.title, readOnly: null });
    this.record = record;
    this.look = { ...look, parOf: (round) => this.#pars.known(round) };
    this.#unit = unit;
    this.#ports = withRecord(createPorts(store, { isBankGiven: true, isBrief: true }), record, now);
    this.#pars = new Pars((round) =>
      new Promise((done) => setTimeout(done, PAINT_MS)).then(() => this.#ports.review(round)),
    );
    this.#onChange = onChange;
    this.clock.onSecond = () => {
      this.spoken =
        (this.turn && hurryText(this.turn.snapshot.context, this.clock.secondsLeft, look)) || this.spoken;
      onChange();
    };
    this.begin(record.sitting('review').left ? 'review' : 'practice');
  }

  /** Goes on with that sitting where it was left, or else begins one. */
  begin(kind: Sitting): void {
    const { options } = this.#unit;
    const { finished, left } = this.record.sitting(kind);
    const input = {
      ...inputOf({ seed: String(Math.random()), ...options }, kind, this.look.text),
      practice: practiceAfter(kind === 'review', finished.map(restoreRound)),
    };
    const waiting = left ? [restoreRound(left)] : [];
    const deal: Ports['deal'] = async (request) => {
      const [dealt, round] = [await this.#ports.deal(request), waiting.pop()];
      return round ? { round, total: dealt.total, standing: dealt.standing ?? null } : dealt;
    };
    this.#session = startGame(input, { ...this.#ports, deal }, { clock: this.clock });
    this.#session.then((session) => session.subscribe({ next: (turn) => this.#follow(turn, kind) }));
  }

  /** What comes after the sitting's end, as a last key may, is dropped. */
  async send(line: string): Promise<void> {
    const session = await this.#session;
    if ((await session?.settled())?.snapshot.status === 'active') await session?.send(line);
  }

  async #follow(turn: Turn, kind: Sitting): Promise<void> {
    const { before, snapshot } = turn;
    const { round, plan, notice, settings } = snapshot.context;
    const { record } = this;
    const written = keepRounds(turn, record, now, this.#pars);
    if (round?.stamp) record.mark(kind, round.stamp.id, true);
    if ((plan.practice && isComplete(plan.practice)) || notice?.code === 'nothing-due')
      for (const { id } of record.sitting(kind).finished) record.mark(kind, id, false);
    this.turn = turn;
    this.spoken = spokenText(snapshot, before, this.look, false);
    this.#onChange();
    if (snapshot.context.result === before?.context.result && snapshot.status === 'active') return;
    this.due = (await this.#ports.recall(settings))?.due ?? 0;
    this.#onChange();
    await written;
    this.#onChange();
  }
}
