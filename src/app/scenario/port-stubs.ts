import { ProblemError } from '../../game/problem.js';
import {
  type BankSummary,
  type PlayerStatus,
  type PortInput,
  type PortName,
  type PortOutput,
  type Ports,
  portsFrom,
} from '../../machines/ports.js';

type PortAnswer<Name extends PortName> = (
  input: PortInput<Name>,
) => PortOutput<Name> | Promise<PortOutput<Name>>;

/** The answers that stay in force once a line has set them. */
interface LastingAnswers {
  language: string;
  bank: Partial<BankSummary>;
  playerStatus: PlayerStatus | null;
  /** How many words a practice has. */
  total: number | undefined;
  /** These are for the next `deal` line alone. */
  synonyms: readonly string[];
}

interface StubLine {
  readonly line: number;
  readonly name: string;
}

interface FromLine<Value> {
  readonly value: Value;
  readonly by: StubLine | undefined;
}

export type Stub = (stubs: PortStubs) => void;

/** The answers that a scenario has given for the ports. The real ports answer any call that has no stub. */
export class PortStubs {
  #lasting: { [Key in keyof LastingAnswers]?: FromLine<LastingAnswers[Key]> } = {};
  readonly #failures: FromLine<{ port: PortName; reason: string | undefined }>[] = [];
  readonly #answers = new Map<PortName, FromLine<(input: never) => unknown>[]>();
  readonly #unused = new Set<StubLine | undefined>();
  #currentLine: StubLine | undefined;
  #real: Ports | undefined;

  /** The lines that no port has needed. */
  get unused(): StubLine[] {
    return [...this.#unused].flatMap((line) => line ?? []);
  }

  follow(stub: Stub, line: number, name: string): void {
    this.#currentLine = { line, name };
    this.#unused.add(this.#currentLine);
    stub(this);
  }

  /** Drops every stub, so that the real ports answer again. */
  forget(): void {
    this.#lasting = {};
    this.#failures.length = 0;
    this.#answers.clear();
    this.#unused.clear();
  }

  set<Key extends keyof LastingAnswers>(key: Key, value: LastingAnswers[Key]): void {
    Object.assign(this.#lasting, { [key]: this.#fromLine(value) });
  }

  /** Gives an answer, and ends it. */
  take<Key extends keyof LastingAnswers>(key: Key): LastingAnswers[Key] | undefined {
    const value = this.get(key);
    delete this.#lasting[key];
    return value;
  }

  get<Key extends keyof LastingAnswers>(key: Key): LastingAnswers[Key] | undefined {
    return this.#use<LastingAnswers[Key]>(this.#lasting[key]);
  }

  fail(port: PortName, reason?: string): void {
    this.#failures.push(this.#fromLine({ port, reason }));
  }

  queue<Name extends PortName>(port: Name, answer: PortAnswer<Name>): void {
    if (!this.#answers.get(port)?.push(this.#fromLine(answer)))
      this.#answers.set(port, [this.#fromLine(answer)]);
  }

  /** The language that a dealt word has. */
  async language(): Promise<string | undefined> {
    return this.get('language') ?? (await this.#real?.load(undefined))?.language;
  }

  over(real: Ports): Ports {
    this.#real = real;
    const ports: Ports = {
      ...real,
      load: async () => {
        const summary = await real.load(undefined);
        return { ...summary, ...this.get('bank'), language: this.get('language') ?? summary.language };
      },
      recall: async () => this.get('playerStatus') ?? null,
    };
    return portsFrom(async (name, input) => {
      const failure = this.#failures.findIndex(({ value }) => value.port === name);
      if (failure >= 0) {
        const reason = this.#use(this.#failures.splice(failure, 1)[0])?.reason;
        throw reason ? new Error(reason) : new ProblemError({ code: 'told-to-fail', facts: { port: name } });
      }
      if (name === 'deal' && this.#lasting.total?.value === 0) {
        this.get('total');
        delete this.#lasting.total;
        throw new ProblemError({ code: 'nothing-due' });
      }
      const answer = this.#use(this.#answers.get(name)?.shift()) as PortAnswer<typeof name> | undefined;
      return answer ? answer(input) : ports[name](input);
    });
  }

  #fromLine<Value>(value: Value): FromLine<Value> {
    return { value, by: this.#currentLine };
  }

  #use<Value>(fromLine: FromLine<Value> | undefined): Value | undefined {
    this.#unused.delete(fromLine?.by);
    return fromLine?.value;
  }
}
