import { SourceError, throwSiteOf } from '../../load/source-error.js';
import { messageOf } from '../../plain.js';
import type { CodeWrapper } from '../../run/wrapped-code.js';
import type { Fault, PlayResult, RecordedStep, TimedFrame, WorkerListener } from './api.js';
import type { Program, ProgramLoader } from './program.js';
import { withRecordedRandomness } from './randomness.js';
import { isInput, type PlayedStep, Replay } from './replay.js';

interface CurrentRun {
  readonly program: Program;
  readonly replay: Replay;
  readonly steps: RecordedStep[];
  readonly frames: TimedFrame[];
}

function hashOf(value: unknown): number {
  let hash = 0;
  for (const letter of JSON.stringify(value)) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  return hash;
}

export function faultOf(error: unknown, paths: readonly string[]): Fault {
  if (error instanceof SourceError) return { message: error.reason, path: error.path, line: error.line };
  return { message: messageOf(error), ...throwSiteOf(error, paths) };
}

function frameOf({ program, replay }: CurrentRun, playedStep: PlayedStep): TimedFrame {
  const { stepLines, turn, now, pending } = playedStep;
  const frame = program.frameOf(playedStep, replay.scenarioRun);
  const last = stepLines.at(-1);
  const input = last?.startsWith('wait') ? last : frame.input;
  return { ...frame, input, now, pending, isOver: turn.snapshot.status !== 'active' };
}

/** Plays the page's runs. It continues the previous run where it can, and otherwise starts again. */
export class ReplayRunner {
  readonly #load: ProgramLoader;
  readonly #paths: readonly string[];
  readonly #listener: WorkerListener;
  #run: CurrentRun | undefined;
  #running: string | undefined;
  /** XState wraps what a guard throws in a message of its own, so the original error is kept here. */
  #thrown: { readonly name: string; readonly error: unknown } | undefined;

  constructor(load: ProgramLoader, paths: readonly string[], listener: WorkerListener) {
    this.#load = load;
    this.#paths = paths;
    this.#listener = listener;
  }

  async play(steps: readonly RecordedStep[], seen: number): Promise<PlayResult> {
    const done = this.#run?.steps ?? [];
    const goesOn = JSON.stringify(done) === JSON.stringify(steps.slice(0, done.length));
    let run = goesOn ? this.#run : undefined;
    let fault: Fault | undefined;
    try {
      for (const { lines, tape = {} } of steps.slice(run?.steps.length)) {
        this.#listener.progress({ step: run?.steps.length ?? 0 });
        this.#thrown = undefined;
        // What a module reads as it loads belongs to the start.
        const isUserCode = (): boolean => !run || this.#running !== undefined;
        const answers = await withRecordedRandomness(tape, isUserCode, async () => {
          run ??= await this.#begin();
          run.frames.push(frameOf(run, await run.replay.play(lines)));
        });
        const last = run?.frames.at(-1);
        const parts = [last, ...(last?.children ?? [])].flatMap((frame) => [frame?.states, frame?.context]);
        run?.steps.push({ lines, tape: answers, outcome: hashOf(parts) });
      }
    } catch (error) {
      fault = this.#faultOf(error);
    }
    // A machine that has thrown cannot be continued.
    this.#run = fault ? undefined : run;

    const { steps: played = [], frames = [], program } = run ?? {};
    const at = played.findIndex(({ outcome }, at) => outcome !== (steps[at]?.outcome ?? outcome));
    const divergedAt = at < 0 ? undefined : at;
    const known = Math.min(seen, played.length, divergedAt ?? seen);
    const lacksInput = played.length === 0 && !steps[0]?.lines.some(isInput);
    const wantedInput = lacksInput ? await program?.wantedInput?.() : undefined;
    return { known, steps: played.slice(known), frames: frames.slice(known), divergedAt, fault, wantedInput };
  }

  async scenarioOf(steps: readonly RecordedStep[]): Promise<string> {
    const { fault } = await this.play(steps, steps.length);
    if (!this.#run) throw new Error(fault?.message ?? 'There is no run to save.');
    return this.#run.program.scenarioOf(this.#run.replay);
  }

  async #begin(): Promise<CurrentRun> {
    const program = await this.#load(this.#wrapper);
    return { program, replay: new Replay(program.underTest, program.createRun()), steps: [], frames: [] };
  }

  readonly #wrapper: CodeWrapper = (name, run) => {
    const outer = this.#running;
    this.#running = name;
    this.#listener.running(name);
    try {
      return run();
    } catch (error) {
      this.#thrown ??= { name, error };
      throw error;
    } finally {
      this.#running = outer;
      this.#listener.running(outer);
    }
  };

  #faultOf(error: unknown): Fault {
    if (!this.#thrown) return faultOf(error, this.#paths);
    const fault = faultOf(this.#thrown.error, this.#paths);
    return { ...fault, message: `${this.#thrown.name} threw: ${fault.message}` };
  }
}
