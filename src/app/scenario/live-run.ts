import type { Entry } from '../../game/entry.js';
import { hangmanMachine, type Snapshot } from '../../machines/hangman.js';
import { type Ports, portsFrom } from '../../machines/ports.js';
import type { Clock } from '../../statechart/run/session.js';
import type { Look } from '../../view/look.js';
import { lookOf, type PlayOptions } from '../options.js';
import type { Bank } from '../ports/bank.js';
import type { Session, Turn } from '../session.js';
import { Recorder } from './recorder.js';
import { HangmanRun } from './run.js';
import { ShadowPorts } from './shadow-ports.js';

/** The line that starts each move which a person makes, as opposed to one read from a file. */
export const LIVE = 'live';

/** They never change how a scenario runs: only its picture, and what is dealt once a person has taken over. */
export type PageOptions = Pick<PlayOptions, 'art' | 'lang' | 'seed' | 'date'>;

/**
 * A run that a person can take over from a scenario, and that is written down as it goes.
 * From then on, what the scenario said of the ports is forgotten, and a real bank answers: its own, or else the page's.
 */
export class LiveRun extends HangmanRun {
  /** The number of the latest such line. */
  lastLive = 0;
  readonly #bank: Bank;
  readonly #pageOptions: PageOptions;
  readonly #searchable = new WeakMap<Snapshot, readonly Entry[]>();
  #recorder: Recorder | undefined;
  #shadowPorts: ShadowPorts | undefined;

  constructor(bank: Bank, pageOptions: PageOptions = {}) {
    super(hangmanMachine);
    this.#bank = bank;
    this.#pageOptions = pageOptions;
    this.commands[LIVE] = (_, line) => ({
      kind: 'stub',
      apply: () => {
        this.stubs.forget();
        this.lastLive = line;
      },
    });
  }

  get look(): Look {
    return lookOf({ ...this.#pageOptions, ...this.options }, this.text);
  }

  /** The run so far, as a scenario that needs no bank. */
  get recording(): string {
    return this.#recorder?.text ?? '';
  }

  /** The bank as it was then, if the machine was asking for one of its entries. */
  searchableAt(snapshot: Snapshot): readonly Entry[] {
    return this.#searchable.get(snapshot) ?? [];
  }

  override async start(clock: Clock): Promise<Session> {
    const session = await super.start(clock);
    session.subscribe({ next: (turn) => this.#note(turn) });
    return session;
  }

  waited(ms: number, turns: readonly Turn[]): void {
    this.#recorder?.addWait(ms, turns.at(-1));
  }

  protected override plug(own: Ports): Ports {
    const shadowPorts =
      this.checkSetup().entries.length > 0
        ? new ShadowPorts(this.checkSetup(), { date: this.#pageOptions.date, ...this.options })
        : new ShadowPorts(this.#bank, { ...this.#pageOptions, ...this.options });
    const { ports } = shadowPorts;
    // The script stands over both, since a person can make a port fail too.
    const scripted = super.plug(portsFrom((name, input) => (this.lastLive > 0 ? ports : own)[name](input)));
    const followed = shadowPorts.following(scripted);
    this.#shadowPorts = shadowPorts;
    this.#recorder = new Recorder(this.setupLines, this.text);
    return this.#recorder.listenTo(
      portsFrom((name, input) => (this.lastLive > 0 ? scripted : followed)[name](input)),
    );
  }

  #note(turn: Turn): void {
    const { snapshot, input, before } = turn;
    // A timer's turn is written down with its wait.
    if (input !== null || !before) this.#recorder?.add(turn);
    if (snapshot.matches({ wordBank: 'searching' }) || snapshot.matches({ wordBank: 'removing' }))
      this.#searchable.set(snapshot, this.#shadowPorts?.entries ?? []);
  }
}
