import type { Chart } from '../../statechart/chart.js';
import { lineages, type View } from '../../statechart/draw/diagram.js';
import type { Layout } from '../../statechart/draw/layout.js';
import { legendOf } from '../../statechart/draw/legend.js';
import { svgOf, toSvg } from '../../statechart/draw/svg.js';
import { FONT } from '../../statechart/draw/text.js';
import { type Frame, idsTakenIn } from '../../statechart/frame.js';
import { messageOf } from '../../statechart/plain.js';
import { summaryOf } from '../../statechart/structure.js';
import { byId, element, onClick, say } from '../dom.js';
import { Drawings, viewsAround } from './drawings.js';
import { idsOf, light, partsOf, type Selection } from './lights.js';
import { Viewport } from './viewport.js';

const MODES = ['follow', 'overview', 'whole'] as const;
const HINT =
  'Follow draws the ways out of the active states, and the way just taken. Click a state or an arrow to read what it does, or the mark beside a name to open or close it.';

/** How far a small chart is enlarged, and how far the whole of a large one is shrunk, against the page's text. */
const MOST_SCALE = 1.4;
const WIDE_ENOUGH = 1300;
const WHOLE_SCALE = 0.75;

/** The chart: chooses what to draw, draws it, and lights it. */
export class ChartPanel {
  readonly #chart: Chart;
  readonly #drawings: Drawings;
  readonly #viewport = new Viewport();
  readonly #taken: ReadonlySet<string>;
  #mode: (typeof MODES)[number] = 'follow';
  #opened: Record<string, boolean> = {};
  #frame: Frame | undefined;
  /** The frame that the view was chosen for. It stands while it shows all that happens, so that the chart keeps still. */
  #framed: Frame | undefined;
  #selection: Selection = {};
  /** A transition that was asked for, and is drawn in place of the active states. */
  #visited: string | undefined;
  #drawn: Layout | undefined;
  #requests = 0;

  constructor(chart: Chart, taken: ReadonlySet<string>) {
    this.#chart = chart;
    this.#taken = taken;
    this.#drawings = new Drawings(chart);
    for (const mode of MODES) onClick(`show-${mode}`, () => this.#switchTo(mode));
    const canvas = byId('canvas');
    canvas.addEventListener('click', ({ target }) => this.#press(target as Element));
    canvas.addEventListener(
      'focusin',
      ({ target }) =>
        (target as Element).matches('.state:focus-visible, .label:focus-visible') &&
        this.#press(target as Element),
    );
    canvas.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      this.#press(event.target as Element);
    });
    let width = innerWidth;
    // A phone's height changes whenever its address bar or keyboard moves.
    addEventListener('resize', () => {
      if (innerWidth !== width || !this.#viewport.isNarrow) this.#draw(true);
      width = innerWidth;
    });
    const legend = legendOf(520);
    byId('signs').innerHTML = svgOf({ width: 520, height: legend.height }, '', legend.markup);
    this.#select({});
  }

  show(frame: Frame): void {
    const drawn = new Set(partsOf('.label').flatMap(idsOf));
    const isShown =
      String(frame.states) === String(this.#framed?.states) && idsTakenIn(frame).every((id) => drawn.has(id));
    if (!isShown || this.#visited || this.#mode !== 'follow') this.#framed = frame;
    if (frame !== this.#frame) this.#select({});
    [this.#frame, this.#visited] = [frame, undefined];
    this.#draw();
  }

  /** Selects a transition, and draws it if it is not on show. */
  async visit(id: string): Promise<void> {
    this.#select({ ids: [id] });
    await this.#draw();
    if (!partsOf('.label').some(({ dataset }) => dataset.id === id)) {
      this.#visited = id;
      this.#switchTo('follow', true);
    }
    this.#viewport.centre(partsOf('.label.selected')[0]);
    byId('diagram').scrollIntoView({ block: 'nearest' });
  }

  #switchTo(mode: (typeof MODES)[number], keepsVisit = false): void {
    [this.#mode, this.#opened] = [mode, {}];
    if (!keepsVisit) this.#visited = undefined;
    this.#framed = this.#frame;
    for (const one of MODES) byId(`show-${one}`).setAttribute('aria-pressed', String(one === mode));
    this.#draw(true);
  }

  #viewsOf(frame: Frame): View[] {
    if (this.#mode !== 'follow') return [{ isOverview: this.#mode === 'overview' }];
    const visited = this.#chart.transitions.find(({ id }) => id === this.#visited);
    const taken = idsTakenIn(frame);
    if (!visited) return viewsAround(this.#chart, frame.states, taken);
    const since = taken.includes(visited.id) ? taken.slice(taken.indexOf(visited.id) + 1) : [];
    return viewsAround(this.#chart, visited.source === null ? frame.states : [visited.source], [
      ...since,
      visited.id,
    ]);
  }

  async #draw(mustRescale = false): Promise<void> {
    const [frame, request, canvas] = [this.#frame, ++this.#requests, byId('canvas')];
    if (!frame) return;
    // At this scale a label is as large as the page's text. A small screen has no room for that.
    const textScale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / FONT.size;
    const least = innerWidth < WIDE_ENOUGH ? textScale * 0.65 : textScale;
    const { width, height } = this.#viewport.size;
    const views = this.#viewsOf(this.#framed ?? frame).map((view) => ({ ...view, opened: this.#opened }));
    light(this.#chart, frame, this.#taken, this.#selection);
    canvas.setAttribute('aria-busy', 'true');
    const layout = await this.#drawings
      .firstThatFits(views, { width: width / least, height: height / least })
      .catch((error: unknown) => void say(messageOf(error)));
    if (request !== this.#requests) return;
    const isNew = layout !== undefined && layout !== this.#drawn;
    if (isNew) this.#put(layout);
    if (isNew || mustRescale) {
      const floor = {
        follow: this.#viewport.isNarrow ? 0 : least,
        overview: 0,
        whole: textScale * WHOLE_SCALE,
      }[this.#mode];
      this.#viewport.scaleTo(Math.max(floor, Math.min(this.#viewport.fitting, textScale * MOST_SCALE)));
    }
    light(this.#chart, frame, this.#taken, this.#selection);
    const lit = this.#visited
      ? partsOf('.label.selected')[0]
      : (canvas.querySelector('.toggle:focus') ?? partsOf('.state.active').at(-1));
    this.#viewport.centre(lit, isNew || mustRescale);
    canvas.setAttribute('aria-busy', 'false');
  }

  #put(layout: Layout): void {
    const canvas = byId('canvas');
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

  #press(target: Element): void {
    const part = target.closest<SVGGElement>('.toggle, .label, .arrow, .state');
    const { toggle, closed, state } = part?.dataset ?? {};
    if (toggle === undefined) {
      this.#select(!part ? {} : state === undefined ? { ids: idsOf(part) } : { state });
      return;
    }
    const lineOf = lineages(this.#chart);
    // A state opens by one level, so those inside it that are not active stay closed.
    const active = this.#frame?.states.flatMap(lineOf) ?? [];
    const inner = this.#chart.states.filter(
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
    const { root, states, transitions } = this.#chart;
    this.#selection = selection;
    const told = [
      ...[root, ...states]
        .filter(({ id }) => id === selection.state)
        .map(({ id, name, description }) => [id || name, description]),
      ...transitions
        .filter(({ id }) => selection.ids?.includes(id))
        .map((one) => [summaryOf(one).replace('->', '→'), one.description]),
    ];
    const parts = told.flatMap(([name = '', description = '']) => [
      element('b', '', name),
      `${description} `,
    ]);
    byId('description').replaceChildren(
      ...(parts.length > 0 ? parts : [root.description && states.length < 15 ? root.description : HINT]),
    );
    if (this.#frame) light(this.#chart, this.#frame, this.#taken, selection);
  }
}
