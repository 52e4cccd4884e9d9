import type { Chart } from '../statechart/chart.js';
import { type Frame, idsTakenIn } from '../statechart/frame.js';
import { ChartPanel } from './chart/panel.js';
import { showContext } from './context-tree.js';
import { CoverageList } from './coverage.js';
import { button, byId, element, onClick } from './dom.js';
import { inspect } from './inspector.js';

/** How many steps the timeline shows on each side of the current one. */
const REACH = 150;

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

interface Listeners<Kind extends Frame> {
  onShow(frame: Kind, index: number): void;
  onShowMe?(id: string): void;
}

/** Draws frames, wherever they come from, and lets the user move among them. */
export class Display<Kind extends Frame> {
  /** Outlasts restarts and abandoned branches, since no one run can take every transition. */
  readonly taken = new Set<string>();
  readonly #chart: Chart;
  readonly #panel: ChartPanel;
  readonly #coverage: CoverageList;
  readonly #listeners: Listeners<Kind>;
  #frames: readonly Kind[] = [];
  #index = 0;

  constructor(chart: Chart, listeners: Listeners<Kind>) {
    this.#chart = chart;
    this.#listeners = listeners;
    this.#panel = new ChartPanel(chart, this.taken);
    this.#coverage = new CoverageList(chart, { ...listeners, onChoose: (id) => this.#panel.visit(id) });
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

  show(frames: readonly Kind[], index: number): void {
    this.#frames = frames;
    this.goTo(index);
  }

  select(id: string): void {
    this.#panel.visit(id);
  }

  goTo(index: number): void {
    const frame = this.#frames[index];
    if (!frame) return;
    this.#index = index;
    for (const id of this.#frames.slice(0, index + 1).flatMap(idsTakenIn)) this.taken.add(id);
    this.#panel.show(frame);
    inspect(frame, this.#chart);
    showContext(frame, this.#frames[index - 1]);
    this.#coverage.show(this.taken);
    this.#drawTimeline();
    this.#listeners.onShow(frame, index);
  }

  #drawTimeline(): void {
    const timeline = byId('timeline');
    const hadFocus = timeline.contains(document.activeElement);
    const first = Math.max(0, this.#index - REACH);
    const chips = this.#frames
      .slice(first, this.#index + REACH)
      .map(({ input }, at) =>
        button(first + at > this.#index ? 'later' : '', () => this.goTo(first + at), input),
      );
    timeline.replaceChildren(...chips.map((chip) => element('li', '', chip)));
    const current = chips[this.#index - first];
    current?.setAttribute('aria-current', 'step');
    if (current)
      timeline.scrollLeft +=
        current.getBoundingClientRect().right - timeline.getBoundingClientRect().right + 120;
    if (hadFocus) current?.focus({ preventScroll: true });
    byId<HTMLButtonElement>('back').disabled = this.#index === 0;
    byId<HTMLButtonElement>('forward').disabled = this.#index === this.#frames.length - 1;
  }
}
