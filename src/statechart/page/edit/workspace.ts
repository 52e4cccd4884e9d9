import type { MachineSource } from '../../page-contents.js';
import type { StepLines, TimedFrame } from '../engine/api.js';
import { RunController } from '../run/controller.js';
import { Checker } from './checker.js';
import { Drafts } from './drafts.js';

/** The chart is updated after a pause in the typing of this length. */
const PAUSE_MS = 400;

const haveSameFiles = (a: MachineSource, b: MachineSource): boolean =>
  JSON.stringify(a.files) === JSON.stringify(b.files);

/** Keeps the run in step with the edited files, and the check too once the user has asked for one. */
export class Workspace<Shown extends TimedFrame = TimedFrame> {
  readonly drafts: Drafts;
  readonly controller: RunController<Shown>;
  readonly checker: Checker;
  /** The files and the claims as they were at the last pause in the typing. */
  followed: MachineSource;
  readonly #onChange: () => void;
  #timer = 0;

  constructor(machineSource: MachineSource, startOf: (claims: string) => StepLines, onChange: () => void) {
    this.drafts = new Drafts(machineSource, () => this.#followSoon());
    this.followed = this.drafts.edited;
    this.controller = new RunController(machineSource, startOf(this.followed.claims), onChange);
    this.checker = new Checker(onChange);
    this.#onChange = onChange;
    this.#begin();
  }

  /** Makes a change to the drafts, and follows it. */
  edit(change: () => void): void {
    change();
    this.#followSoon();
  }

  /** Takes the files as they have been saved outside the page. */
  replace(machineSource: MachineSource): void {
    this.drafts.original = machineSource;
    this.#follow();
  }

  check(): void {
    this.#follow(true);
  }

  /** The stored edits may not load, and there should still be a chart to show. */
  async #begin(): Promise<void> {
    const { controller, drafts } = this;
    for (const earlier of [drafts.lastLoaded, drafts.original]) {
      if (controller.chart || haveSameFiles(earlier, this.followed)) break;
      await controller.load(earlier);
    }
    await this.#load(this.followed);
  }

  async #load(machineSource: MachineSource): Promise<void> {
    await this.controller.load(machineSource);
    if (machineSource === this.controller.machineSource) this.drafts.noteLoaded(machineSource);
  }

  #followSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#follow(), PAUSE_MS);
    this.#onChange();
  }

  #follow(mustCheck = false): void {
    const [before, now] = [this.followed, this.drafts.edited];
    this.followed = now;
    const isNewMachine = !haveSameFiles(now, before);
    const isAsked = ['checking', 'checked'].includes(this.checker.phase);
    if (isNewMachine) this.#load(now);
    if (mustCheck || (isAsked && (isNewMachine || now.claims !== before.claims)))
      this.checker.check(now, { name: now.claimsName, text: now.claims });
    this.#onChange();
  }
}
