import { createRef } from 'preact';

export const ZOOM_STEP = 1.25;
const SCALES = { least: 0.05, most: 3 };

/** Zooms the drawing. The browser scrolls it, so the wheel, the keys and a finger work as they do anywhere. */
export class Viewport {
  readonly ref = createRef<HTMLElement>();
  #scale = 1;

  get figure(): HTMLElement {
    return this.ref.current as HTMLElement;
  }

  /** In pixels, with no scroll bar taken off. */
  get size(): { width: number; height: number } {
    const { width, height } = this.figure.getBoundingClientRect();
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
    const seen = this.figure.getBoundingClientRect();
    const at = part.getBoundingClientRect();
    const isSeen =
      at.left >= seen.left && at.right <= seen.right && at.top >= seen.top && at.bottom <= seen.bottom;
    if (always || !isSeen)
      this.figure.scrollBy(
        at.x + at.width / 2 - seen.x - seen.width / 2,
        at.y + at.height / 2 - seen.y - seen.height / 2,
      );
  }

  get #svg(): SVGSVGElement | null {
    return this.figure.querySelector('svg');
  }

  drag({ buttons, pointerType, movementX, movementY }: PointerEvent): void {
    if (buttons === 1 && pointerType === 'mouse') this.figure.scrollBy(-movementX, -movementY);
  }

  /** A pinch on a touchpad comes as this, too. */
  zoomByWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-Math.max(-50, Math.min(50, event.deltaY)) / 200), event);
  }

  zoomByKey(event: KeyboardEvent): void {
    const factor = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[event.key];
    const field = (event.target as Element).closest<HTMLInputElement>('input:not([type=checkbox])');
    const isText = field && (field.value !== '' || field.dataset.takesAnyKey === 'true');
    if (!factor || isText || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.zoomBy(factor);
  }

  /** What is under the pointer, or else in the middle, stays where it is. */
  zoomBy(factor: number, pointer?: { clientX: number; clientY: number }): void {
    const seen = this.figure.getBoundingClientRect();
    const before = this.#svg?.getBoundingClientRect();
    const { clientX = seen.x + seen.width / 2, clientY = seen.y + seen.height / 2 } = pointer ?? {};
    this.scaleTo(this.#scale * factor);
    const after = this.#svg?.getBoundingClientRect();
    if (!before || !after) return;
    const grown = after.width / before.width;
    this.figure.scrollBy(
      after.x + (clientX - before.x) * grown - clientX,
      after.y + (clientY - before.y) * grown - clientY,
    );
  }
}
