import { chartOf } from '../../statechart/chart.js';
import { durationText } from '../../statechart/duration.js';
import { type Frame, idsTakenIn } from '../../statechart/frame.js';
import { messageOf } from '../../statechart/plain.js';
import type { Stage } from '../../statechart/scenario/subject.js';
import { testScenario } from '../../statechart/scenario/test.js';
import { PathFinder } from '../../statechart/search/paths.js';
import { Display } from '../display.js';
import { byId, onClick, say } from '../dom.js';
import { download, onFileChosen, textOf } from './files.js';
import { type KeptRun, Memory } from './memory.js';
import { ignoreSecondClicks } from './pointer.js';
import type { Commands, Program } from './program.js';
import { type Moment, type Move, movesOf, Replay } from './replay.js';

const MOST_EARLIER_RUNS = 20;
const SHOW_ME = { stepMs: 900, wholeMs: 7000 };
/** How long a search runs before the page gets a turn. */
const SLICE_MS = 50;

const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs a program in the page. Every run that another replaces can be had back. */
export class Player<Kind extends Stage, Shown extends Frame> implements Commands {
  readonly #program: Program<Kind, Shown>;
  readonly #display: Display<Shown>;
  readonly #memory: Memory;
  readonly #finder: PathFinder;
  #replay: Replay<Kind>;
  #frames: Shown[] = [];
  #opened: string | undefined;
  #earlier: readonly KeptRun[] = [];
  #queue = Promise.resolve();
  /** Counts what the user has asked for, so that a demonstration can tell when to stop. */
  #requests = 0;

  /** `key` tells this page's runs from another's. */
  constructor(key: string, programFor: (commands: Commands) => Program<Kind, Shown>) {
    const program = programFor(this);
    this.#program = program;
    this.#memory = new Memory(`${key} ${program.name}`);
    this.#replay = new Replay(program.subject, program.stage());
    let sliceEnd = 0;
    this.#finder = new PathFinder(program.subject, {
      onAttempt: async () => {
        if (performance.now() < sliceEnd) return;
        await pause();
        sliceEnd = performance.now() + SLICE_MS;
      },
    });
    this.#display = new Display(chartOf(program.subject.machine), {
      onShow: (frame, index) => this.#offer(frame, index),
      onShowMe: (id) => this.#act(() => this.#showMe(id)),
    });
    ignoreSecondClicks();
    onClick('restart', () =>
      this.#act(async () => this.#replaceBy({ moves: [await program.opening()], index: 0 })),
    );
    onClick('undo', () => this.#act(() => this.#undo()));
    onClick('save', () =>
      this.#act(async () =>
        download(`${program.name}.scenario`, this.#opened ?? program.scenarioOf(this.#replay)),
      ),
    );
    onClick('next-timer', () => this.send(`wait ${durationText(this.#moment?.pending[0] ?? 0)}`));
    onClick('one-second', () => this.send('wait 1s'));
    onFileChosen((file) => this.#act(() => this.#open(file)));
    this.#act(() => this.#resume());
  }

  send(line: string): void {
    this.#act(async () => {
      if (this.#moment?.turn.snapshot.status !== 'active') return;
      const [{ index }, before, move] = [this.#display, this.#run, this.#program.moveFor(line)];
      if (index < before.moves.length - 1)
        return this.#replaceBy({ moves: [...before.moves.slice(0, index + 1), move], index: index + 1 });
      try {
        await this.#replay.make(move);
      } catch (error) {
        // A machine that has thrown is dead, so the run is made again without that move.
        await this.#load(before);
        throw error;
      }
      this.#opened = undefined;
      this.#draw(index + 1);
    });
  }

  restart(opening: Move): void {
    this.#act(() => this.#replaceBy({ moves: [opening], index: 0 }));
  }

  redraw(): void {
    this.#frames = [];
    this.#draw(this.#display.index);
  }

  get #moment(): Moment | undefined {
    return this.#replay.moments[this.#display.index];
  }

  get #run(): KeptRun {
    return { moves: this.#replay.moves, index: this.#display.index, opened: this.#opened };
  }

  /** Ports answer later, so actions wait their turn however fast they come. */
  #act(action: () => Promise<void>): void {
    this.#requests++;
    this.#queue = this.#queue
      .then(() => say(''))
      .then(action)
      .catch((error: unknown) => say(messageOf(error)));
  }

  async #resume(): Promise<void> {
    const kept = this.#memory.recall();
    for (const id of kept?.taken ?? []) this.#display.taken.add(id);
    this.#earlier = kept?.earlier ?? [];
    const isBack =
      kept &&
      (await this.#load(kept.run).then(
        () => true,
        () => false,
      ));
    if (!isBack) await this.#load({ moves: [await this.#program.opening()], index: 0 });
  }

  async #load({ moves, index, opened }: KeptRun): Promise<void> {
    const replay = new Replay(this.#program.subject, this.#program.stage());
    for (const move of moves) await replay.make(move);
    [this.#replay, this.#frames, this.#opened] = [replay, [], opened];
    this.#draw(index);
  }

  async #replaceBy(run: KeptRun): Promise<void> {
    const before = this.#run;
    await this.#load(run);
    if (before.moves.length > 1) this.#earlier = [...this.#earlier, before].slice(-MOST_EARLIER_RUNS);
    this.#draw(run.index);
  }

  async #undo(): Promise<void> {
    const [run, now] = [this.#earlier.at(-1), this.#run];
    if (!run) return;
    // The run on show goes to the far end, so that going back often enough comes round to it.
    this.#earlier = [...(now.moves.length > 1 ? [now] : []), ...this.#earlier.slice(0, -1)];
    await this.#load(run);
  }

  #draw(index: number): void {
    const { moments, stage } = this.#replay;
    for (const moment of moments.slice(this.#frames.length)) {
      const [frame, last = ''] = [this.#program.frameOf(moment, stage), moment.move.at(-1)];
      this.#frames.push(last.startsWith('wait') ? { ...frame, input: last } : frame);
    }
    this.#display.show(this.#frames, index);
  }

  #offer(frame: Shown, index: number): void {
    const moment = this.#replay.moments[index];
    if (!moment) return;
    const [next] = moment.pending;
    this.#program.offer(frame, moment, this.#replay.stage);
    byId('clock').hidden = !this.#replay.moments.some(({ pending }) => pending.length > 0);
    byId('now').textContent = `${moment.now / 1000} s`;
    byId('next-timer').textContent = next === undefined ? 'No timer' : `Wait ${durationText(next)}`;
    byId<HTMLButtonElement>('next-timer').disabled = next === undefined;
    byId<HTMLButtonElement>('undo').disabled = this.#earlier.length === 0;
    this.#memory.keep({ run: this.#run, earlier: this.#earlier, taken: [...this.#display.taken] });
  }

  async #open(file: File): Promise<void> {
    const [text, { subject }] = [await textOf(file), this.#program];
    const { status, problem } = await testScenario(subject, text);
    if (status !== 'malformed') {
      // A file that fails can be stepped through as far as the machine will run it.
      const trial = new Replay(subject, subject.stage(subject.machine));
      const made = async (): Promise<void> => {
        for (const move of movesOf(subject, text)) await trial.make(move);
      };
      await made().catch(() => {});
      if (trial.moves.length > 0) await this.#replaceBy({ moves: trial.moves, index: 0, opened: text });
    }
    const cause = problem?.message.split('\nlast transitions')[0]?.slice(0, 160);
    say(
      problem
        ? `${file.name}:${problem.line}: ${cause}`
        : `${file.name} passes. Step through it with Forward.`,
    );
  }

  async #showMe(id: string): Promise<void> {
    say('Looking for a way...');
    const path = await this.#finder.find(id);
    if (path.status !== 'found')
      return say(
        `${path.status === 'unreachable' ? 'It cannot be reached' : 'No way was found'}: ${path.reason}.`,
      );
    const moves = movesOf(this.#program.subject, path.scenario);
    await this.#replaceBy({ moves, index: 0, opened: path.scenario });
    const needs = [...new Set(moves.flat().flatMap((line) => this.#program.meaningOf(line) ?? []))];
    say(needs.length > 0 ? `This way needs: ${needs.slice(0, 4).join('; ')}.` : '');
    this.#play(id);
  }

  /** Steps to the end of the run, until the user does something else. */
  async #play(id: string): Promise<void> {
    const [requests, { length }] = [this.#requests, this.#frames];
    for (let index = 0; index < length - 1; index++) {
      await pause(Math.min(SHOW_ME.stepMs, SHOW_ME.wholeMs / length));
      if (requests !== this.#requests || this.#display.index !== index) return;
      this.#display.goTo(index + 1);
    }
    if (this.#frames.slice(-1).flatMap(idsTakenIn).includes(id)) this.#display.select(id);
  }
}
