import type { ELK, ElkExtendedEdge, ElkNode, ElkPoint } from 'elkjs';
import type { Arrow } from './arrows.js';
import { distancesIn } from './crowding.js';
import { childrenOf, type Diagram, type DrawnState, holds, isFramed, ROOT, startArrows } from './diagram.js';
import { blockOf, headOf, type LabelBlock, rowsOf, SIZES, type Size, stacked } from './sizes.js';

export interface Box extends Size, ElkPoint {}

export interface PlacedState extends DrawnState {
  readonly box: Box;
  /** Where its name, activities and rows are. */
  readonly head: Box;
  readonly blocks: readonly LabelBlock[];
  readonly isFrame: boolean;
}

export interface PlacedArrow extends Arrow {
  /** Whether it starts at the initial dot inside its source. */
  readonly isFromDot: boolean;
  readonly points: readonly ElkPoint[];
  readonly labelBox: Box;
  readonly blocks: readonly LabelBlock[];
}

export interface Layout extends Size {
  readonly states: readonly PlacedState[];
  readonly arrows: readonly PlacedArrow[];
  readonly dots: readonly Box[];
  readonly isFramed: boolean;
}

/** One set of layout options to try. */
export interface LayoutStyle {
  readonly direction: 'DOWN' | 'RIGHT';
  /** The width at which an arrow's label breaks. */
  readonly labelWidth: number;
  /** Whether the states in focus go first, with all their neighbours in one row after them. */
  readonly isFocusFirst: boolean;
  /** Whether to place by network simplex, which is compact, but slow where many arrows are long. */
  readonly isTight: boolean;
  /** Whether to spare effort, for a crowded diagram. The states then go by their distance from the start, for short arrows. */
  readonly isQuick?: boolean;
  /** A different seed may put a row in a different order. */
  readonly seed?: number;
}

const SPACING = {
  'elk.spacing.nodeNode': '24',
  'elk.spacing.edgeNode': '16',
  'elk.spacing.edgeEdge': '14',
  'elk.spacing.edgeLabel': '2',
  'elk.spacing.nodeSelfLoop': '30',
  'elk.layered.spacing.nodeNodeBetweenLayers': '20',
  'elk.layered.spacing.edgeNodeBetweenLayers': '16',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '10',
};

const isCircle = ({ type }: DrawnState): boolean => type === 'final' || type === 'history';

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box> = {}): Box => ({ x, y, width, height });

/** The leftmost place for a frame's head that no arrow crosses. */
function freePlace(box: Box, head: Size, arrows: readonly PlacedArrow[]): Box | undefined {
  const crossings = arrows.flatMap(({ points }) =>
    points.slice(1).flatMap((to, at) => {
      const from = points[at] ?? to;
      const isAcross = Math.min(from.y, to.y) < box.y + head.height - 2 && Math.max(from.y, to.y) > box.y + 2;
      return isAcross ? { left: Math.min(from.x, to.x), right: Math.max(from.x, to.x) } : [];
    }),
  );
  const x = [box.x, ...crossings.map(({ right }) => right).sort((a, b) => a - b)].find(
    (left) =>
      left >= box.x &&
      left + head.width <= box.x + box.width + 1 &&
      crossings.every((line) => line.right <= left || line.left >= left + head.width - 4),
  );
  return x === undefined ? undefined : { ...head, x, y: box.y };
}

/** Lays a diagram out in one style. The frames in `aside` keep a column free for their heads. */
export async function place(
  diagram: Diagram,
  elk: ELK,
  style: LayoutStyle,
  aside: readonly string[] = [],
): Promise<Layout> {
  const { states } = diagram;
  const isDown = style.direction === 'DOWN';
  const options = {
    ...SPACING,
    'elk.layered.nodePlacement.strategy': style.isTight ? 'NETWORK_SIMPLEX' : 'BRANDES_KOEPF',
    'elk.randomSeed': String(style.seed ?? 1),
    ...(style.isQuick && { 'elk.layered.thoroughness': '1' }),
  };
  const places = new Map(states.map(({ id }, at) => [id, at]));
  const nodeId = (path: string): string => `s${places.get(path)}`;

  const starts = startArrows(diagram).map((arrow) => ({ ...arrow, isFromDot: true }));
  const arrows = [...starts, ...diagram.arrows.map((arrow) => ({ ...arrow, isFromDot: false }))];

  const nodeFor = (state: DrawnState): ElkNode => {
    const id = nodeId(state.id);
    const head = headOf(state);
    const children = childrenOf(diagram, state.id).map(nodeFor);
    if (state.type === 'fork') {
      const length = 30 * (arrows.filter(({ source }) => source === state.id).length + 1);
      return isDown ? { id, width: length, height: SIZES.bar } : { id, width: SIZES.bar, height: length };
    }
    if (isCircle(state)) {
      const name = {
        ...head,
        text: state.name,
        layoutOptions: { 'elk.nodeLabels.placement': 'OUTSIDE H_RIGHT V_CENTER' },
      };
      return { id, width: SIZES.circle, height: SIZES.circle, labels: state.type === 'final' ? [name] : [] };
    }
    if (children.length === 0) {
      // A state with many arrows is drawn larger, so that they need fewer bends.
      const busyness = arrows.filter(
        ({ source, target }) => source === state.id || target === state.id,
      ).length;
      return {
        id,
        width: Math.max(head.width, 84, isDown ? busyness * 26 : 0),
        height: Math.max(head.height + 4, isDown ? 0 : busyness * 13),
      };
    }
    const hasDot = starts.some(({ source }) => source === state.id);
    const isUnseen = state.id === ROOT && !isFramed(diagram);
    const pad = SIZES.pad + 4;
    const isAside = aside.includes(state.id);
    const least = [head.width + (isAside ? 0 : 8), head.height];
    return {
      id,
      children: [...(hasDot ? [{ id: `${id}.dot`, width: SIZES.dot, height: SIZES.dot }] : []), ...children],
      layoutOptions: {
        ...options,
        'elk.padding': isUnseen
          ? '[top=0,left=0,bottom=0,right=0]'
          : `[top=${head.height + 12},left=${isAside ? head.width : pad},bottom=${pad},right=${pad}]`,
        ...(state.isRegion && { 'elk.alignment': isDown ? 'TOP' : 'LEFT' }),
        'elk.nodeSize.constraints': 'MINIMUM_SIZE',
        // ELK swaps the width and the height when the direction is down.
        'elk.nodeSize.minimum': `(${isDown ? least.toReversed() : least})`,
      },
    };
  };

  // Arrows that lead back up the machine's own order are laid out reversed, so that the chart reads from its start.
  const inOrder = (state: DrawnState): string[] => {
    const weight = ({ id, type }: DrawnState): number => {
      const isFirst = type === 'history' || id === state.initial;
      const isFocus = style.isFocusFirst && diagram.focus.includes(id);
      return [isFirst && state.id === ROOT, isFocus, isFirst, type !== 'final', true].indexOf(true);
    };
    const children = childrenOf(diagram, state.id).toSorted((a, b) => weight(a) - weight(b));
    if (style.isQuick) {
      const distances = distancesIn(diagram, state.id);
      children.sort((a, b) => (distances.get(a.id) ?? 0) - (distances.get(b.id) ?? 0));
    }
    return [state.id, ...children.flatMap(inOrder)];
  };
  const order = states.slice(0, 1).flatMap(inOrder);
  const forks = states.flatMap(({ id, type }) => (type === 'fork' ? id : []));
  const isBackward = (arrow: Arrow): boolean => {
    // A fork's parts all go one way, so that it is entered on one side and left on the other.
    const fork = forks.find((id) => id === arrow.source || id === arrow.target);
    const { source, labels } = arrows.find((one) => one.target === fork) ?? arrow;
    const { target } = arrows.find((one) => one.source === fork) ?? arrow;
    if (labels.length === 0 || source === target) return false;
    if (holds(diagram, source, target))
      return states.some(({ id, type }) => id === target && type === 'final');
    return !holds(diagram, target, source) && order.indexOf(target) < order.indexOf(source);
  };

  const blocksOf = ({ labels }: Arrow): LabelBlock[] =>
    labels.map((label) => blockOf(label, style.labelWidth));
  const edgeFor = (arrow: (typeof arrows)[number], at: number): ElkExtendedEdge => {
    const ends = [nodeId(arrow.source) + (arrow.isFromDot ? '.dot' : ''), nodeId(arrow.target)];
    if (isBackward(arrow)) ends.reverse();
    const size = stacked(blocksOf(arrow));
    const inline = { 'elk.edgeLabels.inline': String(arrow.source !== arrow.target) };
    return {
      id: `a${at}`,
      sources: ends.slice(0, 1),
      targets: ends.slice(1),
      layoutOptions: {
        'elk.layered.priority.straightness': arrow.isFromDot ? '20' : isBackward(arrow) ? '0' : '4',
      },
      labels: size.width > 0 ? [{ ...size, text: 'label', layoutOptions: inline }] : [],
    };
  };

  const placed: ElkNode = await elk.layout({
    id: 'page',
    layoutOptions: {
      ...options,
      'elk.algorithm': 'layered',
      'elk.direction': style.direction,
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.padding': '[top=4,left=4,bottom=4,right=4]',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
    },
    children: states.slice(0, 1).map(nodeFor),
    edges: arrows.map(edgeFor),
  });
  const flatten = (node: ElkNode): ElkNode[] =>
    (node.children ?? []).flatMap((child) => [child, ...flatten(child)]);
  const nodes = new Map(flatten(placed).map((node) => [node.id, node]));

  const edges = new Map(placed.edges?.map((edge) => [edge.id, edge]));
  const placedArrows = arrows.map((arrow, at): PlacedArrow => {
    const { sections = [], labels = [] } = edges.get(`a${at}`) ?? {};
    const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]);
    return {
      ...arrow,
      points: isBackward(arrow) ? points.reverse() : points,
      labelBox: boxOf(labels[0]),
      blocks: blocksOf(arrow),
    };
  });
  const crossed: string[] = [];
  const placedStates = states.map((state): PlacedState => {
    const node = nodes.get(nodeId(state.id));
    const box = boxOf(node);
    const isFrame = Boolean(node?.children?.length);
    const free = isFrame ? freePlace(box, headOf(state), placedArrows) : boxOf(node?.labels?.[0] ?? box);
    if (!free && !aside.includes(state.id) && (state.id !== ROOT || isFramed(diagram)))
      crossed.push(state.id);
    return {
      ...state,
      box,
      isFrame,
      head: free ?? { ...box, ...headOf(state) },
      blocks: rowsOf(state),
    };
  });
  if (crossed.length > 0) return place(diagram, elk, style, [...aside, ...crossed]);
  const dots = [...nodes.values()].filter(({ id }) => id.endsWith('.dot')).map(boxOf);
  return { ...boxOf(placed), states: placedStates, arrows: placedArrows, dots, isFramed: isFramed(diagram) };
}
