import type { AnyActorRef, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { chartOf } from '../../model/chart.js';
import { plain } from '../../plain.js';
import { type ChildFrame, type Frame, frameOf } from '../../run/frame.js';
import { Observer } from '../../run/observer.js';
import { type CodeWrapper, withWrappedCode } from '../../run/wrapped-code.js';
import { runningChildren, waitingActors } from '../../user-machine/actors.js';
import { eventsOffered } from '../../user-machine/events.js';
import { isMachine, logicOf, nodesOf } from '../../user-machine/prepare.js';
import type { PlayedStep } from '../engine/replay.js';

export interface OfferedEvents {
  /** Every event that the machine has. */
  readonly events: readonly string[];
  /** The events that an active state listens for. */
  readonly heard: readonly string[];
}

export interface MachineFrame extends Frame, OfferedEvents {
  /** The names of the actors that wait to be ended. */
  readonly actors: readonly string[];
  readonly children: readonly (ChildFrame & OfferedEvents)[];
}

const LONGEST_INPUT = 40;

const observed = new WeakMap<AnyActorRef, { machine: AnyStateMachine; observer: Observer }>();

/** Traces a child machine as a session traces its own. It must not have started yet. */
export function observeChild(child: AnyActorRef, wrapper: CodeWrapper | undefined): void {
  const machine = logicOf(child);
  if (!isMachine(machine)) return;
  const observer = new Observer(wrapper ? withWrappedCode(machine, wrapper) : machine, {});
  observed.set(child, { machine, observer });
  Reflect.set(child, 'logic', observer.logic);
  child.system.inspect((report) => report.actorRef === child && observer.inspect?.(report));
}

const offeredBy = ({ machine, status, _nodes }: AnyMachineSnapshot): OfferedEvents => ({
  events: eventsOffered(nodesOf(machine)),
  heard: status === 'active' ? eventsOffered(_nodes) : [],
});

function childFramesOf(root: AnyMachineSnapshot, input: string): MachineFrame['children'] {
  return runningChildren(root).flatMap(({ ref, names: [name = ''] }) => {
    const child = observed.get(ref);
    if (!child) return [];
    const snapshot: AnyMachineSnapshot = ref.getSnapshot();
    const frame = frameOf(child.observer.take(snapshot), input, snapshot.context);
    return { ...frame, ...offeredBy(snapshot), name, chart: chartOf(child.machine) };
  });
}

export function machineFrameOf({ turn, stepLines }: PlayedStep): MachineFrame {
  const line = turn.before ? (stepLines.at(-1) ?? '').replace(/^> ?/, '') : 'start';
  const input = line.length > LONGEST_INPUT ? `${line.slice(0, LONGEST_INPUT)}...` : line;
  const { snapshot } = turn;
  const { context, output, status } = snapshot;
  return {
    ...frameOf(turn, input, context),
    ...offeredBy(snapshot),
    derived: output === undefined ? {} : { output: JSON.stringify(plain(output)) },
    actors: status === 'active' ? waitingActors(snapshot).flatMap(({ names }) => names.slice(0, 1)) : [],
    children: childFramesOf(snapshot, input),
  };
}
