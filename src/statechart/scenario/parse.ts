import { millisecondsIn } from '../duration.js';
import { messageOf } from '../plain.js';
import { commonChecks } from './checks.js';
import type { Instruction, MachineUnderTest, ScenarioCommand, ScenarioRun } from './machine-under-test.js';
import { contentsOf, firstWord, known, Malformed } from './syntax.js';

export type NumberedInstruction = Instruction & { readonly line: number };

function split(content: string): [name: string, rest: string] {
  if (content.startsWith('>')) return ['>', content.replace(/^> ?/, '')];
  const [word, rest] = firstWord(content);
  if (word !== 'not') return [word, rest];
  const [verb, object] = firstWord(rest);
  return [`not ${verb}`, object];
}

/** Parses the scenario lines of one run, which may arrive in several pieces. */
export class Parser {
  readonly #scenarioRun: ScenarioRun;
  readonly #commands: Readonly<Record<string, ScenarioCommand>>;
  #linesRead = 0;
  #hasBegun = false;

  constructor(underTest: MachineUnderTest, scenarioRun: ScenarioRun) {
    this.#scenarioRun = scenarioRun;
    this.#commands = {
      ...commonChecks(underTest, scenarioRun),
      wait: (text) => ({ kind: 'wait', ms: millisecondsIn(text) }),
      hold: (text) => ({ kind: 'wait', ms: millisecondsIn(text), stopsShort: true }),
      ...scenarioRun.commands,
    };
  }

  /** Throws `Malformed`. */
  read(text: string): NumberedInstruction[] {
    const lines = contentsOf(text);
    const instructions: NumberedInstruction[] = [];
    let next = 0;
    const takeRows = (): string[] => {
      const first = next;
      while (lines[next]?.startsWith('|')) next++;
      return lines.slice(first, next).map((row) => row.slice(1));
    };
    while (next < lines.length) {
      const content = lines[next++] ?? '';
      const line = this.#linesRead + next;
      try {
        if (content !== '' && !content.startsWith('#'))
          instructions.push({ ...this.#instructionOf(content, line, takeRows), line });
      } catch (error) {
        throw new Malformed(line, messageOf(error));
      }
    }
    this.#linesRead += lines.length;
    this.#scenarioRun.checkSetup?.();
    return instructions;
  }

  #instructionOf(content: string, line: number, takeRows: () => string[]): Instruction {
    if (content.startsWith('|')) throw new Error('A line that starts with | must follow "screen".');
    const [word, rest] = split(content);
    const name = Object.hasOwn(this.#commands, word)
      ? word
      : known('command', word, Object.keys(this.#commands));
    const instruction = (this.#commands[name] as ScenarioCommand)(rest, line, takeRows);
    if (instruction.kind === 'setup' && this.#hasBegun)
      throw new Error(`"${name}" must come before any input or check.`);
    this.#hasBegun ||= instruction.kind !== 'setup' && instruction.kind !== 'stub';
    return instruction;
  }
}
