/** One transition, as UML writes it: `EVENT [guard] / action`. */
export interface TransitionLabel {
  readonly id: string;
  /** The event and the guard. */
  readonly cause: string;
  readonly actions: readonly string[];
  readonly isGuarded: boolean;
}

/** All the transitions between two drawn states. It has no labels if it is a default or a fork's branch. */
export interface Arrow {
  readonly source: string;
  readonly target: string;
  readonly labels: readonly TransitionLabel[];
}

/** A transition between drawn states. The default of a history state has no label. */
export interface Link {
  readonly source: string;
  readonly targets: readonly string[];
  readonly label?: TransitionLabel;
}

/** The bar at which an arrow splits, and the state that it is drawn in. */
interface Fork {
  readonly id: string;
  readonly frame: string;
}

type LineageOf = (path: string) => readonly string[];

/** A fork is drawn just outside the state that holds its targets, unless the source is in there too. */
function frameOf({ source, targets }: Link, lineageOf: LineageOf): string {
  const [root = '', ...below] = lineageOf(targets[0] ?? source);
  const around = below.filter((path) =>
    targets.every((one) => one !== path && lineageOf(one).includes(path)),
  );
  const isFromInside = lineageOf(source).some((path) => path === around.at(-1));
  return around.at(isFromInside ? -1 : -2) ?? root;
}

/** Links with the same ends share an arrow. A link with several targets goes through a fork. */
export function arrowsOf(links: readonly Link[], lineageOf: LineageOf): { arrows: Arrow[]; forks: Fork[] } {
  const shared = new Map<string, Link & { labels: TransitionLabel[] }>();
  for (const link of links.filter(({ targets }) => targets.length > 0)) {
    const key = JSON.stringify([link.source, link.targets.toSorted()]);
    const { labels = [] } = shared.get(key) ?? {};
    shared.set(key, { ...link, labels: link.label ? [...labels, link.label] : labels });
  }
  const forks: Fork[] = [];
  const arrows = [...shared.values()].flatMap((link): Arrow[] => {
    const { source, targets, labels } = link;
    if (targets.length === 1) return targets.map((target) => ({ source, target, labels }));
    const fork = { id: `${source}/fork/${forks.length}`, frame: frameOf(link, lineageOf) };
    forks.push(fork);
    return [
      { source, target: fork.id, labels },
      ...targets.map((target) => ({ source: fork.id, target, labels: [] })),
    ];
  });
  return { arrows, forks };
}
