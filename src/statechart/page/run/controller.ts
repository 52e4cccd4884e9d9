import { sentence } from '../../check/wording.js';
import type { Chart } from '../../model/chart.js';
import type { MachineSource } from '../../page-contents.js';
import { messageOf } from '../../plain.js';
import { idsTakenIn } from '../../run/frame.js';
import { Stuck } from '../../run/watchdog.js';
import type { Fault, LoadedChart, PlayResult, RecordedStep, StepLines, TimedFrame } from '../engine/api.js';
import { download, textOf } from '../files.js';
import type { Playback } from '../playback.js';
import { faultIn, newlyBroken } from './faults.js';
import { Cancelled, MachineWorker } from './machine-worker.js';
import { type Run, Runs, runOf } from './runs.js';

const DEMONSTRATION = { stepMs: 900, wholeMs: 7000 };

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Plays as many steps as it can. If a step never ends, it plays again up to that step. */
async function playOn(worker: MachineWorker, steps: readonly RecordedStep[], known = 0): Promise<PlayResult> {
  try {
    return await worker.call('play', steps, known);
  } catch (error) {
    if (!(error instanceof Stuck)) throw error;
    const { step = 0 } = error.progress;
    const before =
      step === known
        ? { known, steps: [], frames: [] }
        : await playOn(worker, steps.slice(0, step), Math.min(step, known));
    return { ...before, fault: { message: error.message } };
  }
}

/** Runs a machine for the page, through each edit of it. A user's run that is replaced can be restored. */
export class RunController<Shown extends TimedFrame = TimedFrame> implements Playback {
  /** The chart, the notes and the source of the last machine that loaded. */
  loadedChart: LoadedChart | undefined;
  machineSource: MachineSource;
  /** Why the latest edit did not load. */
  loadFault: Fault | undefined;
  frames: readonly Shown[] = [];
  status = '';
  /** What went wrong with the user's last request. */
  fault: Fault | undefined;
  /** What the machine's code threw since that request, after the input that started it had been handled. */
  lateFault: Fault | undefined;
  wantedInput: string | undefined;
  demonstrated: string | undefined;
  /** Counts the user's requests, so that a demonstration can tell when to stop. */
  requests = 0;
  readonly #runs: Runs;
  readonly #onChange: () => void;
  #worker: MachineWorker;
  /** A search has a Worker of its own, so that the run does not wait for it. */
  #searcher: MachineWorker;
  #candidate: MachineWorker | undefined;
  #queue = Promise.resolve();
  /** The request whose demonstration began last. */
  #playing = -1;

  constructor(machineSource: MachineSource, startLines: StepLines, onChange: () => void) {
    this.machineSource = machineSource;
    this.#runs = new Runs(machineSource.name, startLines);
    this.#onChange = onChange;
    this.#worker = new MachineWorker(machineSource);
    this.#searcher = new MachineWorker(machineSource);
  }

  get chart(): Chart | undefined {
    return this.loadedChart?.chart;
  }

  get index(): number {
    return Math.max(0, Math.min(this.#runs.current.index, this.frames.length - 1));
  }

  get steps(): readonly RecordedStep[] {
    return this.#runs.current.steps;
  }

  get taken(): ReadonlySet<string> {
    return this.#runs.taken;
  }

  get loop(): number | undefined {
    return this.#runs.current.loop;
  }

  get isDemonstrating(): boolean {
    return this.#playing === this.requests;
  }

  get hasEarlierRun(): boolean {
    return this.#runs.previous !== undefined;
  }

  /** Switches to this machine if it loads, and replays the run on it as far as it can. */
  load(machineSource: MachineSource): Promise<void> {
    this.#candidate?.close();
    const worker = new MachineWorker(machineSource, {
      threwLater: (fault) => {
        this.lateFault = fault;
        this.#onChange();
      },
    });
    this.#candidate = worker;
    return this.#act(async () => {
      const loadedChart = await worker.call('loadedChart').catch((error: unknown) => {
        if (error instanceof Stuck)
          return { fault: { message: `${sentence(error.message)} That was as its file loaded.` } };
        throw error;
      });
      this.loadFault =
        'fault' in loadedChart ? loadedChart.fault : newlyBroken(loadedChart, this.loadedChart);
      if ('fault' in loadedChart || this.loadFault) return worker.close();
      if (this.loadedChart) this.#runs.forgetOutcomes();
      const played = await playOn(worker, this.steps);
      this.#worker.close();
      this.#searcher.close();
      [this.#worker, this.#searcher, this.#candidate] = [worker, new MachineWorker(machineSource), undefined];
      [this.loadedChart, this.machineSource] = [loadedChart, machineSource];
      this.#adopt(this.#runs.current, played);
    });
  }

  goTo(index: number): void {
    if (!this.frames[index]) return;
    this.requests++;
    this.#show(index);
  }

  /** Sends one input or wait. Its lines are made when its turn comes, and nothing changes if it fails. */
  send(stepLines: () => StepLines): Promise<void> {
    return this.#act(async () => {
      const next = this.index + 1;
      if (this.frames[this.index]?.isOver !== false) return;
      const steps = [...this.steps.slice(0, next), { lines: stepLines() }];
      const played = await playOn(this.#worker, steps, next);
      if (played.fault) return this.#refuse(played.fault);
      if (next < this.steps.length) this.#runs.archiveCurrent();
      this.#adopt({ steps, index: next }, played);
    });
  }

  restart(startLines: () => StepLines): Promise<void> {
    return this.#act(async () => {
      const run = runOf([startLines()]);
      const played = await playOn(this.#worker, run.steps);
      if (played.fault && this.frames.length > 0) return this.#refuse(played.fault);
      this.#runs.archiveCurrent();
      this.#adopt(run, played);
    });
  }

  /** Plays the run again from another start, as far as it will go. */
  replayFrom(lines: StepLines): void {
    this.#act(async () => {
      this.#runs.forgetOutcomes();
      const run = { ...this.#runs.current, steps: this.steps.with(0, { lines }) };
      this.#adopt(run, await playOn(this.#worker, run.steps));
    });
  }

  undo(): void {
    this.#act(async () => {
      const run = this.#runs.previous;
      if (!run) return;
      const played = await playOn(this.#worker, run.steps);
      this.#runs.rotate();
      this.#adopt(run, played);
    });
  }

  save(): void {
    this.#act(async () => {
      const played = this.steps.slice(0, this.frames.length);
      const text = this.#runs.current.scenario ?? (await this.#worker.call('scenarioOf', played));
      download(`${this.machineSource.name}.scenario`, text);
    });
  }

  open(file: File): void {
    this.#act(async () => {
      const text = await textOf(file).catch((error: unknown) => {
        throw new Error(`${file.name}: ${messageOf(error)}`);
      });
      const read = await this.#worker.call('read', text);
      if (!('fault' in read) && read.linesByStep.length > 0)
        await this.#replaceBy({ ...runOf(read.linesByStep), scenario: text });
      const problem =
        'fault' in read ? read.fault : this.fault ? null : await this.#worker.call('test', text);
      const cause = problem?.message.split('\nlast transitions')[0]?.slice(0, 160);
      if (problem) this.fault = { message: cause ?? '', path: file.name, line: problem.line };
      if (!this.fault) this.status = `${file.name} passes. Step through it with Forward.`;
    });
  }

  /** `startLines` gives the lines with which the machine should start. */
  async showMe(id: string, startLines: () => StepLines): Promise<void> {
    await this.#act(async () => {
      this.status = 'Looking for a way...';
    });
    const { requests } = this;
    const search = (async () => this.#searcher.call('pathTo', id, startLines()))();
    await search.catch(() => {});
    if (requests !== this.requests) return;
    await this.#act(async () => {
      const path = await search;
      if (path.status === 'found') return this.#demonstrate(path.scenario, '', { id });
      this.status = `${path.status === 'unreachable' ? 'It cannot be reached' : 'No way was found'}: ${path.reason}.`;
    });
  }

  /** Plays a scenario step by step, under a caption. From the step `loop` on, it goes round until it is stopped. */
  demonstrate(scenario: string, caption: string, loop: number | null): void {
    this.#act(() => this.#demonstrate(scenario, caption, { loop: loop ?? undefined }));
  }

  /** The Worker answers later, so actions wait their turn however fast they come. */
  #act(action: () => Promise<void>): Promise<void> {
    this.requests++;
    this.#onChange();
    this.#queue = this.#queue
      .then(() => {
        [this.status, this.fault, this.lateFault] = ['', undefined, undefined];
        return action();
      })
      .catch((error: unknown) => {
        if (!(error instanceof Cancelled)) this.fault = { message: messageOf(error) };
      })
      .then(this.#onChange);
    return this.#queue;
  }

  #refuse(fault: Fault): void {
    this.fault = { ...fault, message: `${sentence(fault.message)} Nothing has changed.` };
  }

  async #replaceBy(run: Run): Promise<void> {
    const played = await playOn(this.#worker, run.steps);
    this.#runs.archiveCurrent();
    this.#adopt(run, played);
  }

  #adopt(run: Run, played: PlayResult): void {
    const { known, steps, frames } = played;
    this.#runs.current = { ...run, steps: run.steps.toSpliced(known, steps.length, ...steps) };
    this.frames = [...this.frames.slice(0, known), ...(frames as readonly Shown[])];
    this.fault = faultIn(played, run.steps.length);
    this.wantedInput = played.wantedInput;
    this.#show(run.index);
  }

  #show(index: number, demonstrated?: string): void {
    this.#runs.current = { ...this.#runs.current, index };
    this.demonstrated = demonstrated;
    for (const id of this.frames.slice(0, index + 1).flatMap(idsTakenIn)) this.#runs.taken.add(id);
    this.#runs.keep();
    this.#onChange();
  }

  async #demonstrate(
    scenario: string,
    caption: string,
    { id, loop }: { id?: string; loop?: number | undefined },
  ): Promise<void> {
    const read = await this.#worker.call('read', scenario);
    if ('fault' in read) return this.#refuse(read.fault);
    await this.#replaceBy({ ...runOf(read.linesByStep), scenario, isDemonstration: true, loop });
    const needs = read.needs.length > 0 ? `This way uses: ${read.needs.slice(0, 4).join('; ')}.` : '';
    this.status = `${caption} ${needs}`.trim();
    this.#stepThrough(id);
  }

  /** Steps to the end of the run, unless the user does something else first. */
  async #stepThrough(id: string | undefined): Promise<void> {
    const { requests } = this;
    const { length } = this.frames;
    this.#playing = requests;
    this.#onChange();
    for (
      let index: number | undefined = 1;
      index && index < length;
      index = index + 1 < length ? index + 1 : this.loop
    ) {
      await pause(Math.min(DEMONSTRATION.stepMs, DEMONSTRATION.wholeMs / length));
      if (requests !== this.requests) return;
      this.#show(index);
    }
    if (id && this.frames.slice(-1).flatMap(idsTakenIn).includes(id)) this.#show(this.index, id);
  }
}
