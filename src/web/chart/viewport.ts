import { byId, onClick } from '../dom.js';

const STEP = 1.25;
const SCALES = { least: 0.05, most: 3 };

/** Zooms the drawing. The browser scrolls it, so the wheel, the keys and a finger work as they do anywhere. */
export class Viewport {
  readonly #canvas = byId('canvas');
  #scale = 1;

  constructor() {
    const canvas = this.#canvas;
    onClick('zoom-in', () => this.#zoomBy(STEP));
    onClick('zoom-out', () => this.#zoomBy(1 / STEP));
    onClick('zoom-fit', () => this.scaleTo(this.fitting));
    // A pinch on a touchpad comes as this, too.
    canvas.addEventListener(
      'wheel',
      (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        this.#zoomBy(Math.exp(-Math.max(-50, Math.min(50, event.deltaY)) / 200), event);
      },
      { passive: false },
    );
    canvas.addEventListener('pointermove', ({ buttons, pointerType, movementX, movementY }) => {
      if (buttons === 1 && pointerType === 'mouse') canvas.scrollBy(-movementX, -movementY);
    });
    document.addEventListener('keydown', (event) => {
      const factor = { '+': STEP, '=': STEP, '-': 1 / STEP }[event.key];
      const field =
        event.target instanceof HTMLInputElement && !['checkbox', 'file'].includes(event.target.type)
          ? event.target
          : null;
      const isText = field && (field.value !== '' || field.dataset.takesAnyKey === 'true');
      if (!factor || isText || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#zoomBy(factor);
    });
  }

  /** In pixels, with no scroll bar taken off. */
  get size(): { width: number; height: number } {
    const { width, height } = this.#canvas.getBoundingClientRect();
    return {
      width: Math.floor(width),
      height: this.isNarrow ? Math.floor(innerHeight * 0.85) : Math.floor(height),
    };
  }

  /** Whether the page is one column, in which the chart is as tall as it needs. */
  get isNarrow(): boolean {
    return matchMedia('(max-width: 900px)').matches;
  }

  /** The scale at which all of the drawing is seen. */
  get fitting(): number {
    const { width = 1, height = 1 } = this.#svg?.viewBox.baseVal ?? {};
    return Math.min(this.size.width / width, this.size.height / height);
  }

  scaleTo(scale: number): void {
    const svg = this.#svg;
    if (!svg) return;
    this.#scale = Math.min(SCALES.most, Math.max(SCALES.least, scale));
    svg.style.width = `${svg.viewBox.baseVal.width * this.#scale}px`;
    svg.style.height = `${svg.viewBox.baseVal.height * this.#scale}px`;
  }

  /** Brings a part to the middle: always, or only if it is out of sight. */
  centre(part: Element | null | undefined, always = false): void {
    if (!part) return;
    const [seen, at] = [this.#canvas.getBoundingClientRect(), part.getBoundingClientRect()];
    const isSeen =
      at.left >= seen.left && at.right <= seen.right && at.top >= seen.top && at.bottom <= seen.bottom;
    if (always || !isSeen)
      this.#canvas.scrollBy(
        at.x + at.width / 2 - seen.x - seen.width / 2,
        at.y + at.height / 2 - seen.y - seen.height / 2,
      );
  }

  get #svg(): SVGSVGElement | null {
    return this.#canvas.querySelector('svg');
  }

  /** What is under the pointer, or else in the middle, stays where it is. */
  #zoomBy(factor: number, pointer?: { clientX: number; clientY: number }): void {
    const [seen, before] = [this.#canvas.getBoundingClientRect(), this.#svg?.getBoundingClientRect()];
    const { clientX = seen.x + seen.width / 2, clientY = seen.y + seen.height / 2 } = pointer ?? {};
    this.scaleTo(this.#scale * factor);
    const after = this.#svg?.getBoundingClientRect();
    if (!before || !after) return;
    const grown = after.width / before.width;
    this.#canvas.scrollBy(
      after.x + (clientX - before.x) * grown - clientX,
      after.y + (clientY - before.y) * grown - clientY,
    );
  }
}
