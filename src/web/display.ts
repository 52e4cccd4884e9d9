import type { Frame } from '../app/frame.js';
import { ChartPanel } from './chart-panel.js';
import { button, byId, element, onClick } from './dom.js';
import { inputText, inspect, showCoverage } from './inspector.js';

/** How many steps the timeline shows on each side of the current one. */
const REACH = 150;

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

/** Draws frames, wherever they come from, and lets the user move among them. */
export class Display {
  /** Outlasts restarts and abandoned branches, since no one run can take every transition. */
  readonly taken = new Set<string>();
  readonly #chart = new ChartPanel();
  readonly #onShow: (frame: Frame) => void;
  #frames: readonly Frame[] = [];
  #index = 0;

  constructor(onShow: (frame: Frame) => void) {
    this.#onShow = onShow;
    onClick('theme', switchTheme);
    onClick('back', () => this.goTo(this.#index - 1));
    onClick('forward', () => this.goTo(this.#index + 1));
    // These are the keys that a presenter's clicker sends.
    document.addEventListener('keydown', (event) => {
      const step = { PageUp: -1, PageDown: 1 }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      this.goTo(this.#index + step);
    });
  }

  get index(): number {
    return this.#index;
  }

  show(frames: readonly Frame[], index: number): void {
    this.#frames = frames;
    this.goTo(index);
  }

  goTo(index: number): void {
    const frame = this.#frames[index];
    if (!frame) return;
    this.#index = index;
    for (const { transitions } of this.#frames.slice(0, index + 1).flatMap(({ step }) => step.trace ?? [])) {
      for (const { id } of transitions) this.taken.add(id);
    }
    const rows = frame.screen.flatMap((line) => [
      ...line.map(({ text, style }) => element('span', style, text)),
      '\n',
    ]);
    byId('screen').replaceChildren(...rows);
    byId('question').textContent = frame.question ?? 'The program has ended.';
    this.#chart.show(frame.step, this.taken);
    inspect(frame);
    showCoverage(this.#chart.transitions, this.taken);
    this.#drawTimeline();
    this.#onShow(frame);
  }

  #drawTimeline(): void {
    const timeline = byId('timeline');
    const hadFocus = timeline.contains(document.activeElement);
    const first = Math.max(0, this.#index - REACH);
    const chips = this.#frames
      .slice(first, this.#index + REACH)
      .map(({ input }, at) =>
        button(first + at > this.#index ? 'later' : '', () => this.goTo(first + at), inputText(input)),
      );
    timeline.replaceChildren(...chips.map((chip) => element('li', '', chip)));
    const current = chips[this.#index - first];
    current?.setAttribute('aria-current', 'step');
    if (current)
      timeline.scrollLeft +=
        current.getBoundingClientRect().right - timeline.getBoundingClientRect().right + 120;
    if (hadFocus) current?.focus();
    byId<HTMLButtonElement>('back').disabled = this.#index === 0;
    byId<HTMLButtonElement>('forward').disabled = this.#index === this.#frames.length - 1;
  }
}
