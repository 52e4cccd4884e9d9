import type { Input } from '../../machines/context.js';
import type { Machine } from '../../machines/hangman.js';
import { OVERLONG_LINE } from '../../machines/input.js';
import { STARTS, type Start } from '../../machines/plan.js';
import type { Ports } from '../../machines/ports.js';
import type { Clock } from '../../statechart/run/session.js';
import { parseJson } from '../../statechart/scenario/json.js';
import type {
  Instruction,
  LineFault,
  ScenarioCommand,
  ScenarioRun,
} from '../../statechart/scenario/machine-under-test.js';
import { known, Malformed } from '../../statechart/scenario/syntax.js';
import { type Catalogue, en } from '../../view/locales/en/index.js';
import { catalogueFor } from '../../view/locales/languages.js';
import { lineScreen } from '../line-screen.js';
import { displayOf, inputOf, type PlayOptions } from '../options.js';
import type { Bank } from '../ports/bank.js';
import { bankFrom, memoryPorts } from '../ports/in-memory.js';
import { type Session, startGame, type Turn } from '../session.js';
import { stepOf } from '../step.js';
import { fieldReader, screenChecks } from './checks.js';
import { readOptionLine } from './option-line.js';
import { STUBS } from './port-lines.js';
import { PortStubs } from './port-stubs.js';

function pastedLines(json: string): string {
  const lines = parseJson(json);
  if (!Array.isArray(lines)) throw new Error('Write it as: paste ["lion", "rat"]');
  return lines.join('\n');
}

/** One run of Hangman in memory, as a scenario's lines set it up. */
export class HangmanRun implements ScenarioRun {
  readonly commands: Record<string, ScenarioCommand>;
  protected options: PlayOptions = {};
  protected text: Catalogue = en;
  protected readonly stubs = new PortStubs();
  protected readonly setupLines: string[] = [];
  readonly #machine: Machine;
  /** Each `words` line is stored at its line number, so that a bad entry is reported on the right line. */
  readonly #words: string[] = [];
  #bank: Bank | undefined;
  #start: Start = 'menu';

  constructor(machine: Machine) {
    this.#machine = machine;
    const stubs = Object.entries(STUBS).map(([name, read]): [string, ScenarioCommand] => [
      name,
      (text, line) => {
        const stub = read(text);
        return { kind: 'stub', apply: () => this.stubs.follow(stub, line, name) };
      },
    ]);
    this.commands = {
      '>': (text) => ({ kind: 'input', text }),
      overlong: () => ({ kind: 'input', text: OVERLONG_LINE }),
      paste: (text) => ({ kind: 'input', text: pastedLines(text) }),
      options: (text) => {
        this.options = readOptionLine(text, this.options);
        return this.#setUpBy(`options ${text}`);
      },
      words: (text, line) => {
        this.#words[line - 1] = text;
        this.#bank = undefined;
        return this.#setUpBy(`words ${text}`);
      },
      start: (text) => {
        this.#start = known('start', text, STARTS);
        return this.#setUpBy(`start ${text}`);
      },
      ...Object.fromEntries(stubs),
      ...screenChecks((turn) => lineScreen(turn, displayOf(this.options, this.text))),
    };
  }

  field(name: string): (turn: Turn) => unknown {
    const read = fieldReader(name);
    return (turn) => read(stepOf(turn, false, this.text));
  }

  checkSetup(): Bank {
    this.#bank ??= bankFrom(this.#words.join('\n'), (line, message) => new Malformed(line, message));
    return this.#bank;
  }

  async start(clock: Clock): Promise<Session> {
    this.text = await catalogueFor(this.options.ui);
    const ports = memoryPorts(this.checkSetup(), this.options);
    return startGame(this.input, ports, {
      machine: this.#machine,
      clock,
      intercept: (real) => this.plug(real),
    });
  }

  /** A port that failed, as the deal does on an empty bank, is the likely cause of a failed check. */
  hint(turn: Turn): string | undefined {
    const { notice } = stepOf(turn);
    return notice?.code.endsWith('-failed') ? `notice:   ${notice.text}` : undefined;
  }

  warnings(): LineFault[] {
    return this.stubs.unused.map(({ line, name }) => ({
      line,
      message: `This "${name}" line was never used: no port that it speaks for was called after it.`,
    }));
  }

  protected get input(): Input {
    return inputOf(this.options, this.#start, this.text);
  }

  /** Puts the stubs in front of the real ports, and returns the ports that the machine gets. */
  protected plug(real: Ports): Ports {
    return this.stubs.over(real);
  }

  #setUpBy(line: string): Instruction {
    this.setupLines.push(line);
    return { kind: 'setup' };
  }
}
