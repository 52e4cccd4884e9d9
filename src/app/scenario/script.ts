import { ProblemError } from '../../game/problem.js';
import {
  type BankSummary,
  type PortInput,
  type PortName,
  type PortOutput,
  type Ports,
  portsFrom,
  type Standing,
} from '../../machines/ports.js';

type PortAnswer<Name extends PortName> = (
  input: PortInput<Name>,
) => PortOutput<Name> | Promise<PortOutput<Name>>;

/** What holds from its line on. */
interface Lasting {
  language: string;
  bank: Partial<BankSummary>;
  standing: Standing | null;
  /** How many words a practice has. */
  total: number | undefined;
}

interface CueLine {
  readonly line: number;
  readonly name: string;
}

interface Told<Value> {
  readonly value: Value;
  readonly by: CueLine | undefined;
}

export type Cue = (script: Script) => void;

/** What a scenario has said that the ports will answer. Whatever it leaves unsaid, the real ports answer. */
export class Script {
  #lasting: { [Key in keyof Lasting]?: Told<Lasting[Key]> } = {};
  readonly #failures: Told<{ port: PortName; reason: string | undefined }>[] = [];
  readonly #answers = new Map<PortName, Told<(input: never) => unknown>[]>();
  readonly #unused = new Set<CueLine | undefined>();
  #speaking: CueLine | undefined;
  #real: Ports | undefined;

  /** The lines that no port has needed. */
  get unused(): CueLine[] {
    return [...this.#unused].flatMap((line) => line ?? []);
  }

  follow(cue: Cue, line: number, name: string): void {
    this.#speaking = { line, name };
    this.#unused.add(this.#speaking);
    cue(this);
  }

  /** Leaves every port to answer for itself. */
  forget(): void {
    this.#lasting = {};
    this.#failures.length = 0;
    this.#answers.clear();
    this.#unused.clear();
  }

  set<Key extends keyof Lasting>(key: Key, value: Lasting[Key]): void {
    Object.assign(this.#lasting, { [key]: this.#told(value) });
  }

  get<Key extends keyof Lasting>(key: Key): Lasting[Key] | undefined {
    return this.#use<Lasting[Key]>(this.#lasting[key]);
  }

  fail(port: PortName, reason?: string): void {
    this.#failures.push(this.#told({ port, reason }));
  }

  queue<Name extends PortName>(port: Name, answer: PortAnswer<Name>): void {
    if (!this.#answers.get(port)?.push(this.#told(answer))) this.#answers.set(port, [this.#told(answer)]);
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
      recall: async () => this.get('standing') ?? null,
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

  #told<Value>(value: Value): Told<Value> {
    return { value, by: this.#speaking };
  }

  #use<Value>(told: Told<Value> | undefined): Value | undefined {
    this.#unused.delete(told?.by);
    return told?.value;
  }
}
