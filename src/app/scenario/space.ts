import type { AnyActorRef, AnyEventObject } from 'xstate';
import { type Machine, promptOf, type Snapshot } from '../../machines/hangman.js';
import { BACK, eventFor, OVERLONG_LINE, QUIT, REVIEW } from '../../machines/input.js';
import { PORT_NAMES, type PortName } from '../../machines/ports.js';
import { timer } from '../../machines/timer.js';
import { durationText } from '../../statechart/duration.js';
import { MAX_STEPS } from '../../statechart/run/session.js';
import { END, standIn } from '../../statechart/run/stand-in.js';
import type { Doubt, Edge, Situation, Space, SpaceSetup } from '../../statechart/search/space.js';
import { type Outcome, type Saved, World } from '../../statechart/search/world.js';
import { type Backdrop, keyOfBank, Outing, UNSAID } from './outing.js';
import { COUNTERS, TOURS } from './tours.js';

interface GameSituation extends Situation {
  readonly outing: Outing;
  readonly backdrop: Backdrop;
  readonly saved: Saved;
}

/** An input on its way: its line and event, the ports' lines so far, and what it has reached. */
interface Underway {
  readonly outing: Outing;
  readonly backdrop: Backdrop;
  readonly input: string;
  readonly event: AnyEventObject | null;
  readonly cues: readonly { readonly port: PortName; readonly lines: readonly string[] }[];
  readonly reached: readonly string[];
}

const textOf = (lines: readonly string[]): string => lines.map((line) => line && `${line}\n`).join('');

/** All that Hangman can do on its tours. The ports are stand-ins, which end as the real ones do, once that is put into a scenario's lines. */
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
    this.#world = new World(machine.provide({ actors }), {
      ignored: [...counters, ...ignored],
      onRun,
      restorable: [timer],
    });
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
        const outing = new Outing(this.#machine, `${name} ${at}`, tour, setup);
        for (const bank of tour.banks) {
          const way = {
            outing,
            backdrop: { bank, inForce: UNSAID },
            input: '',
            event: null,
            cues: [],
            reached: [],
          };
          await this.#settle(this.#world.start(outing.input), way, edges);
        }
      }
    }
    return edges;
  }

  async edgesFrom({ saved, outing, backdrop }: GameSituation): Promise<Edge<GameSituation>[]> {
    const edges: Edge<GameSituation>[] = [];
    const take = (input: string, event: AnyEventObject, work: (root: AnyActorRef) => void): Promise<void> =>
      this.#settle(
        this.#world.move(saved, work),
        { outing, backdrop, input, event, cues: [], reached: [] },
        edges,
      );
    const snapshot = saved.snapshot as Snapshot;
    const prompt = promptOf(snapshot);
    if (!prompt) return edges;
    const given = outing.tour.typed[prompt.id];
    const usual =
      prompt.kind === 'menu'
        ? prompt.choices.map(({ id }) => id)
        : [...(prompt.answers?.filter((answer) => answer !== REVIEW) ?? ['ox', '1']), ''];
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

  /** Gives the port at work each of its answers in turn, until the machine waits for input. */
  async #settle(
    { to, error, reached: now }: Outcome,
    way: Underway,
    edges: Edge<GameSituation>[],
  ): Promise<void> {
    const { outing, backdrop, input, event, cues } = way;
    const reached = [...way.reached, ...now];
    const port = PORT_NAMES.find((name) => to?.snapshot.children[name]);
    if (!to || !port || cues.length === MAX_STEPS) {
      const lines = textOf([...(event ? [] : outing.setup), ...cues.flatMap((cue) => cue.lines), input]);
      const key = `${outing.name} ${keyOfBank(backdrop.bank)} ${to?.key}`;
      const situation =
        to && !port ? { key, snapshot: to.snapshot, bytes: to.bytes, outing, backdrop, saved: to } : null;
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
    const mayFail = !cues.some((cue) => cue.port === port);
    for (const { lines, ending, backdrop: after } of await outing.answers(port, request, backdrop, mayFail)) {
      await this.#settle(
        this.#world.move(to, () => actor.send({ type: END, ending })),
        { ...way, backdrop: after, cues: [...cues, { port, lines }], reached },
        edges,
      );
    }
  }
}

/** The main menu's choices that some tour takes. */
const NAMED = new Set(
  Object.values(TOURS).flatMap(({ typed: { menu } }) => (Array.isArray(menu) ? menu : [])),
);
