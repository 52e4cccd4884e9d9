import { PAGE_HOST } from '../../load/modules.js';
import { openProject, type Project } from '../../load/project.js';
import { statesBelow } from '../../model/structure.js';
import { plain } from '../../plain.js';
import { type Frame, frameOf } from '../../run/frame.js';
import { type Around, withNamedCode } from '../../run/named-code.js';
import type { Subject } from '../../scenario/subject.js';
import { eventsOffered } from '../../user-machine/inputs.js';
import { waitingActors } from '../../user-machine/stand-ins.js';
import { foreignSubject } from '../../user-machine/subject.js';
import type { Program } from '../engine/program.js';
import type { Moment } from '../engine/replay.js';

export interface MachineFrame extends Frame {
  /** All that the machine has. */
  readonly events: readonly string[];
  /** Those that an active state takes. */
  readonly heard: readonly string[];
  /** Those that are running. */
  readonly actors: readonly string[];
}

function machineFrameOf({ turn, stanza }: Moment, events: readonly string[]): MachineFrame {
  const input = turn.before ? (stanza.at(-1) ?? '').replace(/^> ?/, '') : 'start';
  const { context, output, status, _nodes } = turn.snapshot;
  const isOver = status !== 'active';
  return {
    ...frameOf(turn, input.length > 40 ? `${input.slice(0, 40)}...` : input, context),
    derived: output === undefined ? {} : { output: JSON.stringify(plain(output)) },
    events,
    heard: isOver ? [] : eventsOffered(_nodes),
    actors: isOver ? [] : waitingActors(turn.snapshot).flatMap(({ names }) => names.slice(0, 1)),
  };
}

/** Of the inputs that a search would guess, the one that starts the machine and has the most of the fields it reads. */
async function fullestInputOf(subject: Subject): Promise<string | undefined> {
  const starts = await subject.space({}).starts();
  const inputs = starts.flatMap(({ lines, to }) => (to && lines ? lines.replace('input ', '').trim() : []));
  const fieldsIn = (json: string): number => json.split('":').length;
  return inputs.sort((a, b) => fieldsIn(b) - fieldsIn(a))[0];
}

/** A bare machine. */
export async function loadForeignProgram(project: Project, around?: Around): Promise<Program> {
  const loaded = await openProject(project, PAGE_HOST);
  const machine = around ? withNamedCode(loaded.machine, around) : loaded.machine;
  const subject = foreignSubject({ ...loaded, machine });
  const events = eventsOffered([machine.root, ...statesBelow(machine.root)]);
  return {
    subject,
    notes: loaded.notes,
    broken: loaded.broken,
    stage: () => subject.stage(machine),
    frameOf: (moment) => machineFrameOf(moment, events),
    meaningOf: (line) => (line.startsWith('input') ? `the ${line}` : null),
    wantedInput: () => fullestInputOf(subject),
    scenarioOf: ({ moments }) => {
      const checked = moments.map(({ stanza, turn }, at) => [
        ...stanza,
        ...subject.checksOf(turn, moments[at - 1]?.turn),
      ]);
      return `${checked.map((lines) => lines.join('\n')).join('\n\n')}\n`;
    },
  };
}
