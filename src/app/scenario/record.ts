import { reasonOf } from '../../game/problem.js';
import { printable } from '../../game/text.js';
import type { Input } from '../../machines/context.js';
import { promptOf } from '../../machines/hangman.js';
import { choiceFor, PASTED } from '../../machines/input.js';
import { type Ports, portsFrom } from '../../machines/ports.js';
import { firstWord } from '../../statechart/scenario/syntax.js';
import type { Turn } from '../session.js';
import { linesFor } from './answers.js';
import { checksOf } from './checks.js';
import { quoteWord } from './option-line.js';

/** These lines hold until the next of their kind, so an equal one is not written again. */
const LASTING = ['language', 'bank', 'record'];

function setupLines({ settings, start }: Input): string[] {
  const { rules, ...rest } = settings;
  const flags = Object.entries({ rules: rules.name, ...rest }).flatMap(([key, value]) => {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (!value) return [];
    return typeof value === 'boolean'
      ? `--${name}`
      : [value].flat().map((one) => `--${name} ${quoteWord(printable(String(one)))}`);
  });
  return [`options ${flags.join(' ')}`, ...(start === 'menu' ? [] : [`start ${start}`])];
}

function inputLine(line: string, { event, before }: Turn): string {
  if (event?.type === 'LINE_TOO_LONG') return 'overlong';
  if (line.includes('\n')) return `paste ${JSON.stringify(line.split('\n').map(printable))}`;
  const prompt = before && promptOf(before);
  // A menu's numbers may change between releases, but its ids do not.
  const mark = event && 'isPasted' in event ? `${PASTED} ` : '';
  const id = prompt?.kind === 'menu' ? choiceFor(line.slice(mark.length), prompt)?.id : undefined;
  return `> ${printable(id === undefined ? line : mark + id)}`.trimEnd();
}

/** Writes a run down as a scenario: its inputs, what the ports answered, and checks of what came of them. */
export class Recorder {
  readonly #lines: string[];
  readonly #lasting = new Map([
    ['language', 'language en'],
    ['record', 'record null'],
  ]);
  readonly #answers: string[] = [];
  #previous: Turn | undefined;

  constructor(input: Input) {
    this.#lines = ['# A recorded run. Replay it with: hangman test FILE', ...setupLines(input)];
  }

  /** The same ports, with their answers noted. */
  listenTo(ports: Ports): Ports {
    return portsFrom(async (name, input) => {
      try {
        const output = await ports[name](input);
        this.#answers.push(...linesFor(name, output));
        return output;
      } catch (error) {
        const reason = reasonOf(error);
        this.#answers.push(
          typeof reason === 'object' && reason.code === 'nothing-due' ? 'total 0' : `fail ${name}`,
        );
        throw error;
      }
    });
  }

  add(turn: Turn): void {
    if (turn.before) this.#lines.push('');
    for (const line of this.#answers.splice(0)) {
      const [kind] = firstWord(line);
      if (this.#lasting.get(kind) !== line) this.#lines.push(line);
      if (LASTING.includes(kind)) this.#lasting.set(kind, line);
    }
    if (turn.input !== null) this.#lines.push(inputLine(turn.input, turn));
    // No time passes in a replay but this, so the clock has the whole of its span still to run.
    else if (turn.before) this.#lines.push(`wait ${turn.before.context.round?.timer ?? 0}s`);
    this.#lines.push(...checksOf(turn, this.#previous));
    this.#previous = turn;
  }

  /** Null until the run has begun. */
  get text(): string | null {
    return this.#previous ? `${this.#lines.join('\n')}\n` : null;
  }
}
