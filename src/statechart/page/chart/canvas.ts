import { TooLarge } from '../../draw/best-layout.js';
import { lineages, type View } from '../../draw/diagram.js';
import type { Layout } from '../../draw/layout.js';
import { toSvg } from '../../draw/svg.js';
import { FONT } from '../../draw/text.js';
import type { Chart } from '../../model/chart.js';
import { messageOf } from '../../plain.js';
import { type Frame, idsTakenIn } from '../../run/frame.js';
import { tabStore } from '../stored.js';
import { highlight, idsOf, partsOf, type Selection } from './highlight.js';
import { LayoutCache, viewsAround } from './layout-cache.js';
import { Viewport } from './viewport.js';

export type Mode = 'follow' | 'overview' | 'whole';

/** The most that a small chart is enlarged and a large one shrunk, relative to the page's text. */
const MOST_SCALE = 1.4;
const WHOLE_SCALE = 0.75;
/** Follow mode makes labels smaller than the page's text only on a phone, or to fit the active states. */
const LEAST_SCALE = 0.86;
/** It goes down to this if that shows every way out of them. */
const LEAST_IF_WHOLE = 0.64;

/** The frame to show for a machine that has not started. */
const NO_FRAME: Frame = {
  input: '',
  states: [],
  entered: [],
  trace: [],
  verdicts: {},
  context: null,
  derived: {},
};

/** The chart's SVG. This class chooses what to draw, draws it, and highlights it. */
export class ChartCanvas {
  readonly viewport = new Viewport();
  readonly #chosenMode = tabStore<Mode>('view');
  mode = this.#chosenMode.recall() ?? 'follow';
  selection: Selection = {};
  /** Why the last drawing could not be made. */
  failure = '';
  readonly #layouts = new LayoutCache();
  readonly #onChange: () => void;
  #taken: ReadonlySet<string> = new Set();
  #chart: Chart | undefined;
  #opened: Record<string, boolean> = {};
  #frame = NO_FRAME;
  /** The frame that the view was chosen for. It stays while all is in view, to keep the chart still. */
  #framed = NO_FRAME;
  /** The id of a transition that the user chose, which is drawn in place of the active states. */
  #visited: string | undefined;
  #drawn: Layout | undefined;
  #requests = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  resize(): void {
    this.#draw(true);
  }

  show(chart: Chart, taken: ReadonlySet<string>, frame = NO_FRAME): void {
    const drawn = new Set(partsOf('.label').flatMap(idsOf));
    const isShown =
      String(frame.states) === String(this.#framed.states) && idsTakenIn(frame).every((id) => drawn.has(id));
    if (!isShown || chart !== this.#chart || this.#visited || this.mode !== 'follow') this.#framed = frame;
    if (chart.root.name !== this.#chart?.root.name) this.#opened = {};
    this.#chart = chart;
    this.#frame = frame;
    this.#taken = taken;
    this.#visited = undefined;
    this.#select({});
    this.#draw();
  }

  /** Selects a transition, and draws it if it is not on show. */
  async visit(id: string): Promise<void> {
    this.#select({ ids: [id] });
    await this.#draw();
    if (!partsOf('.label').some(({ dataset }) => dataset.id === id)) this.switchTo('follow', id);
    this.viewport.centre(partsOf('.label.selected'));
    this.viewport.reveal();
  }

  switchTo(mode: Mode, visited?: string): void {
    this.mode = mode;
    this.#chosenMode.keep(mode);
    this.#opened = {};
    this.#visited = visited;
    this.#framed = this.#frame;
    this.viewport.isZoomed = false;
    this.#onChange();
    this.#draw(true);
  }

  #viewsOf(chart: Chart, frame: Frame): View[] {
    if (this.mode !== 'follow') return [{ isOverview: this.mode === 'overview' }];
    const visited = chart.transitions.find(({ id }) => id === this.#visited);
    const taken = idsTakenIn(frame);
    if (!visited) return viewsAround(chart, frame.states, taken);
    const since = taken.includes(visited.id) ? taken.slice(taken.indexOf(visited.id) + 1) : [];
    return viewsAround(chart, visited.source === null ? frame.states : [visited.source], [
      ...since,
      visited.id,
    ]);
  }

  async #draw(mustRescale = false): Promise<void> {
    const chart = this.#chart;
    if (!chart) return;
    const request = ++this.#requests;
    const canvas = this.viewport.figure;
    // At this scale a label is as large as the page's text.
    const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / FONT.size;
    const least = textScale * (this.viewport.isNarrow ? LEAST_SCALE : 1);
    const { width, height } = this.viewport.size;
    const views = this.#viewsOf(chart, this.#framed).map((view) => ({ ...view, opened: this.#opened }));
    canvas.setAttribute('aria-busy', 'true');
    this.failure = '';
    const layout = await this.#layouts
      .firstThatFits(chart, views, { width: width / least, height: height / least })
      .catch((error: unknown) => {
        this.failure = `${messageOf(error)}${error instanceof TooLarge ? ' Follow shows a part of it.' : ''}`;
        this.#onChange();
      });
    if (request !== this.#requests) return;
    const isNew = layout !== undefined && layout !== this.#drawn;
    if (isNew) this.#put(layout);
    this.#highlight();
    const active = partsOf('.state.active').filter(({ dataset }) => this.#isInnermost(dataset.state));
    if ((isNew || mustRescale) && !this.viewport.isZoomed) {
      const isWhole = this.viewport.fitting >= textScale * LEAST_IF_WHOLE && !this.viewport.isNarrow;
      const partial = Math.max(textScale * LEAST_SCALE, Math.min(least, this.viewport.scaleToSee(active)));
      const follow = isWhole ? 0 : partial;
      const floor = { follow, overview: 0, whole: textScale * WHOLE_SCALE }[this.mode];
      this.viewport.scaleTo(Math.max(floor, Math.min(this.viewport.fitting, textScale * MOST_SCALE)));
    }
    const wanted = partsOf(this.#visited ? '.label.selected' : '.toggle:focus');
    this.viewport.centre(wanted.length > 0 ? wanted : active, isNew || mustRescale);
    canvas.setAttribute('aria-busy', 'false');
  }

  /** Whether no active state is drawn inside the state at `path`. */
  #isInnermost(path: string | undefined): boolean {
    return !partsOf('.state.active').some(({ dataset }) => dataset.state?.startsWith(`${path}.`));
  }

  #put(layout: Layout): void {
    const canvas = this.viewport.figure;
    const focused = canvas.querySelector<SVGGElement>('.toggle:focus')?.dataset.toggle;
    this.#drawn = layout;
    // `toSvg` has escaped all the text.
    canvas.innerHTML = toSvg(layout, false);
    this.viewport.scaleTo();
    for (const part of partsOf('.state, .label, .toggle')) {
      const { toggle, closed } = part.dataset;
      part.tabIndex = 0;
      part.setAttribute('role', 'button');
      if (toggle !== undefined)
        part.setAttribute('aria-label', `${closed === 'true' ? 'Open' : 'Close'} ${toggle}`);
      else if (!part.querySelector('text')) part.setAttribute('aria-label', 'At once');
      if (toggle !== undefined && toggle === focused) part.focus();
    }
  }

  press(target: Element): void {
    const part = target.closest<SVGGElement>('.toggle, .label, .arrow, .state');
    const { toggle, closed, state } = part?.dataset ?? {};
    const chart = this.#chart;
    if (toggle === undefined || !chart) {
      this.#select(!part ? {} : state === undefined ? { ids: idsOf(part) } : { state });
      return;
    }
    const lineageOf = lineages(chart);
    // A state opens by one level, so those inside it that are not active stay closed.
    const active = this.#frame.states.flatMap(lineageOf);
    const inner = chart.states.filter(
      ({ id, parent, type }) => parent === toggle && type === 'compound' && !active.includes(id),
    );
    this.#opened = {
      ...Object.fromEntries(inner.map(({ id }) => [id, false])),
      ...this.#opened,
      [toggle]: closed === 'true',
    };
    this.#draw();
  }

  #select(selection: Selection): void {
    this.selection = selection;
    this.#highlight();
    this.#onChange();
  }

  #highlight(): void {
    if (this.#chart) highlight(this.#chart, this.#frame, this.#taken, this.selection);
  }
}
