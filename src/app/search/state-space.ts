import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { type Machine, promptOf, type Snapshot } from '../../machines/hangman.js';
import { BACK, eventFor, OVERLONG_LINE, QUIT, REVIEW } from '../../machines/input.js';
import { PORT_NAMES, type PortName } from '../../machines/ports.js';
import { durationText } from '../../statechart/duration.js';
import { END, fakeActor } from '../../statechart/run/fake-actor.js';
import { MAX_STEPS } from '../../statechart/run/session.js';
import { type Outcome, type SavedSystem, Simulator } from '../../statechart/search/simulator.js';
import type {
  Edge,
  SearchNode,
  StateSpace,
  StateSpaceSetup,
  Uncertainty,
} from '../../statechart/search/state-space.js';
import { DEFAULT_LINES, FixtureRun, keyOfBank, type PortState } from './fixture-run.js';
import { COUNTERS, FIXTURES } from './fixtures.js';

interface GameNode extends SearchNode {
  readonly fixtureRun: FixtureRun;
  readonly portState: PortState;
  readonly saved: SavedSystem;
}

/**
 * An input that is still being handled: its line and event, the ports' lines so far, and what it has reached.
 */
interface PendingInput {
  readonly fixtureRun: FixtureRun;
  readonly portState: PortState;
  readonly input: string;
  readonly event: AnyEventObject | null;
  readonly stubs: readonly { readonly port: PortName; readonly lines: readonly string[] }[];
  readonly reached: readonly string[];
  readonly busy: readonly AnyMachineSnapshot[];
}

const textOf = (lines: readonly string[]): string => lines.map((line) => line && `${line}\n`).join('');

/**
 * Everything that Hangman can do within its fixtures. Each port is a stand-in actor, which ends with the real
 * port's answer as a scenario would replay it.
 */
export class HangmanStateSpace implements StateSpace<GameNode> {
  readonly assumptions: readonly string[];
  readonly #machine: Machine;
  readonly #simulator: Simulator;
  readonly #tries: readonly string[];
  readonly #ticks: readonly number[];
  readonly #hasDeadline: boolean;

  constructor(
    machine: Machine,
    {
      tries = [],
      ticks = [],
      ignored = [],
      asked = '',
      onRun,
      internal,
      succeeds,
      stubs,
      hasDeadline = false,
    }: StateSpaceSetup,
  ) {
    if (internal?.length || succeeds?.length || stubs?.length)
      throw new Error(
        "Hangman's fixtures say what it is sent and which ports fail, so it takes no internal, succeeds or stub line.",
      );
    const foreign = tries.find((line) => !line.startsWith('>'));
    if (foreign)
      throw new Error(`Hangman takes only lines of text, as in "try > zebra", and not "${foreign}".`);
    const counters = COUNTERS.filter(
      (field) => !ignored.includes(field) && !new RegExp(`\\b${field}\\b`).test(asked),
    );
    const actors = Object.fromEntries(PORT_NAMES.map((port) => [port, fakeActor]));
    this.#machine = machine;
    this.#simulator = new Simulator(machine.provide({ actors }), {
      ignored: [...counters, ...ignored],
      onRun,
    });
    this.#tries = tries.map((line) => line.replace(/^> ?/, ''));
    this.#ticks = ticks;
    this.#hasDeadline = hasDeadline;
    this.assumptions = [
      ...(asked ? counters.map((field) => `context.${field} makes no difference`) : []),
      "the search tries only the short words, lines and answers of Hangman's fixtures",
      'every port answers or fails at once',
    ];
  }

  get uncertainties(): Uncertainty[] {
    return [...this.#simulator.uncertainties.values()];
  }

  get bytes(): number {
    return this.#simulator.keys.bytes;
  }

  open({ saved }: GameNode): AnyMachineSnapshot {
    this.#simulator.restore(saved);
    return saved.snapshot;
  }

  async starts(): Promise<Edge<GameNode>[]> {
    const edges: Edge<GameNode>[] = [];
    for (const [name, fixture] of Object.entries(FIXTURES)) {
      for (const [at, setup] of fixture.starts.entries()) {
        const fixtureRun = new FixtureRun(this.#machine, `${name} ${at}`, fixture, setup);
        for (const bank of fixture.banks) {
          const pending = {
            fixtureRun,
            portState: { bank, inForce: DEFAULT_LINES },
            input: '',
            event: null,
            stubs: [],
            reached: [],
            busy: [],
          };
          await this.#settle(this.#simulator.start(fixtureRun.input), pending, edges);
        }
      }
    }
    return edges;
  }

  async edgesFrom({ saved, fixtureRun, portState }: GameNode): Promise<Edge<GameNode>[]> {
    const edges: Edge<GameNode>[] = [];
    const take = (input: string, event: AnyEventObject, work: (root: AnyActorRef) => void): Promise<void> =>
      this.#settle(
        this.#simulator.move(saved, work),
        { fixtureRun, portState, input, event, stubs: [], reached: [], busy: [] },
        edges,
      );
    const snapshot = saved.snapshot as Snapshot;
    const prompt = promptOf(snapshot);
    if (!prompt) return edges;
    const given = fixtureRun.fixture.typed[prompt.id];
    const usual =
      prompt.kind === 'menu'
        ? prompt.choices.map(({ id }) => id)
        : [...(prompt.answers?.filter((answer) => answer !== REVIEW) ?? ['ox', '1']), ''];
    const lines = typeof given === 'function' ? given(snapshot.context) : (given ?? usual);
    // A choice that no fixture names, such as a newly added one, is tried wherever /quit is.
    const others = lines.includes(QUIT) ? [...usual.filter((id) => !NAMED.has(id)), OVERLONG_LINE] : [];
    for (const line of new Set([...lines, ...others, ...this.#tries, BACK])) {
      const event = eventFor(line, prompt);
      if (event)
        await take(line === OVERLONG_LINE ? 'overlong' : `> ${line}`.trimEnd(), event, (root) =>
          root.send(event),
        );
    }
    const { timers } = this.#simulator;
    for (const { left } of saved.timers.slice(0, 1)) {
      for (const ms of [left, ...this.#ticks.filter((tick) => tick < left)])
        await take(`wait ${durationText(ms)}`, { type: 'wait', ms }, () => timers.advance(ms));
      // A guess restarts the timer, so a round takes longest if each comes at the last moment.
      if (this.#hasDeadline && left > 0)
        await take(`hold ${durationText(left)}`, { type: 'wait', ms: left }, () => timers.hold(left));
    }
    return edges;
  }

  /** Tries each answer of the port that is running, and recurses until the machine waits for input. */
  async #settle(
    { to, error, reached: now }: Outcome,
    pending: PendingInput,
    edges: Edge<GameNode>[],
  ): Promise<void> {
    const { fixtureRun, portState, input, event, stubs, busy } = pending;
    const reached = [...pending.reached, ...now];
    const port = PORT_NAMES.find((name) => to?.snapshot.children[name]);
    if (!to || !port || stubs.length === MAX_STEPS) {
      const lines = textOf([
        ...(event ? [] : fixtureRun.setup),
        ...stubs.flatMap((stub) => stub.lines),
        input,
      ]);
      const key = `${fixtureRun.name} ${keyOfBank(portState.bank)} ${to?.key}`;
      const searchNode =
        to && !port
          ? {
              key,
              snapshot: to.snapshot,
              timers: to.timers,
              bytes: to.bytes,
              fixtureRun,
              portState,
              saved: to,
            }
          : null;
      const isIdle = reached.length === 0;
      edges.push({
        lines,
        event,
        ...(event?.type === 'wait' ? { ms: event.ms } : { input: { type: event?.type } }),
        busy,
        to: searchNode,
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
    const mayFail = !stubs.some((stub) => stub.port === port);
    for (const { lines, ending, portState: after } of await fixtureRun.answers(
      port,
      request,
      portState,
      mayFail,
    )) {
      await this.#settle(
        this.#simulator.move(to, () => actor.send({ type: END, ending })),
        {
          ...pending,
          portState: after,
          stubs: [...stubs, { port, lines }],
          reached,
          busy: [...busy, to.snapshot],
        },
        edges,
      );
    }
  }
}

/** The main menu's choices that some fixture takes. */
const NAMED = new Set(
  Object.values(FIXTURES).flatMap(({ typed: { menu } }) => (Array.isArray(menu) ? menu : [])),
);
