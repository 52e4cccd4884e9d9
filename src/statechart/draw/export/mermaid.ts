import {
  type Arrow,
  childrenOf,
  type Diagram,
  type DrawnState,
  defaultOf,
  labelText,
  ROOT,
} from '../diagram.js';
import { bodyOf, historyName, homeOf, identifiers, indented, isSplit, needsFrame } from './parts.js';

const KEYWORDS = [
  'state',
  'note',
  'class',
  'classdef',
  'style',
  'direction',
  'scale',
  'hide',
  'end',
  'as',
  'default',
  'click',
  'root',
];

const textOf = (label: string): string =>
  label.replace(/[#;:"<>{}%`*\p{Cc}]/gu, (character) => `#${character.charCodeAt(0)};`);

export function toMermaid(diagram: Diagram): string {
  // Mermaid merges states that share a name, so each goes by its whole path.
  const idOf = identifiers(
    diagram.states.map(({ id }) => id),
    KEYWORDS,
  );
  const arrowLine = ({ source, target, labels }: Arrow): string => {
    const label = labels.map(labelText).map(textOf).join('<br>');
    return `${idOf(source)} --> ${idOf(target)}${label && ` : ${label}`}`;
  };
  // An arrow stands in the innermost block that has both its ends, since one further in would pull them into it.
  const arrowsIn = (path: string | null): string[] =>
    diagram.arrows.filter((arrow) => homeOf(diagram, arrow) === path).map(arrowLine);

  const inside = (state: DrawnState): string[] => {
    const children = childrenOf(diagram, state.id);
    const initial = defaultOf(diagram, state);
    const divider = isSplit(diagram, state) ? ['--'] : [];
    const ownLoops = (child: DrawnState): string[] =>
      divider.length
        ? diagram.arrows
            .filter((arrow) => homeOf(diagram, arrow) === state.id && arrow.source.startsWith(child.id))
            .map(arrowLine)
        : [];
    return [
      ...children.flatMap((child, at) => [...(at > 0 ? divider : []), ...declare(child), ...ownLoops(child)]),
      ...(initial ? [`[*] --> ${idOf(initial.id)}`] : []),
      ...(divider.length ? [] : arrowsIn(state.id)),
      ...children.filter(({ type }) => type === 'final').map(({ id }) => `${idOf(id)} --> [*]`),
    ];
  };

  const declare = (state: DrawnState): string[] => {
    const [id, body] = [idOf(state.id), bodyOf(state).map(textOf)];
    const fallback = defaultOf(diagram, state);
    if (state.type === 'history')
      return [
        `state "${textOf(historyName(state))}" as ${id}`,
        ...(fallback ? [`${id} --> ${idOf(fallback.id)}`] : []),
      ];
    const isLoose =
      state.isRegion && !diagram.states.some((one) => one.id === state.frame && isSplit(diagram, one));
    const head = `state "${textOf(state.name)}${isLoose ? ' (region)' : ''}" as ${id}`;
    // Listed inside their state, because Mermaid draws only one loop on a state.
    if (childrenOf(diagram, state.id).length === 0) return [head, ...body.map((row) => `${id} : ${row}`)];
    return [
      `${head} {`,
      ...indented(inside(state)),
      '}',
      ...(body.length ? [`note right of ${id} : ${body.join('<br>')}`] : []),
    ];
  };

  const top = diagram.states.filter(({ id }) => id === ROOT).flatMap(needsFrame(diagram) ? declare : inside);
  return ['stateDiagram-v2', ...indented([...top, ...arrowsIn(null)])].join('\n');
}
