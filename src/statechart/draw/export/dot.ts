import type { Arrow } from '../arrows.js';
import { childrenOf, type Diagram, type DrawnState, labelText, ROOT, startArrows } from '../diagram.js';
import { escapeMarkup } from '../markup.js';
import { bodyOf, historyName, identifiers, indented } from './parts.js';
import { withRings } from './rings.js';

const KEYWORDS = ['node', 'edge', 'graph', 'digraph', 'subgraph', 'strict'];

/** Graphviz treats a backslash as an escape even in an HTML label. */
const textOf = (text: string): string => escapeMarkup(text).replaceAll('\\', '\\\\');

const leftAligned = (lines: readonly string[]): string =>
  lines.map((line) => `${textOf(line)}<br align="left"/>`).join('');

function tableOf(state: DrawnState): string {
  const body = bodyOf(state);
  const name = `<tr><td><b>${textOf(state.name)}</b>${state.isClosed ? ' o-o' : ''}</td></tr>`;
  return `<<table border="0">${name}${body.length ? `<hr/><tr><td>${leftAligned(body)}</td></tr>` : ''}</table>>`;
}

export function toDot(original: Diagram): string {
  const diagram = withRings(original);
  const idOf = identifiers(
    diagram.states.map(({ id }) => id),
    KEYWORDS,
  );
  const isFrame = (path: string): boolean => childrenOf(diagram, path).length > 0;
  const starts = startArrows(diagram);
  /** The node of a state's initial dot, if it has one. */
  const startOf = (path: string): string | undefined =>
    starts.some(({ source }) => source === path) ? `"${idOf(path)} start"` : undefined;

  // Graphviz joins only nodes, so a frame's arrow is tied to its first or last node and clipped at its border.
  const firstIn = (path: string): string => {
    const [first] = childrenOf(diagram, path);
    return first ? (startOf(path) ?? firstIn(first.id)) : idOf(path);
  };
  const lastIn = (path: string): string => {
    const last = childrenOf(diagram, path).findLast(
      ({ type }) => !['history', 'fork', 'ring'].includes(type),
    );
    return last ? lastIn(last.id) : idOf(path);
  };

  /** `start` is the initial dot that the arrow comes from, if any. */
  const arrowLine = ({ source, target, labels }: Arrow, start?: string): string => {
    const isFromFrame = !start && isFrame(source);
    const isToFrame = isFrame(target);
    const attributes = [
      labels.some((label) => labelText(label)) &&
        `label=<${leftAligned(labels.map((label) => ` ${labelText(label)} `))}>`,
      isFromFrame && `ltail=cluster_${idOf(source)}`,
      isToFrame && `lhead=cluster_${idOf(target)}`,
      (isFromFrame || isToFrame) && 'minlen=2',
    ];
    const ends = [start ?? lastIn(source), firstIn(target)];
    return `${ends.join(' -> ')} [${attributes.filter(Boolean).join(', ')}];`;
  };

  const declare = (state: DrawnState): string[] => {
    const id = idOf(state.id);
    const style = `style="rounded${state.isRegion ? ',dashed' : ''}"`;
    if (state.type === 'fork')
      return [`${id} [label="", style=filled, fillcolor=black, width=0.9, height=0.06, fixedsize=true];`];
    if (state.type === 'ring') return [`${id} [shape=point, fillcolor=white, width=0.14];`];
    if (state.type === 'history')
      return [`${id} [shape=circle, label="${historyName(state)}", margin=0, width=0.35];`];
    if (state.type === 'final')
      return [`${id} [shape=point, width=0.18, peripheries=2, xlabel=${tableOf(state)}];`];
    if (!isFrame(state.id)) return [`${id} [label=${tableOf(state)}, ${style}];`];
    return [
      `subgraph cluster_${id} {`,
      ...indented([
        `label=${tableOf(state)}; labeljust=l; ${style};`,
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
      ...starts.map((arrow) => arrowLine(arrow, startOf(arrow.source))),
      ...diagram.arrows.map((arrow) => arrowLine(arrow)),
    ]),
    '}',
  ].join('\n');
}
