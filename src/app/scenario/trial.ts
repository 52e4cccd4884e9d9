import { SLIPS_A_PAGE } from '../../game/practice.js';
import type { Machine } from '../../machines/hangman.js';
import { type DealRequest, type PortName, type Ports, portsFrom } from '../../machines/ports.js';
import type { Clock } from '../../statechart/run/session.js';
import type { Trial } from '../../statechart/scenario/subject.js';
import type { Session, Turn } from '../session.js';
import { HangmanStage } from './stage.js';

const PLAYED =
  'round {"id":"daily-2026-12-24","dealt":"2026-12-24T08:00:00+00:00","daily":"2026-12-24","word":"a","clue":null,"category":null,"lang":"en","rules":"classic","lives":6,"timer":null,"moves":["a"],"hints":[]}';

/** What each port may be told to answer, beside failing. */
const ANSWERS: Partial<Record<PortName, readonly string[]>> = {
  recall: ['record {"waiting": "_"}'],
  load: ['bank {"editable": false}'],
  deal: ['deal a', 'deal ab (a clue)', 'evil 2 6 a'],
  find: ['found ["cat"]', 'found ["cat", "catfish"]'],
  open: ['opened', 'opened [{"column": "1"}]'],
  save: ['saved removed'],
  advise: ['advice a 1 1', 'advice - 0 -'],
  dodge: ['swap 1 a'],
};

/** Their real answers need a word list or a file. */
const MUST_BE_TOLD: readonly PortName[] = ['deal', 'advise', 'dodge', 'open'];

interface Call {
  readonly port: PortName;
  readonly input: unknown;
}

/** A run that notes the ports which its last input called, so that each can be given other answers. */
export class HangmanTrial extends HangmanStage implements Trial {
  /** Shared by a search: a port's other answers are tried once for each state that it leads to. */
  readonly #varied: Set<string>;
  /** Those of the turn under way that no line spoke for, since the last that one did. */
  #calls: Call[] = [];
  #lastCalls: Call[] = [];
  #untold: Call | undefined;

  constructor(machine: Machine, varied: Set<string>) {
    super(machine);
    this.#varied = varied;
  }

  isWhole(): boolean {
    return !this.#untold;
  }

  variants(lines: readonly string[], turn: Turn | undefined): string[][] {
    const isNew = ({ port, input }: Call): boolean =>
      this.#varied.size < this.#varied.add(`${port} ${turn?.states} ${Object(input).action}`).size;
    const lastInput = lines.findLastIndex((line) => /^(>|overlong|wait)/.test(line));
    return (this.#untold ? [this.#untold] : this.#lastCalls.filter(isNew))
      .flatMap((call) => [...this.#answersTo(call), [`fail ${call.port}`]])
      .map((cues) => lines.toSpliced(lastInput < 0 ? lines.length : lastInput, 0, ...cues));
  }

  override async start(clock: Clock): Promise<Session> {
    const session = await super.start(clock);
    session.subscribe({
      next: () => {
        this.#lastCalls = this.#calls.splice(0);
      },
    });
    return session;
  }

  protected override plug(real: Ports): Ports {
    const scripted = super.plug(
      portsFrom((port, input) => {
        if (!MUST_BE_TOLD.includes(port)) return real[port](input);
        this.#untold ??= { port, input };
        return Promise.reject(`No line speaks for ${port}.`);
      }),
    );
    return portsFrom((port, input) => {
      const unused = this.script.unused.length;
      const output = scripted[port](input);
      this.#calls = this.script.unused.length < unused ? [] : [...this.#calls, { port, input }];
      return output;
    });
  }

  #answersTo({ port, input }: Call): string[][] {
    const { way, practice } = port === 'deal' ? (input as DealRequest) : { way: null, practice: null };
    if (way === 'daily') return [[PLAYED]];
    if (!practice) return (ANSWERS[port] ?? []).map((line) => [line]);
    if (practice.total !== null)
      return [[`deal ${String.fromCharCode(97 + (practice.rounds % practice.total))}`]];
    // A summary turns its page only after so many words, which are lost fastest where nothing is asked in between.
    return [[...(this.options.rules?.afterRound === 'deal' ? [`total ${SLIPS_A_PAGE + 1}`] : []), 'deal a']];
  }
}
