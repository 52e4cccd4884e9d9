import type { Chart } from '../../statechart/chart.js';
import { lineages, type View } from '../../statechart/draw/diagram.js';
import type { Layout } from '../../statechart/draw/layout.js';
import { toSvg } from '../../statechart/draw/svg.js';
import { FONT } from '../../statechart/draw/text.js';
import { type Frame, idsTakenIn } from '../../statechart/frame.js';
import { messageOf } from '../../statechart/plain.js';
import { Drawings, viewsAround } from './drawings.js';
import { idsOf, light, partsOf, type Selection } from './lights.js';
import { Viewport } from './viewport.js';

export type Mode = 'follow' | 'overview' | 'whole';

/** How far a small chart is enlarged, and how far the whole of a large one is shrunk, against the page's text. */
const MOST_SCALE = 1.4;
const WIDE_ENOUGH = 1300;
const WHOLE_SCALE = 0.75;

/** The chart's SVG: chooses what to draw, draws it, and lights it. */
export class ChartCanvas {
  readonly chart: Chart;
  readonly viewport = new Viewport();
  mode: Mode = 'follow';
  selection: Selection = {};
  /** Why the last drawing could not be made. */
  failure = '';
  readonly #drawings: Drawings;
  readonly #onChange: () => void;
  #taken: ReadonlySet<string> = new Set();
  #pageWidth = innerWidth;
  #opened: Record<string, boolean> = {};
  #frame: Frame | undefined;
  /** The frame that the view was chosen for. It stands while it shows all that happens, so that the chart keeps still. */
  #framed: Frame | undefined;
  /** A transition that was asked for, and is drawn in place of the active states. */
  #visited: string | undefined;
  #drawn: Layout | undefined;
  #requests = 0;

  constructor(chart: Chart, onChange: () => void) {
    this.chart = chart;
    this.#drawings = new Drawings(chart);
    this.#onChange = onChange;
  }

  resize(): void {
    // A phone's height changes whenever its address bar or keyboard moves.
    if (innerWidth !== this.#pageWidth || !this.viewport.isNarrow) this.#draw(true);
    this.#pageWidth = innerWidth;
  }

  show(frame: Frame, taken: ReadonlySet<string>): void {
    const drawn = new Set(partsOf('.label').flatMap(idsOf));
    const isShown =
      String(frame.states) === String(this.#framed?.states) && idsTakenIn(frame).every((id) => drawn.has(id));
    if (!isShown || this.#visited || this.mode !== 'follow') this.#framed = frame;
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
    this.viewport.centre(partsOf('.label.selected')[0]);
    this.viewport.figure.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  switchTo(mode: Mode, visited?: string): void {
    this.mode = mode;
    this.#opened = {};
    this.#visited = visited;
    this.#framed = this.#frame;
    this.#onChange();
    this.#draw(true);
  }

  #viewsOf(frame: Frame): View[] {
    if (this.mode !== 'follow') return [{ isOverview: this.mode === 'overview' }];
    const visited = this.chart.transitions.find(({ id }) => id === this.#visited);
    const taken = idsTakenIn(frame);
    if (!visited) return viewsAround(this.chart, frame.states, taken);
    const since = taken.includes(visited.id) ? taken.slice(taken.indexOf(visited.id) + 1) : [];
    return viewsAround(this.chart, visited.source === null ? frame.states : [visited.source], [
      ...since,
      visited.id,
    ]);
  }

  async #draw(mustRescale = false): Promise<void> {
    if (!this.#framed) return;
    const request = ++this.#requests;
    const canvas = this.viewport.figure;
    // At this scale a label is as large as the page's text. A small screen has no room for that.
    const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / FONT.size;
    const least = innerWidth < WIDE_ENOUGH ? textScale * 0.65 : textScale;
    const { width, height } = this.viewport.size;
    const views = this.#viewsOf(this.#framed).map((view) => ({ ...view, opened: this.#opened }));
    canvas.setAttribute('aria-busy', 'true');
    this.failure = '';
    const layout = await this.#drawings
      .firstThatFits(views, { width: width / least, height: height / least })
      .catch((error: unknown) => {
        this.failure = messageOf(error);
        this.#onChange();
      });
    if (request !== this.#requests) return;
    const isNew = layout !== undefined && layout !== this.#drawn;
    if (isNew) this.#put(layout);
    if (isNew || mustRescale) {
      const floor = {
        follow: this.viewport.isNarrow ? 0 : least,
        overview: 0,
        whole: textScale * WHOLE_SCALE,
      }[this.mode];
      this.viewport.scaleTo(Math.max(floor, Math.min(this.viewport.fitting, textScale * MOST_SCALE)));
    }
    this.#light();
    const lit = this.#visited
      ? partsOf('.label.selected')[0]
      : (canvas.querySelector('.toggle:focus') ?? partsOf('.state.active').at(-1));
    this.viewport.centre(lit, isNew || mustRescale);
    canvas.setAttribute('aria-busy', 'false');
  }

  #put(layout: Layout): void {
    const canvas = this.viewport.figure;
    const focused = canvas.querySelector<SVGGElement>('.toggle:focus')?.dataset.toggle;
    this.#drawn = layout;
    // All text in it has been escaped.
    canvas.innerHTML = toSvg(layout, false);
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
    if (toggle === undefined) {
      this.#select(!part ? {} : state === undefined ? { ids: idsOf(part) } : { state });
      return;
    }
    const lineOf = lineages(this.chart);
    // A state opens by one level, so those inside it that are not active stay closed.
    const active = this.#frame?.states.flatMap(lineOf) ?? [];
    const inner = this.chart.states.filter(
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
    this.#light();
    this.#onChange();
  }

  #light(): void {
    if (this.#frame) light(this.chart, this.#frame, this.#taken, this.selection);
  }
}
