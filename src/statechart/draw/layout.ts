import type { ELK, ElkExtendedEdge, ElkNode, ElkPoint } from 'elkjs';
import type { Graph, GraphEdge, GraphState } from './graph.js';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface PlacedState extends GraphState {
  readonly box: Box;
  readonly hasChildren: boolean;
  /** Its targetless transitions, listed under its name. */
  readonly rows: readonly GraphEdge[];
}

export interface PlacedEdge extends GraphEdge {
  readonly points: readonly ElkPoint[];
  readonly labelBox: Box;
  readonly lines: readonly string[];
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly states: readonly PlacedState[];
  readonly edges: readonly PlacedEdge[];
}

/** All text is monospaced, so its size is known without a browser. */
export const METRICS = { label: 18, name: 21, advance: 0.61, line: 20, row: 25, head: 33, pad: 14 };

const SPACING = {
  'elk.spacing.nodeNode': '16',
  'elk.spacing.edgeNode': '12',
  'elk.spacing.edgeEdge': '12',
  'elk.spacing.edgeLabel': '2',
  'elk.layered.spacing.nodeNodeBetweenLayers': '12',
  'elk.layered.spacing.edgeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '8',
};

const OPTIONS = {
  ...SPACING,
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
  'elk.padding': '[top=4,left=4,bottom=4,right=4]',
  'elk.json.shapeCoords': 'ROOT',
  'elk.json.edgeCoords': 'ROOT',
};

const widthOf = (texts: readonly string[], size: number): number =>
  Math.ceil(Math.max(0, ...texts.map(({ length }) => length)) * size * METRICS.advance);

/** A guard goes on a line of its own, which keeps the chart narrow. */
const linesOf = ({ labels }: GraphEdge): string[] =>
  labels.flatMap((label, at) => `${at ? 'or ' : ''}${label}`.split(/(?<!^or) (?=\[)/));

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box> = {}): Box {
  return { x, y, width, height };
}

async function place({ states, edges }: Graph, elk: ELK, variant: Record<string, string>): Promise<Layout> {
  const rowsOf = (id: string): GraphEdge[] =>
    edges.filter(({ source, target }) => source === id && target === null);
  const nodeFor = ({ id, name }: GraphState): ElkNode => {
    const rows = rowsOf(id).flatMap(({ labels }) => labels);
    const height = METRICS.head + (rows.length ? rows.length * METRICS.row + 10 : 0);
    // A busy state is drawn wider, so that its edges need fewer bends.
    const busyness = edges.filter(
      ({ source, target }) => target !== null && (source === id || target === id),
    ).length;
    const width =
      Math.max(widthOf([`${name}  `], METRICS.name), widthOf(rows, METRICS.label), busyness * 32) +
      2 * METRICS.pad;
    const children = states.filter(({ parent }) => parent === id).map(nodeFor);
    const padding = `[top=${height + 4},left=${METRICS.pad},bottom=${METRICS.pad},right=${METRICS.pad}]`;
    return children.length
      ? { id, children, layoutOptions: { ...SPACING, ...variant, 'elk.padding': padding } }
      : { id, width, height };
  };

  // Edges that lead back up the machine's own order are laid out reversed, so that the chart reads downwards.
  const rank = (id: string | null): number =>
    id === 'anywhere' ? -1 : states.findIndex((state) => state.id === id);
  const isBackward = ({ source, target }: GraphEdge): boolean => rank(target) < rank(source);
  const arrows = edges.filter(({ target }) => target !== null);
  const edgeFor = (edge: GraphEdge, at: number): ElkExtendedEdge => {
    const ends = [edge.source, edge.target ?? ''];
    const [from = '', to = ''] = isBackward(edge) ? ends.reverse() : ends;
    const lines = linesOf(edge);
    const size = { width: widthOf(lines, METRICS.label) + 8, height: lines.length * METRICS.line + 4 };
    return {
      id: String(at),
      layoutOptions: { 'elk.layered.priority.straightness': isBackward(edge) ? '0' : '4' },
      sources: [from],
      targets: [to],
      labels: [{ ...size, text: lines.join(' '), layoutOptions: { 'elk.edgeLabels.inline': 'true' } }],
    };
  };

  const children = states.filter(({ parent }) => parent === null).map(nodeFor);
  const placed: ElkNode = await elk.layout({
    id: 'root',
    layoutOptions: { ...OPTIONS, ...variant },
    children,
    edges: arrows.map(edgeFor),
  });
  const flatten = (node: ElkNode): ElkNode[] =>
    (node.children ?? []).flatMap((child) => [child, ...flatten(child)]);
  const nodes = new Map(flatten(placed).map((node) => [node.id, node]));

  return {
    ...boxOf(placed),
    states: states.map((state) => {
      const node = nodes.get(state.id);
      return {
        ...state,
        box: boxOf(node),
        hasChildren: Boolean(node?.children?.length),
        rows: rowsOf(state.id),
      };
    }),
    edges: arrows.map((edge, at) => {
      const { sections = [], labels = [] } = placed.edges?.find(({ id }) => id === String(at)) ?? {};
      const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ]);
      return {
        ...edge,
        points: isBackward(edge) ? points.reverse() : points,
        labelBox: boxOf(labels[0]),
        lines: linesOf(edge),
      };
    }),
  };
}

/** The shape of the page's chart panel. */
const PANEL = { width: 1035, height: 915 };

/** Lower is better: first how small the panel would make it, then how far its edges wander. */
function costOf({ width, height, edges }: Layout): number {
  const bends = edges.reduce((sum, { points }) => sum + points.length - 2, 0);
  return Math.max(width / PANEL.width, height / PANEL.height) + bends / edges.length / 14;
}

/**
 * Places a graph with ELK, keeping the best of several tries, since no one setting suits every machine.
 * This runs at build time, so the command and the page carry only its result.
 */
export async function layOut(graph: Graph, elk: ELK, seeds = 1): Promise<Layout> {
  const variants = ['NETWORK_SIMPLEX', 'BRANDES_KOEPF', 'LINEAR_SEGMENTS'].flatMap((strategy) =>
    Array.from({ length: seeds }, (_, seed) => ({
      'elk.layered.nodePlacement.strategy': strategy,
      'elk.randomSeed': String(seed + 1),
    })),
  );
  const layouts = await Promise.all(variants.map((variant) => place(graph, elk, variant)));
  return layouts.reduce((best, layout) => (costOf(layout) < costOf(best) ? layout : best));
}
