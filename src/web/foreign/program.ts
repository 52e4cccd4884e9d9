import { eventsOffered } from '../../statechart/foreign/inputs.js';
import { waitingActors } from '../../statechart/foreign/stand-ins.js';
import { type Frame, frameOf } from '../../statechart/frame.js';
import { plain } from '../../statechart/plain.js';
import { Run } from '../../statechart/scenario/run.js';
import type { Stage, Subject } from '../../statechart/scenario/subject.js';
import { PathFinder } from '../../statechart/search/paths.js';
import { statesBelow } from '../../statechart/structure.js';
import type { Program } from '../run/program.js';
import { type Moment, type Replay, type Stanza, stanzasOf } from '../run/replay.js';

export interface MachineFrame extends Frame {
  readonly isOver: boolean;
  /** The events that an active state takes. */
  readonly heard: readonly string[];
  /** Those that are running. */
  readonly actors: readonly string[];
}

/** A bare machine. */
export class ForeignProgram implements Program<Stage, MachineFrame> {
  readonly name: string;
  readonly subject: Subject;
  readonly events: readonly string[];
  /** The JSON that a new run starts with. */
  input = '';

  constructor(name: string, subject: Subject) {
    this.name = name;
    this.subject = subject;
    this.events = eventsOffered([subject.machine.root, ...statesBelow(subject.machine.root)]);
  }

  stage(): Stage {
    return this.subject.stage(this.subject.machine);
  }

  /** A machine that cannot start without input starts with the first that a search finds. */
  async opening(): Promise<Stanza> {
    if (this.input.trim()) return [`input ${this.input}`];
    const { subject } = this;
    const { root, states } = subject.machine;
    const starts = await new Run(subject, this.stage()).play([]).then(
      () => true,
      () => false,
    );
    const [first] = Object.values(root.type === 'compound' ? root.initial.target : states);
    const path =
      starts || !first ? undefined : await new PathFinder(subject, { limit: 2000 }).find(first.key);
    const [opening = []] = path?.status === 'found' ? stanzasOf(subject, path.scenario) : [];
    this.input = opening[0]?.replace('input ', '') ?? '';
    return opening;
  }

  stanzaFor(line: string): Stanza {
    return [line];
  }

  frameOf({ turn, stanza }: Moment): MachineFrame {
    const input = turn.before ? (stanza.at(-1) ?? '').replace(/^> ?/, '') : 'start';
    const { context, output, status, _nodes } = turn.snapshot;
    const isOver = status !== 'active';
    return {
      ...frameOf(turn, input.length > 40 ? `${input.slice(0, 40)}...` : input, context),
      derived: output === undefined ? {} : { output: JSON.stringify(plain(output)) },
      isOver,
      heard: isOver ? [] : eventsOffered(_nodes),
      actors: isOver ? [] : waitingActors(turn.snapshot).flatMap(({ names }) => names.slice(0, 1)),
    };
  }

  meaningOf(line: string): string | null {
    return line.startsWith('input') ? `the ${line}` : null;
  }

  scenarioOf({ moments }: Replay): string {
    const checked = moments.map(({ stanza, turn }, at) => [
      ...stanza,
      ...this.subject.checksOf(turn, moments[at - 1]?.turn),
    ]);
    return `${checked.map((lines) => lines.join('\n')).join('\n\n')}\n`;
  }
}
