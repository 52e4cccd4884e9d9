import type { Arrow } from '../arrows.js';
import {
  childrenOf,
  type Diagram,
  type DrawnState,
  holds,
  holdsOnlyRegions,
  labelText,
  ROOT,
  startOf,
} from '../diagram.js';
import { bodyOf, identifiers } from './parts.js';
import { withRings } from './rings.js';

/** What is known of a state when it is declared. */
export interface Declaration {
  readonly id: string;
  /** Whether it is a region that must be drawn as a box, because no divider can be used. */
  readonly isLoose: boolean;
  /** The lines of the states and arrows in it. */
  readonly inner: readonly string[];
}

/** Everything in which PlantUML and Mermaid differ. */
export interface Dialect {
  readonly keywords: readonly string[];
  readonly lineBreak: string;
  /** The line between two regions. */
  readonly divider: string;
  /** Whether an arrow pulls the states that it names into its own block. A top-level arrow does not. */
  readonly movesStates: boolean;
  textOf(label: string): string;
  declare(state: DrawnState, declaration: Declaration): string[];
}

/** An arrow is written in the innermost block that has both its ends. A deeper block would pull them in. */
function homeOf({ lineageOf }: Diagram, { source, target }: Arrow, { movesStates }: Dialect): string | null {
  const aroundTarget = lineageOf(target).slice(0, -1);
  if (movesStates && lineageOf(source).at(-2) !== aroundTarget.at(-1)) return null;
  return (
    lineageOf(source)
      .slice(0, -1)
      .findLast((path) => aroundTarget.includes(path)) ?? null
  );
}

/** Whether a state's regions can be split by dashed lines. Neither format lets an arrow cross such a line. */
function areApart(diagram: Diagram, path: string): boolean {
  return (
    holdsOnlyRegions(diagram, path) &&
    childrenOf(diagram, path).every(({ id }) =>
      diagram.arrows.every(({ source, target }) => holds(diagram, id, source) === holds(diagram, id, target)),
    )
  );
}

/** A diagram as the nested blocks that PlantUML and Mermaid both write. */
export function blocksOf(original: Diagram, dialect: Dialect): string[] {
  const diagram = withRings(original);
  // Mermaid merges states that share a name, so each goes by its whole path.
  const idOf = identifiers(
    diagram.states.map(({ id }) => id),
    dialect.keywords,
  );
  const arrows = diagram.arrows.map((arrow) => ({ ...arrow, home: homeOf(diagram, arrow, dialect) }));

  /** The arrows written in a state, or outside the root for null. `region` keeps those that start in it. */
  const arrowsIn = (path: string | null, region = ROOT): string[] =>
    arrows
      .filter(({ home, source }) => home === path && holds(diagram, region, source))
      .map(({ source, target, labels }) => {
        const label = labels.map(labelText).map(dialect.textOf).join(dialect.lineBreak);
        return `${idOf(source)} --> ${idOf(target)}${label && ` : ${label}`}`;
      });

  const inside = (state: DrawnState): string[] => {
    const children = childrenOf(diagram, state.id);
    if (state.type === 'parallel' && areApart(diagram, state.id))
      return children.flatMap((child, at) => [
        ...(at > 0 ? [dialect.divider] : []),
        ...declare(child),
        ...arrowsIn(state.id, child.id),
      ]);
    const start = startOf(diagram, state);
    const ends = children.filter(({ type }) => type === 'final').map(({ id }) => `${idOf(id)} --> [*]`);
    return [
      ...children.flatMap(declare),
      ...(start ? [`[*] --> ${idOf(start.id)}`] : []),
      ...arrowsIn(state.id),
      ...ends,
    ];
  };

  const declare = (state: DrawnState): string[] =>
    dialect.declare(state, {
      id: idOf(state.id),
      isLoose: state.isRegion && !areApart(diagram, state.frame ?? ROOT),
      inner: childrenOf(diagram, state.id).length > 0 ? inside(state) : [],
    });

  const [root] = diagram.states;
  if (!root) return [];
  const hasArrow = original.arrows.some(({ source, target }) => source === ROOT || target === ROOT);
  const needsFrame = root.type !== 'compound' || bodyOf(root).length > 0 || hasArrow;
  return [...(needsFrame ? declare(root) : inside(root)), ...arrowsIn(null)];
}
