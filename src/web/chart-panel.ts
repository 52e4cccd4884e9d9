import type { Step } from '../app/step.js';
import { isWithin } from '../statechart/structure.js';
import { byId, element, onClick } from './dom.js';
import { Viewport } from './viewport.js';

const VIEWS = ['overview', 'full'] as const;
type View = (typeof VIEWS)[number];

function partsOf(view: View, selector: string): SVGGElement[] {
  return [...byId(view).querySelectorAll<SVGGElement>(selector)];
}

const idsOf = (edge: SVGGElement): string[] => edge.dataset.ids?.split(' ') ?? [];

/** The two drawings of the chart. All it knows of the machine is what the build wrote into them. */
export class ChartPanel {
  readonly #viewports = VIEWS.map((view) => new Viewport(byId(view).querySelector('svg') as SVGSVGElement));
  #view: View = 'overview';

  constructor() {
    for (const view of VIEWS) {
      onClick(`show-${view}`, () => this.#switchTo(view));
      for (const part of partsOf(view, '.state, .edge')) {
        part.tabIndex = 0;
        part.setAttribute('aria-label', part.dataset.name ?? '');
        for (const event of ['focus', 'click']) part.addEventListener(event, () => this.#describe(part));
      }
    }
    onClick('zoom-in', () => {
      this.#viewport?.zoomBy(1.3);
      this.#followActive();
    });
    onClick('zoom-out', () => this.#viewport?.zoomBy(1 / 1.3));
    onClick('zoom-fit', () => this.#viewport?.fit());
  }

  /** Every transition's id, and how to name it. */
  get transitions(): { id: string; name: string }[] {
    return partsOf('full', '.edge').map(({ dataset }) => ({
      id: dataset.ids ?? '',
      name: `${dataset.source}: ${dataset.name}`,
    }));
  }

  show({ states, entered, trace = [] }: Step, taken: ReadonlySet<string>): void {
    const justTaken = trace.flatMap(({ transitions }) => transitions.map(({ id }) => id));
    for (const view of VIEWS) {
      for (const { classList, dataset } of partsOf(view, '.state')) {
        classList.toggle(
          'active',
          states.some((state) => isWithin(state, dataset.state ?? '')),
        );
        classList.toggle('passed', entered.includes(dataset.state ?? ''));
      }
      for (const edge of partsOf(view, '.edge')) {
        edge.classList.toggle(
          'now',
          idsOf(edge).some((id) => justTaken.includes(id)),
        );
        edge.classList.toggle(
          'taken',
          idsOf(edge).every((id) => taken.has(id)),
        );
      }
    }
    this.#followActive();
  }

  #followActive(): void {
    const active = partsOf(this.#view, '.active').at(-1);
    if (active) this.#viewport?.follow(active);
  }

  get #viewport(): Viewport | undefined {
    return this.#viewports[VIEWS.indexOf(this.#view)];
  }

  #switchTo(chosen: View): void {
    this.#view = chosen;
    for (const view of VIEWS) {
      byId(view).hidden = view !== chosen;
      byId(`show-${view}`).setAttribute('aria-pressed', String(view === chosen));
    }
  }

  #describe(part: SVGGElement): void {
    byId('description').replaceChildren(
      element('b', '', part.dataset.name ?? ''),
      part.querySelector('title')?.textContent ?? '',
    );
    if (part.matches(':focus-visible')) this.#viewport?.follow(part.querySelector('text') ?? part);
  }
}
