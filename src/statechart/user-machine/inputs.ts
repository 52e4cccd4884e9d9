import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { durationText, millisecondsIn } from '../duration.js';
import { statesBelow } from '../model/structure.js';
import type { SavedSystem } from '../search/simulator.js';
import type { StateSpaceSetup, Uncertainty } from '../search/state-space.js';
import type { DelayedEvent } from '../search/timers.js';
import { mayFail, waitingActors } from './fake-actors.js';
import type { Guesser } from './guesses.js';
import { formatLine, type ParsedLine, parseLine } from './lines.js';

/** An input to try. If the user gave its payload, it is not watched for missing fields. */
export interface Attempt {
  readonly parsed: ParsedLine;
  readonly lines: string;
  readonly isGiven: boolean;
  /** Whether a wildcard is listening, so that an event of another name might do more. */
  readonly isNameGuessed?: boolean;
}

export const attemptOf = (parsed: ParsedLine, isGiven = false): Attempt => ({
  parsed,
  lines: parsed.verb === 'input' && parsed.value === undefined ? '' : `${formatLine(parsed)}\n`,
  isGiven,
});

/** A user's line stays as they wrote it. */
const attemptsIn = (lines: readonly string[], isGiven: boolean): Attempt[] =>
  lines.map((line) => ({ parsed: parseLine(line), lines: `${line}\n`, isGiven }));

/** The events that these states listen for, except XState's own. They may end in `*`. */
function eventsHeard(nodes: readonly AnyStateNode[]): string[] {
  const events = nodes.toSorted((a, b) => a.order - b.order).flatMap((node) => [...node.transitions.keys()]);
  return [...new Set(events)].filter((event) => !/^xstate\.(done|error|after)\./.test(event));
}

/** The events that can be sent in these states. A wildcard is given a name that fits it. */
export function eventsOffered(nodes: readonly AnyStateNode[]): string[] {
  return eventsHeard(nodes).map((event) => event.replace(/\*$/, 'other'));
}

const fits = (name: string, wildcard: string): boolean => `${name}.`.startsWith(wildcard.slice(0, -1));
const commonStep = (a: number, b: number): number => (b < 1 ? a : commonStep(b, a % b));

/** Chooses what to try at each node, for machines that get the same inputs, and notes what is untried. */
export class Inputs {
  readonly uncertainties = new Map<string, Uncertainty>();
  readonly #given: readonly Attempt[];
  /** The user's lines that are tried as well as the guesses. */
  readonly #hints: readonly Attempt[];
  readonly #ticks: readonly number[];
  readonly #events: readonly Attempt[];
  readonly #openWildcards: readonly string[];
  readonly #closedWildcards: readonly string[];
  #haveTimersOverlapped = false;

  constructor(
    machines: readonly AnyStateMachine[],
    guessers: readonly Guesser[],
    hints: readonly string[],
    setup: StateSpaceSetup,
  ) {
    this.#given = attemptsIn(setup.tries ?? [], true);
    this.#hints = attemptsIn(hints, false);
    const namesIn = (attempts: readonly Attempt[], verb = '>'): string[] =>
      attempts.flatMap(({ parsed }) => (parsed.verb === verb ? parsed.name : []));
    this.#ticks = [...(setup.ticks ?? []), ...namesIn(this.#hints, 'wait').map(millisecondsIn)];

    const nodes = machines.map(({ root }) => [root, ...statesBelow(root)]);
    const heard = nodes.flatMap(eventsHeard);
    const unheard = namesIn(this.#given).filter((name) => !heard.includes(name));
    const wildcards = heard.filter((event) => event.endsWith('*'));
    this.#closedWildcards = wildcards.filter((event) => unheard.some((name) => fits(name, event)));
    this.#openWildcards = wildcards.filter((event) => !this.#closedWildcards.includes(event));
    const guessed = this.#openWildcards.flatMap((wildcard) => [
      wildcard.replace(/\*$/, 'other'),
      ...guessers
        .flatMap(({ texts }) => texts)
        .filter((name) => /^[\w.:/-]+$/.test(name) && !name.startsWith('xstate.') && fits(name, wildcard)),
    ]);
    // An event that no active state names is tried too: an `always` guard or a claim may look at it.
    const events = [
      ...heard.filter((event) => !event.endsWith('*')),
      ...unheard,
      ...namesIn(this.#hints),
      ...guessed,
      ...guessers.flatMap(({ comparedTypes }) => comparedTypes),
    ];
    this.#events = [...new Set(events)].flatMap((name) => this.#attemptsAt('>', [name]));
  }

  /** What the search leaves out because of the user's lines. */
  get assumptions(): string[] {
    const ticks = this.#haveTimersOverlapped ? this.#ticks.map((ms) => durationText(ms)).join(' or ') : '';
    return [
      ...this.#closedWildcards.map((wildcard) => `only the events of the try lines fit "${wildcard}"`),
      ...(ticks ? [`between timers, inputs come only on ticks of ${ticks}`] : []),
    ];
  }

  get starts(): Attempt[] {
    const hinted = this.#hints.filter(({ parsed }) => parsed.verb === 'input');
    return hinted.length > 0 ? hinted : this.#attemptsAt('input', ['']);
  }

  /** The inputs to try in these systems, once restored. A scenario can end only the last system's actors. */
  at(systems: readonly SavedSystem[]): readonly Attempt[] {
    let events = this.#events;
    for (const wildcard of this.#openWildcards) {
      if (!systems.some(({ snapshot }) => snapshot._nodes.some((node) => node.transitions.has(wildcard))))
        continue;
      const cause = `any event fits "${wildcard}", so their names were guessed`;
      this.uncertainties.set(cause, {
        cause,
        remedy: `a line for each, as in: try > ${wildcard.replace('*', 'NAME')}`,
      });
      events = this.#events.map((attempt) => ({ ...attempt, isNameGuessed: true }));
    }
    const soonest = Math.min(...systems.map(({ timers }) => timers[0]?.left ?? Number.POSITIVE_INFINITY));
    const hasActors = systems.some(({ actors }) => actors.length > 1);
    if (!hasActors && !Number.isFinite(soonest)) return events;
    const waits = Number.isFinite(soonest) ? [soonest, ...this.#ticks.filter((ms) => ms < soonest)] : [];
    return [
      ...events,
      ...(hasActors ? this.#endings(systems) : []),
      ...waits.map((ms) => attemptOf({ verb: 'wait', name: durationText(ms), value: undefined }, true)),
    ];
  }

  /** When an input sets a timer while another runs, their order depends on when the input came. */
  noteTimers(before: readonly DelayedEvent[], after: readonly DelayedEvent[]): void {
    const isOld = (timer: DelayedEvent): boolean => before.includes(timer) || !timer.isHeld;
    this.#haveTimersOverlapped ||=
      after.some((timer) => isOld(timer) && timer.left > 0 && Number.isFinite(timer.left)) &&
      after.some((timer) => !before.includes(timer));
  }

  /** Overlapping timers are an uncertainty, unless a tick divides every delay and is shorter than one. */
  timerUncertainties(delays: readonly number[]): Uncertainty[] {
    const finite = delays.filter((ms) => ms > 0 && Number.isFinite(ms));
    const settles = (tick: number): boolean =>
      finite.every((ms) => ms % tick === 0) && finite.some((ms) => ms > tick);
    if (!this.#haveTimersOverlapped || this.#ticks.some(settles)) return [];
    const step = finite.reduce(commonStep);
    const tick = finite.includes(step) && step % 2 === 0 ? step / 2 : step;
    return [
      { cause: 'its timers can overlap in ways that were not tried', remedy: `tick ${durationText(tick)}` },
    ];
  }

  #attemptsAt(verb: string, names: readonly string[], isUsual = true): Attempt[] {
    const isFor = ({ parsed }: Attempt): boolean => parsed.verb === verb && names.includes(parsed.name);
    const given = this.#given.filter(isFor);
    if (given.length > 0) return given;
    const bare = isUsual ? [attemptOf({ verb, name: names[0] ?? '', value: undefined })] : [];
    return [...this.#hints.filter(isFor), ...bare];
  }

  #endings(systems: readonly SavedSystem[]): Attempt[] {
    const lists = systems.map(({ snapshot }) => waitingActors(snapshot));
    const endable = (lists.at(-1) ?? []).filter(({ names }) => names.length > 0);
    const other = lists
      .flat()
      .find(({ names }) => !endable.some((one) => names.includes(one.names[0] ?? '')));
    if (other) {
      const cause = `no scenario can end the actor "${other.names[0] ?? other.ref.src}"`;
      this.uncertainties.set(cause, {
        cause,
        remedy: 'an id of its own, which a reference has too',
        isErratic: true,
      });
    }
    return endable.flatMap((actor) => [
      ...this.#attemptsAt('resolve', actor.names),
      ...this.#attemptsAt('reject', actor.names, mayFail(actor)),
    ]);
  }
}
