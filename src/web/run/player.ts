import { type Chart, chartOf } from '../../statechart/chart.js';
import { type Frame, idsTakenIn } from '../../statechart/frame.js';
import { messageOf } from '../../statechart/plain.js';
import type { Stage } from '../../statechart/scenario/subject.js';
import { testScenario } from '../../statechart/scenario/test.js';
import { PathFinder } from '../../statechart/search/paths.js';
import type { Playback } from '../playback.js';
import { download, textOf } from './files.js';
import { type KeptRun, Memory } from './memory.js';
import type { Program } from './program.js';
import { type Moment, playableStanzasOf, Replay, type Stanza, stanzasOf } from './replay.js';

const MOST_EARLIER_RUNS = 20;
const SHOW_ME = { stepMs: 900, wholeMs: 7000 };
/** How long a search runs before the page gets a turn. */
const SLICE_MS = 50;

const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs a program in the page. Every run that another replaces can be had back. */
export class Player<Kind extends Stage = Stage, Shown extends Frame = Frame> implements Playback {
  readonly chart: Chart;
  readonly taken = new Set<string>();
  replay: Replay<Kind>;
  frames: Shown[] = [];
  index = 0;
  status = '';
  demonstrated: string | undefined;
  /** Counts what the user has asked for, so that a demonstration can tell when to stop. */
  requests = 0;
  readonly #program: Program<Kind, Shown>;
  readonly #onChange: () => void;
  readonly #memory: Memory;
  readonly #finder: PathFinder;
  #opened: string | undefined;
  #earlier: readonly KeptRun[] = [];
  #queue = Promise.resolve();

  constructor(program: Program<Kind, Shown>, onChange: () => void) {
    this.chart = chartOf(program.subject.machine);
    this.replay = new Replay(program.subject, program.stage());
    this.#program = program;
    this.#onChange = onChange;
    this.#memory = new Memory(program.name);
    let sliceEnd = 0;
    this.#finder = new PathFinder(program.subject, {
      pause: async () => {
        if (performance.now() < sliceEnd) return;
        await pause();
        sliceEnd = performance.now() + SLICE_MS;
      },
    });
    this.#act(() => this.#resume());
  }

  get moment(): Moment | undefined {
    return this.replay.moments[this.index];
  }

  get hasEarlierRun(): boolean {
    return this.#earlier.length > 0;
  }

  goTo(index: number): void {
    if (!this.frames[index]) return;
    this.requests++;
    this.#show(index);
  }

  /** Sends one input or wait, as a scenario line. */
  send(line: string): void {
    this.#act(async () => {
      if (this.moment?.turn.snapshot.status !== 'active') return;
      const before = this.#run;
      const stanza = this.#program.stanzaFor(line);
      const next = this.index + 1;
      if (next < before.stanzas.length)
        return this.#replaceBy({ stanzas: [...before.stanzas.slice(0, next), stanza], index: next });
      try {
        await this.replay.play(stanza);
      } catch (error) {
        // A machine that has thrown is dead, so the run is made again without that stanza.
        await this.#load(before);
        throw error;
      }
      this.#opened = undefined;
      this.#show(next);
    });
  }

  restart(opening?: Stanza): void {
    this.#act(async () =>
      this.#replaceBy({ stanzas: [opening ?? (await this.#program.opening())], index: 0 }),
    );
  }

  undo(): void {
    this.#act(async () => {
      const run = this.#earlier.at(-1);
      if (!run) return;
      // The run on show goes to the far end, so that going back often enough comes round to it.
      this.#earlier = [...(this.frames.length > 1 ? [this.#run] : []), ...this.#earlier.slice(0, -1)];
      await this.#load(run);
    });
  }

  save(): void {
    const program = this.#program;
    this.#act(async () =>
      download(`${program.name}.scenario`, this.#opened ?? program.scenarioOf(this.replay)),
    );
  }

  open(file: File): void {
    this.#act(async () => {
      const { subject } = this.#program;
      const text = await textOf(file);
      const { status, problem } = await testScenario(subject, text);
      const stanzas = status === 'malformed' ? [] : await playableStanzasOf(subject, text);
      if (stanzas.length > 0) await this.#replaceBy({ stanzas, index: 0, opened: text });
      const cause = problem?.message.split('\nlast transitions')[0]?.slice(0, 160);
      const passes = `${file.name} passes. Step through it with Forward.`;
      this.#say(problem ? `${file.name}:${problem.line}: ${cause}` : passes);
    });
  }

  showMe(id: string): void {
    this.#act(async () => {
      this.#say('Looking for a way...');
      const path = await this.#finder.find(id);
      if (path.status !== 'found') {
        const verdict = path.status === 'unreachable' ? 'It cannot be reached' : 'No way was found';
        return this.#say(`${verdict}: ${path.reason}.`);
      }
      const stanzas = stanzasOf(this.#program.subject, path.scenario);
      await this.#replaceBy({ stanzas, index: 0, opened: path.scenario });
      const needs = [...new Set(stanzas.flat().flatMap((line) => this.#program.meaningOf(line) ?? []))];
      this.#say(needs.length > 0 ? `This way needs: ${needs.slice(0, 4).join('; ')}.` : '');
      this.#demonstrate(id);
    });
  }

  remakeFrames(): void {
    this.frames = [];
    this.#show(this.index);
  }

  get #run(): KeptRun {
    return { stanzas: this.replay.stanzas, index: this.index, opened: this.#opened };
  }

  /** Ports answer later, so actions wait their turn however fast they come. */
  #act(action: () => Promise<void>): void {
    this.requests++;
    this.#onChange();
    this.#queue = this.#queue
      .then(() => this.#say(''))
      .then(action)
      .catch((error: unknown) => this.#say(messageOf(error)));
  }

  #say(status: string): void {
    this.status = status;
    this.#onChange();
  }

  async #resume(): Promise<void> {
    const kept = this.#memory.recall();
    for (const id of kept?.taken ?? []) this.taken.add(id);
    this.#earlier = kept?.earlier ?? [];
    // A run that no longer replays gives way to a new one.
    if (kept) await this.#load(kept.run).catch(() => {});
    if (this.frames.length === 0) await this.#load({ stanzas: [await this.#program.opening()], index: 0 });
  }

  async #load({ stanzas, index, opened }: KeptRun): Promise<void> {
    const replay = new Replay(this.#program.subject, this.#program.stage());
    for (const stanza of stanzas) await replay.play(stanza);
    this.replay = replay;
    this.frames = [];
    this.#opened = opened;
    this.#show(index);
  }

  async #replaceBy(run: KeptRun): Promise<void> {
    const before = this.#run;
    await this.#load(run);
    if (before.stanzas.length > 1) this.#earlier = [...this.#earlier, before].slice(-MOST_EARLIER_RUNS);
    this.#show(run.index);
  }

  #show(index: number, demonstrated?: string): void {
    const { moments, stage } = this.replay;
    for (const moment of moments.slice(this.frames.length)) {
      const frame = this.#program.frameOf(moment, stage);
      const last = moment.stanza.at(-1);
      this.frames.push(last?.startsWith('wait') ? { ...frame, input: last } : frame);
    }
    this.index = index;
    this.demonstrated = demonstrated;
    for (const id of this.frames.slice(0, index + 1).flatMap(idsTakenIn)) this.taken.add(id);
    this.#program.settle?.(stage);
    this.#memory.keep({ run: this.#run, earlier: this.#earlier, taken: [...this.taken] });
    this.#onChange();
  }

  /** Steps to the end of the run, until the user does something else. */
  async #demonstrate(id: string): Promise<void> {
    const { requests } = this;
    const { length } = this.frames;
    for (let index = 1; index < length; index++) {
      await pause(Math.min(SHOW_ME.stepMs, SHOW_ME.wholeMs / length));
      if (requests !== this.requests || index !== this.index + 1) return;
      this.#show(index);
    }
    if (this.frames.slice(-1).flatMap(idsTakenIn).includes(id)) this.#show(this.index, id);
  }
}
