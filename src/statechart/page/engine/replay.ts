import type { AnyTurn, MachineUnderTest, ScenarioRun } from '../../scenario/machine-under-test.js';
import { Parser } from '../../scenario/parse.js';
import { ScenarioRunner } from '../../scenario/runner.js';
import { contentsOf } from '../../scenario/syntax.js';
import type { StepLines } from './api.js';

/** A step's lines, and where they led. */
export interface PlayedStep {
  readonly stepLines: StepLines;
  /** Everything that the step caused, merged into one turn. */
  readonly turn: AnyTurn;
  readonly now: number;
  /** The milliseconds that each timer has left. */
  readonly pending: readonly number[];
}

/** A run that remembers its steps. The same steps give the same run, so going back is only a replay. */
export class Replay<Kind extends ScenarioRun = ScenarioRun> {
  readonly scenarioRun: Kind;
  readonly playedSteps: PlayedStep[] = [];
  readonly #run: ScenarioRunner;

  constructor(underTest: MachineUnderTest, scenarioRun: Kind) {
    this.scenarioRun = scenarioRun;
    this.#run = new ScenarioRunner(underTest, scenarioRun);
  }

  async play(stepLines: StepLines): Promise<PlayedStep> {
    const last = await this.#run.play(stepLines);
    const { latest, clock } = this.#run;
    const turn = {
      ...last,
      before: this.playedSteps.at(-1)?.turn.snapshot ?? null,
      entered: latest.flatMap(({ entered }) => entered),
      microsteps: latest.flatMap(({ microsteps }) => microsteps),
    };
    const playedStep = { stepLines, turn, now: clock.now, pending: clock.pending };
    this.playedSteps.push(playedStep);
    return playedStep;
  }
}

export const isInput = (line: string): boolean => line.startsWith('input ');

/** Splits a scenario into steps, leaving out its checks. Throws `Malformed`. */
export function splitIntoSteps(underTest: MachineUnderTest, text: string): StepLines[] {
  const lines = contentsOf(text);
  const linesByStep: StepLines[] = [];
  const waiting: string[] = [];
  for (const { kind, line } of new Parser(underTest, underTest.createRun(underTest.machine)).read(text)) {
    if (linesByStep.length === 0 && kind !== 'setup' && kind !== 'stub') linesByStep.push(waiting.splice(0));
    if (kind !== 'check') waiting.push(lines[line - 1] ?? '');
    if (kind === 'input' || kind === 'wait') linesByStep.push(waiting.splice(0));
  }
  return linesByStep;
}
