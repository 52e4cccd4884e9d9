import { pathOf, statesBelow, summaryOf, transitionsOf } from '../model/structure.js';
import { messageOf } from '../plain.js';
import type { MachineUnderTest } from '../scenario/machine-under-test.js';
import { known } from '../scenario/syntax.js';
import { testScenario } from '../scenario/test.js';
import { withEnvironmentTraps } from './environment.js';
import { newValueFilter } from './new-values.js';
import { isWait, joinedWaits, replay } from './replay.js';
import { Search } from './search.js';
import { linesIn, type StateSpace, type StateSpaceSetup } from './state-space.js';
import { deadParts } from './unreachable.js';

export interface FoundPath {
  readonly status: 'found';
  /** A state's path or a transition's id. */
  readonly target: string;
  /** The text of a scenario that passes. */
  readonly scenario: string;
  /** The ids of all the transitions that the scenario takes. */
  readonly transitions: readonly string[];
  /** False if the search had to guess or to cut corners, so that there may be a shorter way. */
  readonly isShortest: boolean;
}

export interface MissingPath {
  /** `unreachable` is certain. `not-found` is not. */
  readonly status: 'unreachable' | 'not-found';
  readonly target: string;
  readonly reason: string;
}

export type Path = FoundPath | MissingPath;

export interface PathSetup extends Pick<StateSpaceSetup, 'onRun' | 'tries'> {
  /** The most snapshots to search. */
  readonly limit?: number;
}

const PATH_LIMIT = 50_000;

/** Only a path found by cutting corners can have a spare input, and each try at dropping one is a replay. */
const LONGEST_TRIMMED = 50;

/** Finds paths through one machine. What it has searched is kept for the next request. */
export class PathFinder {
  readonly #underTest: MachineUnderTest;
  readonly #setup: PathSetup;
  readonly #limit: number;
  readonly #space: StateSpace;
  readonly #whole: Search;
  readonly #narrow: Search;
  readonly #dead: ReadonlyMap<string, string>;
  /** The first path found to each state and transition. */
  readonly #ways = new Map<string, { readonly lines: string; readonly isShortest: boolean }>();
  /** The states from which one transition leads to what is being looked for. */
  #sources = new Set<string | null>();
  #crash: string | undefined;
  /** For what is reached only when the outside sends an event that the machine also sends itself. */
  #withOwnEvents: PathFinder | undefined;
  readonly #skipsOwnEvents: boolean;

  constructor(underTest: MachineUnderTest, setup: PathSetup = {}, skipsOwnEvents = true) {
    this.#skipsOwnEvents = skipsOwnEvents;
    this.#underTest = underTest;
    this.#setup = setup;
    this.#limit = setup.limit ?? PATH_LIMIT;
    this.#space = underTest.stateSpace({ ...setup, guesses: true, skipsOwnEvents });
    this.#whole = new Search(this.#space, {
      limit: Math.ceil(this.#limit / 4),
      isPromising: ({ snapshot }) => snapshot._nodes.some((node) => this.#sources.has(pathOf(node))),
    });
    this.#narrow = new Search(this.#space, {
      limit: Math.ceil(this.#limit / 10),
      isWorthwhile: newValueFilter(),
    });
    this.#dead = underTest.isPartial ? new Map() : deadParts(underTest.machine);
  }

  /** Throws if the machine has no such state or transition. */
  async find(target: string): Promise<Path> {
    const { machine } = this.#underTest;
    const states = statesBelow(machine.root);
    const transitions = transitionsOf(machine);
    known('state or transition', target, [...states.map(pathOf), ...transitions.map(({ id }) => id)]);
    const reason = this.#dead.get(target);
    if (reason) return { status: 'unreachable', target, reason };

    await this.#reach([target]);
    const way = this.#ways.get(target);
    if (!way && this.#skipsOwnEvents && this.#space.ownEvents?.length) {
      this.#withOwnEvents ??= new PathFinder(this.#underTest, this.#setup, false);
      return this.#withOwnEvents.find(target);
    }
    if (!way) return this.#whyNot(target);

    const transition = transitions.find(({ id }) => id === target);
    const isEntered = states.some((node) => pathOf(node) === target && node.type !== 'history');
    const trimmed = await this.#trimmed(linesIn(way.lines), target, way.isShortest);
    const { scenario: lines } = await replay(this.#underTest, trimmed, this.#heartbeat);
    const scenario = [
      transition ? `# Takes ${target}\n# ${summaryOf(transition)}` : `# Enters ${target}`,
      ...lines,
      ...(isEntered && !lines.includes(`entered ${target}`) ? [`entered ${target}`] : []),
      '',
    ].join('\n');
    const fresh = (await this.#underTest.freshMachine?.()) ?? machine;
    const tested = await testScenario({ ...this.#underTest, machine: fresh }, scenario, {
      onLine: this.#heartbeat,
    });
    return tested.status === 'passed' && (!transition || tested.transitions.includes(target))
      ? { status: 'found', target, scenario, transitions: tested.transitions, isShortest: way.isShortest }
      : { status: 'not-found', target, reason: 'the machine did not do the same when the way was run again' };
  }

  /** Finds enough paths to take every reachable transition, and says what is known of the rest. */
  async findAll(): Promise<Path[]> {
    const ids = transitionsOf(this.#underTest.machine).map(({ id }) => id);
    await this.#reach(ids.filter((id) => !this.#dead.has(id)));
    const lengthTo = (id: string): number => linesIn(this.#ways.get(id)?.lines ?? '').length;
    const paths = [] as Path[];
    const taken = new Set<string>();
    // The longest paths go first, since they take many other transitions on the way.
    for (const id of ids.toSorted((a, b) => lengthTo(b) - lengthTo(a))) {
      if (taken.has(id)) continue;
      const path = await this.find(id);
      paths.push(path);
      for (const one of path.status === 'found' ? path.transitions : []) taken.add(one);
    }
    return paths
      .filter(({ status, target }) => status === 'found' || !taken.has(target))
      .sort((a, b) => ids.indexOf(a.target) - ids.indexOf(b.target));
  }

  readonly #heartbeat = (): void => this.#setup.onRun?.(false);

  /** Searches every run for a while, then runs with new values, then every run if that can settle it. */
  #reach(targets: readonly string[]): Promise<void> {
    const missing = new Set(targets.filter((target) => !this.#ways.has(target)));
    const lastSteps = transitionsOf(this.#underTest.machine).filter((one) =>
      [one.id, ...one.targets].some((part) => missing.has(part)),
    );
    this.#sources = new Set(lastSteps.map(({ source }) => source));
    return withEnvironmentTraps(async () => {
      await this.#goOn(this.#whole, missing);
      if (this.#whole.isCut) await this.#goOn(this.#narrow, missing);
      if (missing.size === 0 || this.#space.uncertainties.length > 0) return;
      this.#whole.limit = this.#limit;
      await this.#goOn(this.#whole, missing);
    });
  }

  async #goOn(search: Search, missing: Set<string>): Promise<void> {
    let isShortest = search === this.#whole;
    let depth: number | undefined;
    while (missing.size > 0) {
      const uncertainties = search === this.#whole && search.depth !== depth ? this.#space.uncertainties : [];
      isShortest &&= uncertainties.length === 0;
      depth = search.depth;
      const expansion = await search.next();
      if (!expansion) return;
      for (const { to, lines, reached, error, isGuessed } of expansion.edges) {
        // With a payload still to guess, an error is only to be expected.
        if (!to && !isGuessed) this.#crash = messageOf(error).replaceAll('\n', ' ');
        for (const target of to ? reached : []) {
          if (!this.#ways.has(target))
            this.#ways.set(target, { lines: search.wayTo(expansion.from) + lines, isShortest });
          missing.delete(target);
        }
      }
    }
  }

  #whyNot(target: string): MissingPath {
    const uncertainties = [
      ...this.#whole.uncertainties.map(({ cause }) => cause),
      ...this.#space.assumptions,
      ...(this.#crash ? [`one run failed with "${this.#crash}"`] : []),
    ];
    return uncertainties.length > 0
      ? { status: 'not-found', target, reason: uncertainties.join('; ') }
      : { status: 'unreachable', target, reason: 'every run that the machine can have was tried' };
  }

  /** Drops each line that the path does not need, and joins consecutive waits. */
  async #trimmed(found: readonly string[], target: string, isShortest: boolean): Promise<string[]> {
    let way = found;
    const mayGo = (line: string): boolean =>
      (this.#underTest.isSetup(line) && !this.#setup.tries?.includes(line)) ||
      (!isShortest && line.startsWith('>') && found.length < LONGEST_TRIMMED);
    for (let at = way.length - 1; at >= 0; at--) {
      if (!mayGo(way[at] ?? '')) continue;
      const { reached, error } = await replay(this.#underTest, way.toSpliced(at, 1), this.#heartbeat);
      if (error === null && reached.includes(target)) way = way.toSpliced(at, 1);
    }
    const lines: string[] = [];
    for (const line of way)
      lines.push(isWait(line) && isWait(lines.at(-1)) ? joinedWaits(lines.pop() ?? '', line) : line);
    return lines;
  }
}
