const MOST_ZOOM = 6;
const KEY_STEP = 60;

/** Zooms and pans one SVG by changing its view box: by wheel and drag, or by + − 0 and the arrow keys. */
export class Viewport {
  readonly #svg: SVGSVGElement;
  readonly #whole: { width: number; height: number };
  #zoom = 1;
  #centre = { x: 0, y: 0 };

  constructor(svg: SVGSVGElement) {
    this.#svg = svg;
    const { width, height } = svg.viewBox.baseVal;
    this.#whole = { width, height };
    this.fit();
    svg.tabIndex = 0;
    svg.addEventListener('wheel', (event) => this.#onWheel(event), { passive: false });
    svg.addEventListener('keydown', (event) => this.#onKey(event));
    svg.addEventListener('pointermove', ({ buttons, movementX, movementY }) => {
      if (buttons === 1) this.#pan(-movementX, -movementY);
    });
  }

  fit(): void {
    this.#zoom = 1;
    this.#moveTo(this.#whole.width / 2, this.#whole.height / 2);
  }

  /** The point `fixed` stays where it is on screen. */
  zoomBy(factor: number, fixed = this.#centre): void {
    const zoom = Math.min(MOST_ZOOM, Math.max(1, this.#zoom * factor));
    const part = this.#zoom / zoom;
    this.#zoom = zoom;
    if (zoom === 1) this.fit();
    else
      this.#moveTo(fixed.x + (this.#centre.x - fixed.x) * part, fixed.y + (this.#centre.y - fixed.y) * part);
  }

  /** Brings a part to the middle if it is out of sight. */
  follow(part: SVGGraphicsElement): void {
    const [seen, at] = [this.#svg.getBoundingClientRect(), part.getBoundingClientRect()];
    if (at.left >= seen.left && at.right <= seen.right && at.top >= seen.top && at.bottom <= seen.bottom)
      return;
    const { x, y, width, height } = part.getBBox();
    this.#moveTo(x + width / 2, y + height / 2);
  }

  #pan(right: number, down: number): void {
    const scale = this.#svg.getScreenCTM()?.a ?? 1;
    this.#moveTo(this.#centre.x + right / scale, this.#centre.y + down / scale);
  }

  #moveTo(x: number, y: number): void {
    const within = (value: number, most: number): number => Math.min(most, Math.max(0, value));
    this.#centre = { x: within(x, this.#whole.width), y: within(y, this.#whole.height) };
    const [width, height] = [this.#whole.width / this.#zoom, this.#whole.height / this.#zoom];
    this.#svg.setAttribute(
      'viewBox',
      `${this.#centre.x - width / 2} ${this.#centre.y - height / 2} ${width} ${height}`,
    );
  }

  #onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pointer = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.#svg.getScreenCTM()?.inverse(),
    );
    this.zoomBy(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400), pointer);
  }

  #onKey(event: KeyboardEvent): void {
    const actions: Record<string, () => void> = {
      '+': () => this.zoomBy(1.3),
      '=': () => this.zoomBy(1.3),
      '-': () => this.zoomBy(1 / 1.3),
      '0': () => this.fit(),
      ArrowLeft: () => this.#pan(-KEY_STEP, 0),
      ArrowRight: () => this.#pan(KEY_STEP, 0),
      ArrowUp: () => this.#pan(0, -KEY_STEP),
      ArrowDown: () => this.#pan(0, KEY_STEP),
    };
    const action = event.ctrlKey || event.metaKey ? undefined : actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }
}
