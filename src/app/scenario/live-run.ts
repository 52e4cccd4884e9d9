import type { Entry } from '../../game/entry.js';
import { hangmanMachine, type Snapshot } from '../../machines/hangman.js';
import { type Ports, portsFrom } from '../../machines/ports.js';
import type { Clock } from '../../statechart/run/session.js';
import type { Wait } from '../../statechart/scenario/machine-under-test.js';
import type { DisplayOptions } from '../../view/display-options.js';
import { displayOf, type PlayOptions } from '../options.js';
import type { Bank } from '../ports/bank.js';
import type { Session, Turn } from '../session.js';
import { Recorder } from './recorder.js';
import { HangmanRun } from './run.js';
import { ShadowPorts } from './shadow-ports.js';

/** The scenario line that marks a move as made by a person, rather than read from a file. */
export const LIVE = 'live';

/**
 * These options never change how a scenario runs. They affect only its picture, and what is dealt once a
 * person has taken over.
 */
export type PageOptions = Pick<PlayOptions, 'art' | 'lang' | 'seed' | 'date'>;

/**
 * A run that a person can take over from a scenario, and that is recorded as it goes. After the takeover, the
 * scenario's stubs are dropped and a real bank answers: the scenario's own, or else the page's.
 */
export class LiveRun extends HangmanRun {
  /** The line number of the latest `live` line, or 0 if there has been none. */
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

  get display(): DisplayOptions {
    return displayOf({ ...this.#pageOptions, ...this.options }, this.text);
  }

  /** The run so far, as a scenario that needs no bank. */
  get recording(): string {
    return this.#recorder?.text ?? '';
  }

  /** The bank's entries at that snapshot, if the machine was then asking for one of them. */
  searchableAt(snapshot: Snapshot): readonly Entry[] {
    return this.#searchable.get(snapshot) ?? [];
  }

  override async start(clock: Clock): Promise<Session> {
    const session = await super.start(clock);
    session.subscribe({ next: (turn) => this.#note(turn) });
    return session;
  }

  waited(wait: Wait, turns: readonly Turn[]): void {
    this.#recorder?.addWait(wait, turns.at(-1));
  }

  protected override plug(own: Ports): Ports {
    const shadowPorts =
      this.checkSetup().entries.length > 0
        ? new ShadowPorts(this.checkSetup(), { date: this.#pageOptions.date, ...this.options })
        : new ShadowPorts(this.#bank, { ...this.#pageOptions, ...this.options });
    const { ports } = shadowPorts;
    // The stubs apply before and after the takeover, since a person can make a port fail too.
    const stubbed = super.plug(portsFrom((name, input) => (this.lastLive > 0 ? ports : own)[name](input)));
    const followed = shadowPorts.following(stubbed);
    this.#shadowPorts = shadowPorts;
    this.#recorder = new Recorder(this.setupLines, this.text);
    return this.#recorder.listenTo(
      portsFrom((name, input) => (this.lastLive > 0 ? stubbed : followed)[name](input)),
    );
  }

  #note(turn: Turn): void {
    const { snapshot, input, before } = turn;
    // A turn that a timer caused is recorded by `waited` instead.
    if (input !== null || !before) this.#recorder?.add(turn);
    if (snapshot.matches({ wordBank: 'searching' }) || snapshot.matches({ wordBank: 'removing' }))
      this.#searchable.set(snapshot, this.#shadowPorts?.entries ?? []);
  }
}
