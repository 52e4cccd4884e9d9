import type { MachineSource } from '../../page-contents.js';
import type { StepLines, TimedFrame } from '../engine/api.js';
import { RunController } from '../run/controller.js';
import { Checker } from './checker.js';
import { Drafts } from './drafts.js';

/** The chart is updated after a pause in the typing of this length. */
const PAUSE_MS = 400;

/** Keeps the run in step with the edited files, and the check too once the user has asked for one. */
export class Workspace<Shown extends TimedFrame = TimedFrame> {
  readonly drafts: Drafts;
  readonly controller: RunController<Shown>;
  readonly checker: Checker;
  readonly #onChange: () => void;
  #followed: MachineSource;
  #timer = 0;

  constructor(machineSource: MachineSource, startLines: StepLines, onChange: () => void) {
    this.drafts = new Drafts(machineSource);
    this.controller = new RunController(machineSource, startLines, onChange);
    this.checker = new Checker(onChange);
    this.#onChange = onChange;
    this.#followed = this.drafts.edited;
    this.#begin();
  }

  write(path: string, text: string): void {
    this.drafts.write(path, text);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#follow(), PAUSE_MS);
    this.#onChange();
  }

  /** Takes the files as they have been saved outside the page. */
  replace(machineSource: MachineSource): void {
    this.drafts.original = machineSource;
    this.#follow();
    this.#onChange();
  }

  check(): void {
    this.#follow(true);
  }

  /** If the stored edits do not load, the original is loaded first, so there is still a chart to show. */
  async #begin(): Promise<void> {
    const { controller, drafts } = this;
    await controller.load(this.#followed);
    const isWhole = !controller.loadFault && controller.loadedChart?.broken.length === 0;
    if (isWhole || !drafts.paths.some((path) => drafts.isEdited(path))) return;
    await controller.load(drafts.original);
    await controller.load(this.#followed);
  }

  #follow(mustCheck = false): void {
    const [before, now] = [this.#followed, this.drafts.edited];
    this.#followed = now;
    const isNewMachine = JSON.stringify(now.files) !== JSON.stringify(before.files);
    const isAsked = ['checking', 'checked'].includes(this.checker.phase);
    if (isNewMachine) this.controller.load(now);
    if (mustCheck || (isAsked && (isNewMachine || now.claims !== before.claims)))
      this.checker.check(now, { name: this.drafts.claimsPath, text: now.claims });
  }
}
