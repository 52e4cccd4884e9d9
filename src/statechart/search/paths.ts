import { Run } from '../scenario/run.js';
import type { AnyTurn, Subject } from '../scenario/subject.js';
import { known } from '../scenario/syntax.js';
import { testScenario } from '../scenario/test.js';
import { pathOf, statesBelow, summaryOf, transitionsOf } from '../structure.js';
import { deadParts } from './dead.js';
import { type Lines, Search, type SearchSetup } from './search.js';

export interface FoundPath {
  readonly status: 'found';
  /** A state's path or a transition's id. */
  readonly target: string;
  /** The text of a scenario that passes. */
  readonly scenario: string;
  /** The ids of all that it takes. */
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

/** The lines of a way, with checks of where each input led. */
async function withChecks(subject: Subject, way: Lines): Promise<string[]> {
  const run = new Run(subject, subject.stage(subject.machine));
  const lines: string[] = [];
  let previous: AnyTurn | undefined;
  const check = (turn: AnyTurn): void => {
    lines.push(...subject.checksOf(turn, previous));
    previous = turn;
  };
  for (const line of way) {
    lines.push(line);
    for (const action of run.parser.read(line)) await run.perform(action);
    if (run.turn && run.turn !== previous) check(run.turn);
  }
  if (!previous) check(await run.play([]));
  return lines;
}

/** Finds ways through one program. What it has searched is kept for the next question. */
export class PathFinder {
  readonly #subject: Subject;
  readonly #search: Search;
  readonly #dead: ReadonlyMap<string, string>;

  constructor(subject: Subject, setup?: SearchSetup) {
    this.#subject = subject;
    this.#search = new Search(subject, setup);
    this.#dead = deadParts(subject.machine);
  }

  /** Throws if the machine has no such state or transition. */
  async find(target: string): Promise<Path> {
    const { machine } = this.#subject;
    const states = statesBelow(machine.root);
    const transitions = transitionsOf(machine);
    known('state or transition', target, [...states.map(pathOf), ...transitions.map(({ id }) => id)]);
    const reason = this.#dead.get(target);
    if (reason) return { status: 'unreachable', target, reason };

    await this.#search.reach([target]);
    const { doubt, inexact } = this.#search;
    const way = await this.#search.trimmed(target);
    if (!way)
      return doubt === null
        ? { status: 'unreachable', target, reason: 'every run that the machine can have was tried' }
        : { status: 'not-found', target, reason: doubt };

    const transition = transitions.find(({ id }) => id === target);
    const isEntered = states.some((node) => pathOf(node) === target && node.type !== 'history');
    const lines = await withChecks(this.#subject, way).catch((): string[] => []);
    const scenario = [
      transition ? `# Takes ${target}\n# ${summaryOf(transition)}` : `# Enters ${target}`,
      ...lines,
      ...(isEntered && !lines.includes(`entered ${target}`) ? [`entered ${target}`] : []),
      '',
    ].join('\n');
    const tested = await testScenario(this.#subject, scenario);
    return tested.status === 'passed' && (!transition || tested.transitions.includes(target))
      ? {
          status: 'found',
          target,
          scenario,
          transitions: tested.transitions,
          isShortest: !inexact.has(target),
        }
      : { status: 'not-found', target, reason: 'the machine did not do the same when the way was run again' };
  }

  /** Enough ways to take every transition that can be reached, and what is known of the rest. */
  async findAll(): Promise<Path[]> {
    const ids = transitionsOf(this.#subject.machine).map(({ id }) => id);
    await this.#search.reach(ids.filter((id) => !this.#dead.has(id)));
    const lengthTo = (id: string): number => this.#search.ways.get(id)?.length ?? -1;
    const paths = [] as Path[];
    const taken = new Set<string>();
    // A long way takes many other transitions as it goes.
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
}
