import {
  type Arrow,
  childrenOf,
  type Diagram,
  type DrawnState,
  defaultOf,
  labelText,
  ROOT,
} from '../diagram.js';
import { Blocks } from './blocks.js';
import { bodyOf, historyName, identifiers, indented } from './parts.js';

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
  label.replace(/[#;:"<>{}%`*\p{Cc}]|(?<=direction)\s/giu, (character) => `#${character.charCodeAt(0)};`);

export function toMermaid(diagram: Diagram): string {
  // Mermaid merges states that share a name, so each goes by its whole path.
  const idOf = identifiers(
    diagram.states.map(({ id }) => id),
    KEYWORDS,
  );
  const blocks = new Blocks(diagram);
  const arrowLine = ({ source, target, labels }: Arrow): string => {
    const label = labels.map(labelText).map(textOf).join('<br>');
    return `${idOf(source)} --> ${idOf(target)}${label && ` : ${label}`}`;
  };

  const inside = (state: DrawnState): string[] => {
    const children = childrenOf(diagram, state.id);
    const initial = defaultOf(diagram, state);
    if (blocks.isSplit(state))
      return children.flatMap((child, at) => [
        ...(at > 0 ? ['--'] : []),
        ...declare(child),
        ...blocks.arrowsIn(state.id, child.id).map(arrowLine),
      ]);
    return [
      ...children.flatMap(declare),
      ...(initial ? [`[*] --> ${idOf(initial.id)}`] : []),
      ...blocks.arrowsIn(state.id).map(arrowLine),
      ...children.filter(({ type }) => type === 'final').map(({ id }) => `${idOf(id)} --> [*]`),
    ];
  };

  const declare = (state: DrawnState): string[] => {
    const id = idOf(state.id);
    const body = bodyOf(state).map(textOf);
    const fallback = defaultOf(diagram, state);
    if (state.type === 'history')
      return [
        `state "${textOf(historyName(state))}" as ${id}`,
        ...(fallback ? [`${id} --> ${idOf(fallback.id)}`] : []),
      ];
    const head = `state "${textOf(state.name)}${blocks.isLoose(state) ? ' (region)' : ''}" as ${id}`;
    // Listed inside their state, because Mermaid draws only one loop on a state.
    if (childrenOf(diagram, state.id).length === 0) return [head, ...body.map((row) => `${id} : ${row}`)];
    return [
      `${head} {`,
      ...indented(inside(state)),
      '}',
      ...(body.length ? [`note right of ${id} : ${body.join('<br>')}`] : []),
    ];
  };

  const top = diagram.states.filter(({ id }) => id === ROOT).flatMap(blocks.needsFrame ? declare : inside);
  return ['stateDiagram-v2', ...indented([...top, ...blocks.arrowsIn(null).map(arrowLine)])].join('\n');
}
