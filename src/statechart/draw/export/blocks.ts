import { type Arrow, childrenOf, type Diagram, type DrawnState, holds, lineageIn, ROOT } from '../diagram.js';
import { bodyOf } from './parts.js';

/** A diagram as the nested blocks that PlantUML and Mermaid both write. */
export class Blocks {
  readonly #diagram: Diagram;
  /** An arrow stands in the innermost block that has both its ends, since one further in would pull them into it. */
  readonly #arrows = new Map<string | null, Arrow[]>();
  /** The states that an arrow leaves or enters, from a sibling or from further out. */
  readonly #crossed = new Set<string>();

  constructor(diagram: Diagram) {
    this.#diagram = diagram;
    for (const arrow of diagram.arrows) {
      const from = lineageIn(diagram, arrow.source);
      const to = lineageIn(diagram, arrow.target);
      const home = from.slice(0, -1).findLast((path) => to.slice(0, -1).includes(path)) ?? null;
      if (!this.#arrows.get(home)?.push(arrow)) this.#arrows.set(home, [arrow]);
      for (const path of [...from, ...to])
        if (from.includes(path) !== to.includes(path)) this.#crossed.add(path);
    }
  }

  /** Whether the root has anything of its own to show. */
  get needsFrame(): boolean {
    const [root] = this.#diagram.states;
    return (
      root !== undefined && (root.type !== 'compound' || bodyOf(root).length > 0 || this.#arrows.has(null))
    );
  }

  /** Null is outside the root. With `region`, only those that start in it. */
  arrowsIn(path: string | null, region = ROOT): Arrow[] {
    return (this.#arrows.get(path) ?? []).filter(({ source }) => holds(this.#diagram, region, source));
  }

  /** Whether a state can be split by dashed lines. Neither program lets an arrow cross one. */
  isSplit({ id, type }: DrawnState): boolean {
    return type === 'parallel' && this.#areApart(id);
  }

  /** Whether it is a region that has to be a box. */
  isLoose({ isRegion, frame }: DrawnState): boolean {
    return isRegion && !this.#areApart(frame ?? ROOT);
  }

  #areApart(path: string): boolean {
    return childrenOf(this.#diagram, path).every(({ id }) => !this.#crossed.has(id));
  }
}
