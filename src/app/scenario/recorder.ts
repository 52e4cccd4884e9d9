import { hasControls, printable } from '../../game/text.js';
import type { Input } from '../../machines/context.js';
import { promptOf } from '../../machines/hangman.js';
import { choiceFor, PASTED } from '../../machines/input.js';
import { type Ports, portsFrom } from '../../machines/ports.js';
import { DEFAULT_SETTINGS } from '../../machines/settings.js';
import { durationText } from '../../statechart/duration.js';
import type { Wait } from '../../statechart/scenario/machine-under-test.js';
import type { Catalogue } from '../../view/locales/en/index.js';
import { catalogueOf } from '../../view/locales/languages.js';
import type { Turn } from '../session.js';
import { checksOf } from './checks.js';
import { type LinesInForce, withoutRepeats } from './lines-in-force.js';
import { quoteWord } from './option-line.js';
import { failureLine, linesFor } from './port-lines.js';

export function setupLines({ settings, start = 'menu' }: Input): string[] {
  const { rules, player, ...rest } = { ...DEFAULT_SETTINGS, ...settings };
  const flags = Object.entries({ rules: rules.name, ...rest }).flatMap(([key, value]) => {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (!value) return [];
    return typeof value === 'boolean'
      ? `--${name}`
      : [value].flat().map((one) => `--${name} ${quoteWord(printable(String(one)))}`);
  });
  return [`options ${flags.join(' ')}`, ...(start === 'menu' ? [] : [`start ${start}`])];
}

/** The scenario line for what was typed or pasted. */
export function typedLine(text: string): string {
  if (!hasControls(text)) return `> ${text}`.trimEnd();
  // `JSON.stringify` leaves some control characters unescaped.
  const escaped = (one: string): string =>
    hasControls(one) ? `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}` : one;
  return `paste ${JSON.stringify(text.split('\n')).replace(/[^ -~]/g, escaped)}`;
}

function inputLine(line: string, { event, before }: Turn): string {
  if (event?.type === 'LINE_TOO_LONG') return 'overlong';
  const prompt = before && promptOf(before);
  // A menu's numbers may change between releases, but its ids do not.
  const mark = event && 'isPasted' in event ? `${PASTED} ` : '';
  const id = prompt?.kind === 'menu' ? choiceFor(line.slice(mark.length), prompt)?.id : undefined;
  return typedLine(id === undefined ? line : mark + id);
}

/** Writes a run down as a scenario: its inputs, what the ports answered, and checks of what came of them. */
export class Recorder {
  readonly #lines: string[];
  #text: Catalogue | undefined;
  readonly #answers: string[] = [];
  #inForce: LinesInForce = { record: 'record null' };
  #previous: Turn | undefined;

  /**
   * With `text`, the recording also has the bank's name and why a port failed. A terminal game passes none,
   * because those could reveal paths.
   */
  constructor(setup: readonly string[], text?: Catalogue) {
    this.#lines = ['# A recorded run. Replay it with: hangman test FILE', ...setup];
    this.#text = text;
  }

  /** Wraps the ports so that their answers are recorded. */
  listenTo(ports: Ports): Ports {
    const remember: Ports['remember'] = async (choice) => {
      const answer = await ports.remember(choice);
      // After a change of language, later lines are worded in the new language.
      this.#text &&= catalogueOf({ ...choice, ...answer.settings }.ui) ?? this.#text;
      return answer;
    };
    const heard: Ports = { ...ports, remember };
    return portsFrom(async (name, input) => {
      try {
        const output = await heard[name](input);
        this.#answers.push(...linesFor(name, { input, output, catalogue: this.#text }));
        return output;
      } catch (error) {
        this.#answers.push(failureLine(name, error, this.#text));
        throw error;
      }
    });
  }

  add(turn: Turn): void {
    if (turn.input !== null) this.#write(inputLine(turn.input, turn), turn);
    // In a replay, time passes only at `wait` lines, so the wait is the round's whole time limit.
    else if (turn.before) this.addWait({ ms: (turn.before.context.round?.timer ?? 0) * 1000 }, turn);
    else this.#write(null, turn);
  }

  /**
   * Records a wait on a clock that is moved by hand. `last` is the last turn that the wait caused, if any.
   */
  addWait({ ms, stopsShort }: Pick<Wait, 'ms' | 'stopsShort'>, last: Turn | undefined): void {
    this.#write(`${stopsShort ? 'hold' : 'wait'} ${durationText(ms)}`, last);
  }

  /** Null until the run has begun. */
  get text(): string | null {
    return this.#previous ? `${this.#lines.join('\n')}\n` : null;
  }

  #write(cause: string | null, turn: Turn | undefined): void {
    const { lines, inForce } = withoutRepeats(this.#answers.splice(0), this.#inForce);
    this.#inForce = inForce;
    this.#lines.push(...(cause === null ? lines : ['', ...lines, cause]));
    if (!turn) return;
    this.#lines.push(...checksOf(turn, this.#previous));
    this.#previous = turn;
  }
}
