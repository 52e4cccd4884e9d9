import {
  type Arrow,
  childrenOf,
  type Diagram,
  type DrawnState,
  defaultArrows,
  holds,
  labelText,
  ROOT,
} from '../diagram.js';
import { escapeMarkup } from '../markup.js';
import { bodyOf, historyName, identifiers, indented } from './parts.js';

const KEYWORDS = ['node', 'edge', 'graph', 'digraph', 'subgraph', 'strict'];

/** Graphviz reads a backslash even in HTML. */
const textOf = (text: string): string => escapeMarkup(text).replaceAll('\\', '\\\\');

const leftAligned = (lines: readonly string[]): string =>
  lines.map((line) => `${textOf(line)}<br align="left"/>`).join('');

function tableOf(state: DrawnState): string {
  const body = bodyOf(state);
  const name = `<tr><td><b>${textOf(state.name)}</b>${state.isClosed ? ' o-o' : ''}</td></tr>`;
  return `<<table border="0">${name}${body.length ? `<hr/><tr><td>${leftAligned(body)}</td></tr>` : ''}</table>>`;
}

export function toDot(diagram: Diagram): string {
  const idOf = identifiers(
    diagram.states.map(({ id }) => id),
    KEYWORDS,
  );
  const isFrame = (path: string): boolean => childrenOf(diagram, path).length > 0;
  const isNested = ({ source, target }: Arrow): boolean =>
    holds(diagram, source, target) || holds(diagram, target, source);
  const isTied = (path: string): boolean =>
    diagram.arrows.some((arrow) => [arrow.source, arrow.target].includes(path) && isNested(arrow));
  const defaults = defaultArrows(diagram);
  /** The node of a state's initial dot, if it has one. */
  const startOf = (path: string): string | undefined =>
    defaults.some(({ source, isFromDot }) => source === path && isFromDot)
      ? `"${idOf(path)} start"`
      : undefined;

  // Graphviz joins only nodes, so a frame's arrow is tied to its first or last one, and cut off at its border.
  const firstIn = (path: string): string => {
    const [first] = childrenOf(diagram, path);
    return first ? (startOf(path) ?? firstIn(first.id)) : idOf(path);
  };
  const lastIn = (path: string): string => {
    const last = childrenOf(diagram, path).findLast(({ type }) => type !== 'history');
    return last ? lastIn(last.id) : idOf(path);
  };

  /** `start` is the initial dot that it comes from. Between a frame and what it holds, the frame's end is a ring. */
  const arrowLine = (arrow: Arrow, start?: string): string => {
    const { source, target, labels } = arrow;
    const isLoose = !start && isNested(arrow);
    const isFromFrame = !start && isFrame(source);
    const isToFrame = isFrame(target);
    const attributes = [
      labels.some((label) => labelText(label)) &&
        `label=<${leftAligned(labels.map((label) => ` ${labelText(label)} `))}>`,
      isFromFrame && (isLoose ? 'dir=both, arrowtail=odot' : `ltail=cluster_${idOf(source)}`),
      isToFrame && !isLoose && `lhead=cluster_${idOf(target)}`,
      (isFromFrame || isToFrame) && !isLoose && 'minlen=2',
    ];
    const ends = isLoose ? [idOf(source), idOf(target)] : [start ?? lastIn(source), firstIn(target)];
    return `${ends.join(' -> ')} [${attributes.filter(Boolean).join(', ')}];`;
  };

  const declare = (state: DrawnState): string[] => {
    const id = idOf(state.id);
    const style = `style="rounded${state.isRegion ? ',dashed' : ''}"`;
    if (state.type === 'history')
      return [`${id} [shape=circle, label="${historyName(state)}", margin=0, width=0.35];`];
    if (state.type === 'final')
      return [`${id} [shape=point, width=0.18, peripheries=2, xlabel=${tableOf(state)}];`];
    if (!isFrame(state.id)) return [`${id} [label=${tableOf(state)}, ${style}];`];
    return [
      `subgraph cluster_${id} {`,
      ...indented([
        `label=${tableOf(state)}; labeljust=l; ${style};`,
        ...(isTied(state.id) ? [`${id} [shape=point, style=invis, width=0];`] : []),
        ...(startOf(state.id) ? [`${startOf(state.id)} [shape=point, width=0.16];`] : []),
        ...childrenOf(diagram, state.id).flatMap(declare),
      ]),
      '}',
    ];
  };

  return [
    'digraph statechart {',
    ...indented([
      'graph [compound=true, fontname=Helvetica];',
      'node [shape=box, fontname=Helvetica, margin=0.05, height=0.4];',
      'edge [fontname=Helvetica, fontsize=12, arrowhead=vee];',
      ...diagram.states.filter(({ id }) => id === ROOT).flatMap(declare),
      ...defaults.map((arrow) => arrowLine(arrow, startOf(arrow.source))),
      ...diagram.arrows.map((arrow) => arrowLine(arrow)),
    ]),
    '}',
  ].join('\n');
}
