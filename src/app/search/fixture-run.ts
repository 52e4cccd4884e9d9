import { formatEntry } from '../../game/notation.js';
import type { Input } from '../../machines/context.js';
import type { Machine } from '../../machines/hangman.js';
import type { PortInput, PortName } from '../../machines/ports.js';
import { firstWord } from '../../statechart/scenario/syntax.js';
import { en } from '../../view/locales/en/index.js';
import { say } from '../../view/problems.js';
import type { PlayOptions } from '../options.js';
import type { Bank } from '../ports/bank.js';
import { memoryPorts } from '../ports/in-memory.js';
import { type LinesInForce, withoutRepeats } from '../scenario/lines-in-force.js';
import { failureLine, linesFor } from '../scenario/port-lines.js';
import { HangmanRun } from '../scenario/run.js';
import { fixturePorts } from './fixture-data.js';
import type { SearchFixture } from './fixtures.js';

/** Applies a scenario's setup and port lines without starting the machine, to see what they would produce. */
class DryRun extends HangmanRun {
  constructor(machine: Machine, lines: readonly string[]) {
    super(machine);
    for (const [name, text] of lines.map(firstWord)) {
      const action = this.commands[name]?.(text, 1, () => []);
      if (action?.kind === 'stub') action.apply();
    }
  }

  get setup(): { input: Input; options: PlayOptions } {
    return { input: this.input, options: this.options };
  }

  /** The snapshot in which the port's actor would end. */
  endingOf(port: PortName, input: unknown): Promise<object> {
    return this.plug(memoryPorts(this.checkSetup(), this.options))
      [port](input as never)
      .then(
        (output) => ({ status: 'done', output }),
        (error: unknown) => ({ status: 'error', error }),
      );
  }
}

/** The state behind the ports: the bank, and the scenario lines that are still in force. */
export interface PortState {
  readonly bank: Bank;
  readonly inForce: LinesInForce;
}

/** The lines that are in force in a scenario that gives none. */
export const DEFAULT_LINES: LinesInForce = {
  language: 'language en',
  record: 'record null',
  bank: 'bank {"size":0,"categories":[],"editable":true}',
};

/** One way for a port's call to end, and the lines that make it end so in a scenario. */
export interface PortOutcome {
  readonly lines: readonly string[];
  readonly ending: object;
  readonly portState: PortState;
}

export const keyOfBank = ({ name, entries, readOnly }: Bank): string =>
  JSON.stringify([say(name), readOnly, entries.map(formatEntry)]);

function cached<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** A fixture with one of its starts. It calls the real ports, and caches their answers. */
export class FixtureRun {
  readonly name: string;
  readonly fixture: SearchFixture;
  readonly setup: readonly string[];
  readonly input: Input;
  readonly #machine: Machine;
  readonly #options: PlayOptions;
  readonly #recorded = new Map<string, Promise<{ lines: string[]; bank: Bank }>>();
  readonly #endings = new Map<string, Promise<object>>();

  constructor(machine: Machine, name: string, fixture: SearchFixture, setup: readonly string[]) {
    const { input, options } = new DryRun(machine, setup).setup;
    this.name = name;
    this.fixture = fixture;
    this.setup = setup;
    this.input = input;
    this.#machine = machine;
    this.#options = options;
  }

  /** The real port's answer, and also a failure if `mayFail` and the fixture lists the port as failing. */
  async answers(
    port: PortName,
    request: unknown,
    portState: PortState,
    mayFail: boolean,
  ): Promise<PortOutcome[]> {
    const key = `${port} ${keyOfBank(portState.bank)} ${JSON.stringify(request)}`;
    const real = await cached(this.#recorded, key, () => this.#ask(port, request as never, portState.bank));
    const failure = { lines: [`fail ${port}`], bank: portState.bank };
    const all = mayFail && this.fixture.failing?.includes(port) ? [real, failure] : [real];
    return Promise.all(
      all.map(async (recorded) => {
        const { lines, inForce } = withoutRepeats(recorded.lines, portState.inForce);
        const stubs = [...this.setup, ...Object.values(portState.inForce), ...lines];
        const ending = await cached(this.#endings, `${port} ${stubs.join('\n')}`, () =>
          new DryRun(this.#machine, stubs).endingOf(port, request),
        );
        return { lines, ending, portState: { bank: recorded.bank, inForce } };
      }),
    );
  }

  async #ask<Name extends PortName>(
    port: Name,
    request: PortInput<Name>,
    before: Bank,
  ): Promise<{ lines: string[]; bank: Bank }> {
    const { ports, bank } = fixturePorts(this.fixture, before, this.#options);
    const lines = await ports[port](request).then(
      (output) => linesFor(port, { input: request, output, catalogue: en }),
      (error: unknown) => [failureLine(port, error, en)],
    );
    return { lines, bank: await bank() };
  }
}
