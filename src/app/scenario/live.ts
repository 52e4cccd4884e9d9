import { hangmanMachine } from '../../machines/hangman.js';
import { type Ports, portsFrom } from '../../machines/ports.js';
import type { Clock } from '../../statechart/run/session.js';
import type { Look } from '../../view/screen.js';
import { lookOf } from '../options.js';
import type { Bank } from '../ports/bank.js';
import { memoryPorts } from '../ports/in-memory.js';
import type { Session } from '../session.js';
import { Recorder } from './record.js';
import { HangmanStage } from './stage.js';

/** The line that starts each move which a person makes, as opposed to one read from a file. */
export const LIVE = 'live';

/**
 * A run that a person can take over from a scenario, and that is written down as it goes.
 * From then on, what the scenario said of the ports is forgotten, and a real bank answers.
 */
export class LiveStage extends HangmanStage {
  /** The number of the latest such line. */
  lastLive = 0;
  readonly #bank: Bank;
  #recorder: Recorder | undefined;

  constructor(bank: Bank) {
    super(hangmanMachine);
    this.#bank = bank;
    this.directives[LIVE] = (_, line) => ({
      kind: 'cue',
      apply: () => {
        this.script.forget();
        this.lastLive = line;
      },
    });
  }

  get look(): Look {
    return lookOf(this.options, this.text);
  }

  /** The run so far, as a scenario that needs no bank. */
  get recording(): string {
    return this.#recorder?.text ?? '';
  }

  override async start(clock: Clock): Promise<Session> {
    const session = await super.start(clock);
    session.subscribe({ next: (turn) => this.#recorder?.add(turn) });
    return session;
  }

  protected override plug(own: Ports): Ports {
    const bank = this.checkSetup().entries.length > 0 ? this.checkSetup() : this.#bank;
    const live = bank === this.#bank ? memoryPorts(bank, this.options) : own;
    const dodge: Ports['dodge'] = ({ round, guess }) => {
      // A scenario names only one of the keeper's words. The rest are those of the list that has it.
      const isDictionary = !bank.entries.some(({ word }) => word === round.entry.word);
      const pool = { isDictionary, category: null, difficulty: null, length: null };
      return live.dodge({
        guess,
        round: { ...round, keeper: round.keeper && { ...round.keeper, pool: round.keeper.pool ?? pool } },
      });
    };
    const ports: Ports = { ...live, dodge };
    this.#recorder = new Recorder(this.input);
    return this.#recorder.listenTo(
      super.plug(portsFrom((name, input) => (this.lastLive > 0 ? ports : own)[name](input))),
    );
  }
}
