import type { Chart, ChartState } from '../model/chart.js';
import type { Transition } from '../model/structure.js';
import { type Arrow, arrowsOf, type Link, type TransitionLabel } from './arrows.js';

/** A state, or a pseudostate: the bar of a fork, or in an export the ring that stands for a frame. */
export interface DrawnState extends Pick<ChartState, 'id' | 'name' | 'initial' | 'history' | 'description'> {
  readonly type: ChartState['type'] | 'fork' | 'ring';
  /** The path of the state that it is drawn in. Null for the root. */
  readonly frame: string | null;
  /** Whether it has states inside that are not drawn. */
  readonly isClosed: boolean;
  readonly isRegion: boolean;
  /** The lines that start with `tags:`, `entry /`, `initial /`, `do /` or `exit /`. */
  readonly activities: readonly string[];
  /** Its transitions that have no target. */
  readonly rows: readonly TransitionLabel[];
}

/** What every drawing is made from. The root is the first state, and parents come before their children. */
export interface Diagram {
  readonly states: readonly DrawnState[];
  readonly arrows: readonly Arrow[];
  /** The states that the diagram is centred on, and their ancestors. */
  readonly focus: readonly string[];
  /** The paths from the root down to a state. */
  lineageOf(path: string): readonly string[];
}

/** Which part of a chart to draw. With no `inside` or `from`, all of it. */
export interface View {
  /** States to draw with all their descendants, and with the transitions into and out of them. */
  readonly inside?: readonly string[];
  /** States to draw with the transitions that leave them or their ancestors. The root must be named. */
  readonly from?: readonly string[];
  /** The ids of more transitions to draw. */
  readonly also?: readonly string[];
  /** Leaves out the actions, and opens no state. */
  readonly isOverview?: boolean;
  /** States to open or close, overriding the other fields. */
  readonly opened?: Readonly<Record<string, boolean>>;
}

export const ROOT = '';

export function labelText({ cause, actions }: TransitionLabel): string {
  return [cause, actions.join(', ')].join(actions.length > 0 ? ' / ' : '').trim();
}

/** A full label numbers a branch among the others for its event. UML writes no event for `always`. */
function labelOf(
  transition: Transition,
  branches: readonly Transition[],
  isBrief: boolean,
  lineageOf: Diagram['lineageOf'],
): TransitionLabel {
  const { id, source, targets, reenter, event, trigger, guard, actions } = transition;
  const goesInside = targets.some((target) =>
    lineageOf(target)
      .slice(0, -1)
      .includes(source ?? ROOT),
  );
  const place = branches.indexOf(transition);
  const condition = guard ?? (place > 0 ? 'else' : null);
  const isNumbered = !isBrief && branches.length > 1;
  const parts = [
    isNumbered && `${place + 1}.`,
    event !== null && trigger,
    condition && `[${condition}]`,
    reenter && goesInside && '(re-enters)',
  ];
  return {
    id,
    cause: parts.filter(Boolean).join(' '),
    actions: isBrief ? [] : actions,
    isGuarded: guard !== null,
  };
}

/** A self-transition without `reenter` does not leave its state, so it is drawn to the initial child. */
function targetsOf({ source, targets, reenter }: Transition, { states }: Chart): string[] {
  return targets.flatMap((target) =>
    reenter || target !== source ? target : (states.find(({ id }) => id === source)?.initial ?? []),
  );
}

/** Maps a path to the paths from the root down to it. Names may have dots, so splitting would fail. */
export function lineages({ states }: Chart): (path: string | null) => readonly string[] {
  const lines = new Map([[ROOT, [ROOT]]]);
  for (const { id, parent } of states) lines.set(id, [...(lines.get(parent ?? ROOT) ?? []), id]);
  return (path) => lines.get(path ?? ROOT) ?? [ROOT];
}

export function diagramOf(chart: Chart, view: View = {}): Diagram {
  const { from = [], also = [], opened = {}, isOverview = false } = view;
  const lineageOf = lineages(chart);
  const all = [chart.root, ...chart.states];
  const asked = Object.keys(opened).filter((path) => opened[path]);
  const inside = [...(view.inside ?? (view.from ? [] : [ROOT])), ...asked];
  const isInside = (path: string | null, wholes: readonly string[] = inside): boolean =>
    lineageOf(path).some((one) => wholes.includes(one));
  const around = new Set([...inside, ...from].flatMap(lineageOf));
  const taken = chart.transitions.filter(({ id }) => also.includes(id));

  const isOpen = (path: string): boolean =>
    path === ROOT ||
    (Object.hasOwn(opened, path)
      ? opened[path] === true
      : !isOverview && (around.has(path) || isInside(path)));
  const drawnAs = (path: string | null): string =>
    lineageOf(path).find((one) => !isOpen(one)) ?? path ?? ROOT;
  const isLeaving = ({ source }: Transition): boolean =>
    isInside(source) ||
    from.some((path) => (source === null ? path === ROOT : lineageOf(path).includes(source)));
  const shown = chart.transitions.filter(
    (one) =>
      isLeaving(one) ||
      taken.includes(one) ||
      one.targets.some((target) => one.source !== null && isInside(target, view.inside ?? [])),
  );

  const closed = new Set(
    chart.states.flatMap(({ parent }) => (parent !== null && !isOpen(parent) ? parent : [])),
  );
  const rows = new Map<string, TransitionLabel[]>();
  const links: Link[] = [];
  const link = (source: string, targets: readonly string[], label?: TransitionLabel): void => {
    const drawnTargets = [...new Set(targets.map(drawnAs))];
    links.push({ source, targets: drawnTargets.filter((one) => one !== source || !closed.has(one)), label });
  };
  const causeOf = ({ source, event }: Transition): string => JSON.stringify([source, event]);
  const branchesByCause = new Map<string, Transition[]>();
  for (const one of chart.transitions)
    branchesByCause.set(causeOf(one), [...(branchesByCause.get(causeOf(one)) ?? []), one]);
  for (const transition of shown) {
    const source = drawnAs(transition.source);
    const branches = branchesByCause.get(causeOf(transition)) ?? [];
    const isBrief =
      isOverview ||
      (!taken.includes(transition) && (source !== (transition.source ?? ROOT) || !isLeaving(transition)));
    const label = labelOf(transition, branches, isBrief, lineageOf);
    const targets = targetsOf(transition, chart);
    if (targets.length === 0 && !closed.has(source) && !isOverview)
      rows.set(source, [...(rows.get(source) ?? []), label]);
    link(source, targets, label);
  }

  const ends = links.flatMap(({ source, targets }) => (targets.length > 0 ? [source, ...targets] : []));
  const wanted = [...from, ...rows.keys(), ...ends, ...all.map(({ id }) => id).filter((id) => isInside(id))];
  const drawn = new Set(wanted.map(drawnAs).flatMap(lineageOf));
  for (const { id, type, initials } of chart.states)
    if (type === 'history' && drawn.has(id) && initials.every((path) => drawn.has(drawnAs(path))))
      link(id, initials);
  const states = all
    .filter(({ id }) => drawn.has(id))
    .map((state): DrawnState => {
      const { id, tags, entry, initialActions, invoke, exit } = state;
      const frame = id === ROOT ? null : (state.parent ?? ROOT);
      const isDetailed = !isOverview && !closed.has(id) && (isInside(id) || (id !== ROOT && around.has(id)));
      const parts = Object.entries({
        'tags:': tags,
        'entry /': entry,
        'initial /': initialActions,
        'do /': invoke,
        'exit /': exit,
      }).filter(([, names]) => isDetailed && names.length > 0);
      return {
        ...state,
        frame,
        isClosed: closed.has(id),
        isRegion: state.type !== 'history' && all.some((one) => one.id === frame && one.type === 'parallel'),
        activities: parts.map(([kind, names]) => `${kind} ${names.join(', ')}`),
        rows: rows.get(id) ?? [],
      };
    });
  const { arrows, forks } = arrowsOf(links, lineageOf);
  return withPseudostates(
    { states, arrows, focus: from.flatMap(lineageOf), lineageOf },
    forks.map((fork) => ({ ...fork, type: 'fork', name: '' })),
  );
}

/** Adds nodes that arrows can join, though they are not states of the machine. */
export function withPseudostates(
  diagram: Diagram,
  pseudostates: readonly (Pick<DrawnState, 'id' | 'type' | 'name'> & { frame: string })[],
): Diagram {
  const blank = { initial: null, history: null, description: '', isClosed: false, isRegion: false };
  const lines = new Map(pseudostates.map(({ id, frame }) => [id, [...diagram.lineageOf(frame), id]]));
  return {
    ...diagram,
    states: [
      ...diagram.states,
      ...pseudostates.map((pseudostate) => ({ ...blank, activities: [], rows: [], ...pseudostate })),
    ],
    lineageOf: (path) => lines.get(path) ?? diagram.lineageOf(path),
  };
}

/** Whether to draw the root's frame. A partial chart leaves it out, unless the root has something to show. */
export function isFramed({ states, arrows, focus }: Diagram): boolean {
  return (
    focus.length === 0 ||
    states[0]?.type === 'parallel' ||
    Boolean(states[0]?.rows.length) ||
    arrows.some(({ source }) => source === ROOT)
  );
}

export const childrenOf = ({ states }: Pick<Diagram, 'states'>, path: string): DrawnState[] =>
  states.filter(({ frame }) => frame === path);

/** The drawn state that a state's initial dot leads to. */
export const startOf = (diagram: Diagram, { id, initial }: DrawnState): DrawnState | undefined =>
  childrenOf(diagram, id).find((child) => child.id === initial);

/** The arrows from initial dots. Each has the state that holds its dot as its source. */
export function startArrows(diagram: Diagram): Arrow[] {
  return diagram.states.flatMap((state) => {
    const target = startOf(diagram, state);
    return target ? { source: state.id, target: target.id, labels: [] } : [];
  });
}

/** Whether dashed lines can divide a state. A history state or pseudostate would seem to be in a region. */
export const holdsOnlyRegions = (diagram: Pick<Diagram, 'states'>, path: string): boolean =>
  childrenOf(diagram, path).every(({ isRegion }) => isRegion);

/** Whether `inner` is `outer`, or inside it. */
export const holds = (diagram: Diagram, outer: string, inner: string): boolean =>
  diagram.lineageOf(inner).includes(outer);
