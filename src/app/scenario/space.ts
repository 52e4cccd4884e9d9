import type { AnyActorRef, AnyEventObject } from 'xstate';
import type { Input } from '../../machines/context.js';
import { type Machine, promptOf, type Snapshot } from '../../machines/hangman.js';
import { BACK, eventFor, OVERLONG_LINE, QUIT } from '../../machines/input.js';
import { PORT_NAMES, type PortName } from '../../machines/ports.js';
import { durationText } from '../../statechart/duration.js';
import { MAX_STEPS } from '../../statechart/run/session.js';
import { END, standIn } from '../../statechart/run/stand-in.js';
import { firstWord } from '../../statechart/scenario/syntax.js';
import type { Doubt, Edge, Situation, Space, SpaceSetup } from '../../statechart/search/space.js';
import { type Outcome, type Saved, World } from '../../statechart/search/world.js';
import { memoryPorts } from '../ports/in-memory.js';
import { HangmanStage } from './stage.js';
import { COUNTERS, TOURS, type Tour, USUAL_ANSWERS } from './tours.js';

/** What the scenario runner makes of some setup and port lines. */
class Rehearsal extends HangmanStage {
  constructor(machine: Machine, lines: readonly string[]) {
    super(machine);
    for (const [name, text] of lines.filter(Boolean).map(firstWord)) {
      const action = this.directives[name]?.(text, 1, () => []);
      if (action?.kind === 'cue') action.apply();
    }
  }

  override get input(): Input {
    return super.input;
  }

  /** The snapshot in which the port's actor would end. */
  endingOf(port: PortName, input: unknown): Promise<object> {
    return this.plug(memoryPorts(this.checkSetup(), this.options))
      [port](input as never)
      .then(
        (output) => ({ status: 'done', output }),
        (error: unknown) => ({ status: 'error', error }),
      );
  }
}

/** One start of a tour. */
interface Outing {
  readonly name: string;
  readonly tour: Tour;
  readonly setup: readonly string[];
  /** By port and line. */
  readonly endings: Map<string, Promise<object>>;
}

interface GameSituation extends Situation {
  readonly outing: Outing;
  readonly saved: Saved;
}

/** An input on its way: its line and event, the ports' lines so far, and what it has reached. */
interface Underway {
  readonly outing: Outing;
  readonly input: string;
  readonly event: AnyEventObject | null;
  readonly cues: readonly { readonly port: PortName; readonly line: string }[];
  readonly reached: readonly string[];
}

const textOf = (lines: readonly string[]): string => lines.map((line) => line && `${line}\n`).join('');

/** All that Hangman can do on its tours. The ports are stand-ins, which end as a scenario's lines would have them. */
export class HangmanSpace implements Space<GameSituation> {
  readonly assumptions: readonly string[];
  readonly #machine: Machine;
  readonly #world: World;
  readonly #tries: readonly string[];
  readonly #ticks: readonly number[];

  constructor(machine: Machine, { tries = [], ticks = [], ignored = [], asked = '', onRun }: SpaceSetup) {
    const foreign = tries.find((line) => !line.startsWith('>'));
    if (foreign)
      throw new Error(`Hangman takes only lines of text, as in "try > zebra", and not "${foreign}".`);
    const counters = COUNTERS.filter(
      (field) => !ignored.includes(field) && !new RegExp(`\\b${field}\\b`).test(asked),
    );
    const actors = Object.fromEntries(PORT_NAMES.map((port) => [port, standIn]));
    this.#machine = machine;
    this.#world = new World(machine.provide({ actors }), { ignored: [...counters, ...ignored], onRun });
    this.#tries = tries.map((line) => line.replace(/^> ?/, ''));
    this.#ticks = ticks;
    this.assumptions = [
      ...(asked ? counters.map((field) => `context.${field} makes no difference`) : []),
      "the search tries only the short words, lines and answers of Hangman's tours",
    ];
  }

  get doubts(): Doubt[] {
    return [...this.#world.doubts.values()];
  }

  get bytes(): number {
    return this.#world.keys.bytes;
  }

  async starts(): Promise<Edge<GameSituation>[]> {
    const edges: Edge<GameSituation>[] = [];
    for (const [name, tour] of Object.entries(TOURS)) {
      for (const [at, setup] of tour.starts.entries()) {
        const outing = { name: `${name} ${at}`, tour, setup, endings: new Map() };
        const outcome = this.#world.start(new Rehearsal(this.#machine, setup).input);
        await this.#settle(outcome, { outing, input: '', event: null, cues: [], reached: [] }, edges);
      }
    }
    return edges;
  }

  async edgesFrom({ saved, outing }: GameSituation): Promise<Edge<GameSituation>[]> {
    const edges: Edge<GameSituation>[] = [];
    const take = (input: string, event: AnyEventObject, work: (root: AnyActorRef) => void): Promise<void> =>
      this.#settle(this.#move(saved, work), { outing, input, event, cues: [], reached: [] }, edges);
    const snapshot = saved.snapshot as Snapshot;
    const prompt = promptOf(snapshot);
    if (!prompt) return edges;
    const given = outing.tour.typed[prompt.id];
    const usual =
      prompt.kind === 'menu' ? prompt.choices.map(({ id }) => id) : [...(prompt.answers ?? ['ox', '1']), ''];
    const lines = typeof given === 'function' ? given(snapshot.context) : (given ?? usual);
    // A choice that no tour names, such as one that has just been added, is tried wherever /quit is.
    const others = lines.includes(QUIT) ? [...usual.filter((id) => !NAMED.has(id)), OVERLONG_LINE] : [];
    for (const line of new Set([...lines, ...others, ...this.#tries, BACK])) {
      const event = eventFor(line, prompt);
      if (event)
        await take(line === OVERLONG_LINE ? 'overlong' : `> ${line}`.trimEnd(), event, (root) =>
          root.send(event),
        );
    }
    for (const { left } of saved.timers.slice(0, 1))
      for (const ms of [left, ...this.#ticks.filter((tick) => tick < left)])
        await take(`wait ${durationText(ms)}`, { type: 'wait', ms }, () => this.#world.timers.advance(ms));
    return edges;
  }

  /** A passing state is moved on, as the session does. */
  #move(from: Saved, work: (root: AnyActorRef) => void): Outcome {
    return this.#world.move(from, (root) => {
      work(root);
      for (let steps = 0; root.getSnapshot().hasTag('passing'); steps++) {
        if (steps === MAX_STEPS) throw new Error('The machine never comes to rest.');
        root.send({ type: 'CONTINUE' });
      }
    });
  }

  /** Gives the port at work each of its answers in turn, until the machine waits for input. */
  async #settle(
    { to, error, reached: now }: Outcome,
    way: Underway,
    edges: Edge<GameSituation>[],
  ): Promise<void> {
    const { outing, input, event, cues } = way;
    const reached = [...way.reached, ...now];
    const [port] = to?.snapshot.hasTag('busy') ? (Object.keys(to.snapshot.children) as PortName[]) : [];
    if (!to || !port || cues.length === MAX_STEPS) {
      const lines = textOf([...(event ? [] : outing.setup), ...cues.map(({ line }) => line), input]);
      const situation =
        to && !port
          ? { key: `${outing.name} ${to.key}`, snapshot: to.snapshot, bytes: to.bytes, outing, saved: to }
          : null;
      const isIdle = reached.length === 0;
      edges.push({
        lines,
        event,
        to: situation,
        error: error ?? 'The machine never comes to rest.',
        reached,
        isIdle,
        isGuessed: false,
      });
      return;
    }
    const actor = to.snapshot.children[port] as AnyActorRef;
    const request: unknown = Object(to.actors.find((one) => one.actor === actor)?.snapshot).input;
    // A scenario can make only a port's first call fail, and a loop must not multiply the answers.
    const others = cues.some((cue) => cue.port === port) ? [] : (outing.tour.answers[port] ?? []);
    for (const line of [usualAnswer(port, to.snapshot as Snapshot), ...others]) {
      const ending =
        outing.endings.get(`${port} ${line}`) ??
        new Rehearsal(this.#machine, [...outing.setup, line]).endingOf(port, request);
      outing.endings.set(`${port} ${line}`, ending);
      const end = { type: END, ending: await ending };
      await this.#settle(
        this.#move(to, () => actor.send(end)),
        { ...way, cues: [...cues, { port, line }], reached },
        edges,
      );
    }
  }
}

/** The main menu's choices that some tour takes. */
const NAMED = new Set(
  Object.values(TOURS).flatMap(({ typed: { menu } }) => (Array.isArray(menu) ? menu : [])),
);

/** A practice of several words is dealt a, b, c and so on. */
function usualAnswer(
  port: PortName,
  {
    context: {
      plan: { practice },
    },
  }: Snapshot,
): string {
  if (port !== 'deal' || !practice?.total) return USUAL_ANSWERS[port];
  return `deal ${String.fromCharCode(97 + (practice.rounds % practice.total))}`;
}
