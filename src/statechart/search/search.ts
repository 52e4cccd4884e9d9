import { takenIn } from '../coverage.js';
import { durationText, millisecondsIn } from '../duration.js';
import { messageOf } from '../plain.js';
import { Run } from '../scenario/run.js';
import type { AnyTurn, Explorer, Subject } from '../scenario/subject.js';

/** Scenario lines with no checks. */
export type Lines = readonly string[];

interface Outcome {
  readonly lines: Lines;
  readonly reached: readonly string[];
  readonly states: string;
  readonly facts: readonly string[];
  readonly moves: readonly string[];
}

export interface SearchSetup {
  /** The most inputs to send in all. Counted rather than timed, so that answers repeat. */
  readonly limit?: number;
  /** Awaited before each attempt, which is given its lines. */
  onAttempt?(lines: Lines): unknown;
}

const DEFAULT_LIMIT = 150_000;
const PLACES_A_FIELD = 2;

/** The states entered and the transitions taken, by path and id. A history state is reached as a target. */
function reachedIn(turn: AnyTurn): string[] {
  return [...turn.entered, ...takenIn(turn).flatMap(({ id, targets }) => [id, ...targets])];
}

/**
 * A breadth-first search over scenarios, an input at a time. Each is run from its start, just as a test
 * would run it, so nothing is assumed of how the machine keeps its data.
 */
export class Search {
  /** The first way found to each state and transition. */
  readonly ways = new Map<string, Lines>();
  /** Those to which there may be a shorter way. */
  readonly inexact = new Set<string>();
  readonly #subject: Subject;
  readonly #explorer: Explorer;
  readonly #setup: SearchSetup;
  readonly #seen = new Set<string>();
  readonly #seenFacts = new Set<string>();
  /** How often each set of states has been met. The rarest are tried first. */
  readonly #visits = new Map<string, number>();
  #level: readonly Lines[];
  #inputs = 0;
  #hasPruned = false;
  #hadRivalTimers = false;
  /** Whether a level before this one may have had runs that were not tried. */
  #hadDoubt = false;
  #lastError: string | undefined;

  constructor(subject: Subject, setup: SearchSetup = {}) {
    this.#subject = subject;
    this.#explorer = subject.explorer();
    this.#setup = setup;
    this.#level = this.#explorer.openings;
  }

  /** Goes on until it has a way to each target, or can go no further. */
  async reach(targets: readonly string[]): Promise<void> {
    while (targets.some((one) => !this.ways.has(one)) && this.#level.length > 0 && this.#spent < 1)
      this.#settle(await this.#tryLevel());
  }

  /** Why there may be a way where none was found. Null if every run that the machine can have was tried. */
  get doubt(): string | null {
    const doubts = [
      (this.#level.length > 0 || this.#hasPruned) && 'the search met its limit',
      this.#explorer.doubt() ?? (this.#hadRivalTimers && 'not every order of its timers was tried'),
      this.#lastError && `one run failed with "${this.#lastError.replaceAll('\n', ' ')}"`,
    ];
    return doubts.filter(Boolean).join('; ') || null;
  }

  /** The way to a target, less each line that it can do without. */
  async trimmed(target: string): Promise<Lines | undefined> {
    let way = this.ways.get(target);
    // Only what a pruned search found can have an input too many.
    const mayGo = (line: string): boolean => !line.startsWith('>') || (way?.length ?? 0) < 50;
    for (let at = (way?.length ?? 0) - 1; way && at >= 0; at--) {
      if (!mayGo(way[at] ?? '')) continue;
      const shorter: Lines = way.toSpliced(at, 1);
      if ((await this.#attempt(shorter)).outcome?.reached.includes(target)) way = shorter;
    }
    return way && withWaitsJoined(way);
  }

  get #spent(): number {
    return this.#inputs / (this.#setup.limit ?? DEFAULT_LIMIT);
  }

  async #attempt(lines: Lines): Promise<{ outcome?: Outcome; variants: Lines[]; error?: string }> {
    await this.#setup.onAttempt?.(lines);
    const trial = this.#explorer.trial();
    const run = new Run(this.#subject, trial);
    try {
      const turn = await run.play(lines);
      const variants = trial.variants(lines, turn);
      if (!trial.isWhole()) return { variants };
      const { pending } = run.clock;
      this.#hadRivalTimers ||= pending.length > 1;
      const waits = pending
        .slice(0, 1)
        .filter(Number.isFinite)
        .map((ms) => `wait ${durationText(ms)}`);
      const outcome = {
        lines,
        reached: run.latest.flatMap(reachedIn),
        states: turn.states.join(),
        facts: [...this.#explorer.facts(turn), pending.join()],
        moves: turn.snapshot.status === 'active' ? [...this.#explorer.moves(turn), ...waits] : [],
      };
      return { outcome, variants };
    } catch (error) {
      const variants = trial.variants(lines, run.turn);
      // With a payload still to guess, an error is only to be expected.
      return { variants, error: variants.length > 0 ? undefined : messageOf(error) };
    }
  }

  /** Tries the ways with the same number of inputs. One level may not use up what deeper ones need. */
  async #tryLevel(): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    const queue = new Map(this.#level.map((lines) => [lines.join('\n'), lines]));
    const most = this.#spent + (this.#hasPruned ? 1 / 25 : 1 / 4);
    for (const lines of queue.values()) {
      if (this.#spent >= most) {
        this.#hasPruned = true;
        break;
      }
      this.#inputs += lines.length + 1;
      const { outcome, variants, error } = await this.#attempt(lines);
      this.#lastError = error ?? this.#lastError;
      if (outcome) outcomes.push(outcome);
      for (const variant of variants) queue.set(variant.join('\n'), variant);
    }
    return outcomes.sort((a, b) => a.lines.length - b.lines.length);
  }

  /** Notes what was reached, and chooses the runs to go on with. */
  #settle(outcomes: readonly Outcome[]): void {
    for (const { lines, reached } of outcomes) {
      for (const target of reached.filter((one) => !this.ways.has(one))) {
        this.ways.set(target, lines);
        if (this.#hasPruned || this.#hadDoubt) this.inexact.add(target);
      }
    }
    this.#hadDoubt = !this.#explorer.prunes && this.#explorer.doubt() !== null;
    const fresh = outcomes.filter(({ states, facts }) => isNew(this.#seen, [states, ...facts].join('\n')));
    // A field that is new every time, as a growing list is, gets only a few places.
    const places = new Map<string, number>();
    const novel = fresh.filter(({ states, facts }) => {
      const fields = facts.flatMap((fact, at) =>
        isNew(this.#seenFacts, `${states}\n${at}\n${fact}`) ? `${states}\n${at}` : [],
      );
      for (const field of fields) places.set(field, (places.get(field) ?? 0) + 1);
      return fields.some((field) => this.#explorer.prunes || (places.get(field) ?? 0) <= PLACES_A_FIELD);
    });
    for (const { states } of fresh) this.#visits.set(states, (this.#visits.get(states) ?? 0) + 1);
    novel.sort((a, b) =>
      this.#explorer.prunes ? 0 : (this.#visits.get(a.states) ?? 0) - (this.#visits.get(b.states) ?? 0),
    );
    // When the runs multiply, only those go on that have brought some fact that is new in their states.
    const cost = fresh.reduce((sum, { lines, moves }) => sum + moves.length * (lines.length + 2), 0);
    const mustPrune = this.#hasPruned || this.#spent + cost / (this.#setup.limit ?? DEFAULT_LIMIT) > 1 / 4;
    const kept = this.#explorer.prunes || mustPrune ? novel : fresh;
    this.#hasPruned ||= kept.length < fresh.length && !this.#explorer.prunes;
    this.#level = kept.flatMap(({ lines, moves }) => moves.map((move) => [...lines, move]));
  }
}

function withWaitsJoined(way: Lines): Lines {
  const msOf = (line = ''): number =>
    line.startsWith('wait ') ? millisecondsIn(line.slice('wait '.length)) : Number.NaN;
  const lines: string[] = [];
  for (const line of way) {
    const both = msOf(lines.at(-1)) + msOf(line);
    if (Number.isNaN(both)) lines.push(line);
    else lines[lines.length - 1] = `wait ${durationText(both)}`;
  }
  return lines;
}

function isNew(seen: Set<string>, key: string): boolean {
  return !seen.has(key) && Boolean(seen.add(key));
}
