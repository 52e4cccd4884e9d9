import { createRef } from 'preact';

export const ZOOM_STEP = 1.25;
const SCALES = { least: 0.05, most: 3 };

/** The box around some parts, on the screen. */
function boxAround(parts: readonly Element[]): DOMRect {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const [left, top] = (['left', 'top'] as const).map((side) =>
    Math.min(...boxes.map((box) => box[side])),
  ) as [number, number];
  const [right, bottom] = (['right', 'bottom'] as const).map((side) =>
    Math.max(...boxes.map((box) => box[side])),
  ) as [number, number];
  return new DOMRect(left, top, right - left, bottom - top);
}

/** Room for a scroll bar and a little padding, in pixels. */
const MARGIN = 24;

/** Zooms the drawing. The browser scrolls it, so the wheel, the keys and a finger work as they do anywhere. */
export class Viewport {
  readonly ref = createRef<HTMLElement>();
  /** Whether the user has chosen the scale, which then stays through each new drawing. */
  isZoomed = false;
  #scale = 1;

  get figure(): HTMLElement {
    return this.ref.current as HTMLElement;
  }

  /** The size in pixels, including any scroll bar. */
  get size(): { width: number; height: number } {
    const { width, height } = this.figure.getBoundingClientRect();
    return { width: Math.floor(width), height: Math.floor(height) };
  }

  /** Whether the page is one column. */
  get isNarrow(): boolean {
    return matchMedia('(max-width: 900px)').matches;
  }

  /** The scale at which all of the drawing is seen. */
  get fitting(): number {
    const { width = 1, height = 1 } = this.#svg?.viewBox.baseVal ?? {};
    return Math.min(this.size.width / width, this.size.height / height);
  }

  /** The largest scale at which all of these parts are seen. */
  scaleToSee(parts: readonly Element[]): number {
    if (parts.length === 0) return SCALES.most;
    const { width, height } = boxAround(parts);
    return this.#scale * Math.min((this.size.width - MARGIN) / width, (this.size.height - MARGIN) / height);
  }

  /** Sets the scale. With no argument, it applies the previous scale to a new drawing. */
  scaleTo(scale = this.#scale): void {
    const svg = this.#svg;
    if (!svg) return;
    this.#scale = Math.min(SCALES.most, Math.max(SCALES.least, scale));
    svg.style.width = `${svg.viewBox.baseVal.width * this.#scale}px`;
    svg.style.height = `${svg.viewBox.baseVal.height * this.#scale}px`;
  }

  /** Scrolls the page to the chart, where the window is too small for all the panels. */
  reveal(): void {
    this.figure.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  fit(): void {
    this.isZoomed = false;
    this.scaleTo(this.fitting);
  }

  /** Centres parts if out of sight, or `always`. If they do not all fit, it shows the first from its top. */
  centre(parts: readonly Element[], always = false): void {
    if (parts.length === 0) return;
    const { left, top } = this.figure.getBoundingClientRect();
    const { clientWidth, clientHeight } = this.figure;
    const all = boxAround(parts);
    const at = all.width <= clientWidth && all.height <= clientHeight ? all : boxAround(parts.slice(0, 1));
    const isSeen =
      at.left >= left && at.right <= left + clientWidth && at.top >= top && at.bottom <= top + clientHeight;
    if (always || !isSeen)
      this.figure.scrollBy(
        at.left - left - Math.max(0, clientWidth - at.width) / 2,
        at.top - top - Math.max(0, clientHeight - at.height) / 2,
      );
  }

  get #svg(): SVGSVGElement | null {
    return this.figure.querySelector('svg');
  }

  drag({ buttons, pointerType, movementX, movementY }: PointerEvent): void {
    if (buttons === 1 && pointerType === 'mouse') this.figure.scrollBy(-movementX, -movementY);
  }

  /** A pinch on a touchpad also arrives as a wheel event with Ctrl. */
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

  /** Zooms around the pointer, or else around the middle. */
  zoomBy(factor: number, pointer?: { clientX: number; clientY: number }): void {
    const seen = this.figure.getBoundingClientRect();
    const before = this.#svg?.getBoundingClientRect();
    const { clientX = seen.x + seen.width / 2, clientY = seen.y + seen.height / 2 } = pointer ?? {};
    this.isZoomed = true;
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
