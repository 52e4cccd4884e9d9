import { childrenOf, type Diagram, holds, withPseudostates } from '../diagram.js';

/**
 * The export formats cannot draw an arrow between a state and one inside it: it is lost, or ends in mid-air.
 * So such an arrow ends at a ring inside the outer state, which stands for that state.
 */
export function withRings(diagram: Diagram): Diagram {
  const rings = new Map<string, string>();
  const endAt = (end: string, other: string): string => {
    if (childrenOf(diagram, end).length === 0 || !holds(diagram, end, other)) return end;
    const ring = `${end}/itself`;
    rings.set(end, ring);
    return ring;
  };
  const arrows = diagram.arrows.map(({ source, target, labels }) => ({
    source: endAt(source, target),
    target: endAt(target, source),
    labels,
  }));
  const pseudostates = diagram.states.flatMap(({ id: frame, name }) => {
    const id = rings.get(frame);
    return id === undefined ? [] : ({ id, frame, type: 'ring', name: `(${name} itself)` } as const);
  });
  return withPseudostates({ ...diagram, arrows }, pseudostates);
}
