import { durationText, millisecondsIn } from '../duration.js';
import { messageOf } from '../plain.js';
import { takenIn } from '../run/coverage.js';
import type { AnyTurn, MachineUnderTest } from '../scenario/machine-under-test.js';
import { ScenarioRunner } from '../scenario/runner.js';

/** A start or an input of a run, and the states after it. */
export interface RunStep {
  /** The input and the lines that prepare for it. Empty for a start that needs none. */
  readonly lines: readonly string[];
  /** Null where the machine crashed. */
  readonly states: readonly string[] | null;
  /** The states of the running child machines, by their names. It is absent where there are none. */
  readonly children?: Readonly<Record<string, readonly string[]>>;
  /** The milliseconds since the start. Only the steps of a missed deadline have it. */
  readonly time?: number;
}

/** What the real scenario runner made of the lines that a search found. */
export interface Replayed {
  /** The same lines, with checks of where each input led. */
  readonly scenario: readonly string[];
  readonly steps: readonly RunStep[];
  /** The milliseconds since the start, after each step. */
  readonly times: readonly number[];
  /** Where the run ended, and where it was before its last input. */
  readonly turn: AnyTurn | undefined;
  readonly before: AnyTurn | undefined;
  /** The states entered and the transitions taken by the last input. A history state is reached as a target. */
  readonly reached: readonly string[];
  readonly error: string | null;
}

export const isWait = (line: string | undefined): line is string => line?.startsWith('wait ') ?? false;

export function joinedWaits(first: string, second: string): string {
  const ms = (line: string): number => millisecondsIn(line.slice('wait '.length));
  return `wait ${durationText(ms(first) + ms(second))}`;
}

/** Runs the lines as the command `test` would. A wait in which nothing happens is joined to the next. */
export async function replay(
  underTest: MachineUnderTest,
  lines: readonly string[],
  onLine?: () => void,
  onTurn?: (turn: AnyTurn) => void,
): Promise<Replayed> {
  const run = new ScenarioRunner(
    underTest,
    underTest.createRun((await underTest.freshMachine?.()) ?? underTest.machine),
  );
  const done: (RunStep & { checks: readonly string[]; time: number })[] = [];
  let waiting: string[] = [];
  let turn: AnyTurn | undefined;
  let before: AnyTurn | undefined;
  let error: string | null = null;

  const take = async (work: () => Promise<unknown>): Promise<void> => {
    await work();
    before = turn;
    turn = run.turn as AnyTurn;
    onTurn?.(turn);
    const children = underTest.childStatesOf?.(turn) ?? {};
    const checks = underTest.checksOf(turn, before);
    done.push({
      lines: waiting,
      states: turn.states,
      ...(Object.keys(children).length > 0 && { children }),
      checks,
      time: run.clock.now,
    });
    waiting = [];
  };
  try {
    for (const line of lines) {
      onLine?.();
      const [instruction] = run.parser.read(line);
      // A comment belongs to the input after it.
      if (!instruction && !turn) await take(() => run.start());
      if (instruction?.kind !== 'input' && instruction?.kind !== 'wait') {
        waiting.push(line);
        if (instruction) await run.perform(instruction);
        continue;
      }
      if (!turn) await take(() => run.start());
      const last = done.at(-1)?.lines.at(-1);
      const followsIdleWait = isWait(last) && isWait(line) && turn === before && waiting.length === 0;
      if (followsIdleWait) done.pop();
      waiting.push(followsIdleWait ? joinedWaits(last, line) : line);
      await take(async () => {
        if (await run.perform(instruction)) throw new Error('The program has ended.');
      });
    }
    if (!turn) await take(() => run.start());
  } catch (thrown) {
    error = messageOf(thrown).replaceAll('\n', ' ');
    done.push({ lines: waiting, states: null, checks: [], time: run.clock.now });
  }
  return {
    scenario: done.flatMap((step) => [...step.lines, ...step.checks]),
    steps: done.map(({ checks, time, ...step }) => step),
    times: done.map(({ time }) => time),
    turn,
    before,
    reached: run.latest.flatMap((one) => [
      ...one.entered,
      ...takenIn(one).flatMap(({ id, targets }) => [id, ...targets]),
    ]),
    error,
  };
}
