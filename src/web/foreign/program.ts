import { type Module, machineFrom, PAGE_HOST } from '../../statechart/foreign/modules.js';
import { waitingActors } from '../../statechart/foreign/stand-ins.js';
import { eventsOffered, foreignSubject } from '../../statechart/foreign/subject.js';
import { frameOf } from '../../statechart/frame.js';
import { plain } from '../../statechart/plain.js';
import { Run } from '../../statechart/scenario/run.js';
import type { Subject } from '../../statechart/scenario/subject.js';
import { PathFinder } from '../../statechart/search/paths.js';
import { statesBelow } from '../../statechart/structure.js';
import { button, byId, element } from '../dom.js';
import { replaceOffers } from '../run/pointer.js';
import type { Commands, Program } from '../run/program.js';
import { type Move, movesOf } from '../run/replay.js';

/** A user's files, as the command put them into the page. */
export interface Bundle {
  readonly modules: Readonly<Record<string, Module>>;
  readonly exportName?: string;
  /** The entry's text, and then that of its neighbours. */
  readonly texts: readonly string[];
}

export async function subjectOf({ modules, exportName, texts }: Bundle): Promise<Subject> {
  return foreignSubject(await machineFrom(modules, PAGE_HOST, exportName), { source: texts.join('\n') });
}

/** Buttons with a field for their JSON. What is typed in it stays for the next time. */
class Rows {
  readonly #fields = new Map<string, HTMLInputElement>();

  make(name: string, hint: string, buttonsFor: (json: () => string) => HTMLButtonElement[]): HTMLElement {
    const field =
      this.#fields.get(name) ??
      Object.assign(element('input', 'json'), {
        placeholder: hint,
        ariaLabel: `${name}: ${hint}`,
        spellcheck: false,
      });
    field.dataset.takesAnyKey = 'true';
    this.#fields.set(name, field);
    const buttons = buttonsFor(() => field.value.trim());
    field.onkeydown = ({ key }) => {
      if (key === 'Enter') buttons[0]?.click();
    };
    return element('div', 'row', ...buttons, field);
  }
}

/** A machine that cannot start without input starts with the first that a search finds. */
async function openingOf(subject: Subject): Promise<Move> {
  const field = byId<HTMLInputElement>('machine-input');
  if (field.value.trim()) return [`input ${field.value}`];
  const starts = await new Run(subject, subject.stage(subject.machine)).play([]).then(
    () => true,
    () => false,
  );
  const [first] = Object.values(
    subject.machine.root.type === 'compound' ? subject.machine.root.initial.target : subject.machine.states,
  );
  const path = starts || !first ? undefined : await new PathFinder(subject, { limit: 2000 }).find(first.key);
  const [opening = []] = path?.status === 'found' ? movesOf(subject, path.scenario) : [];
  field.value = opening[0]?.replace('input ', '') ?? '';
  return opening;
}

/** The panel of a bare machine: a button for each event, and two for each actor that is running. */
export function foreignProgram(name: string, subject: Subject, source: string, commands: Commands): Program {
  const rows = new Rows();
  const everywhere = [subject.machine.root, ...statesBelow(subject.machine.root)];
  const sends = (label: string, line: () => string, className = ''): HTMLButtonElement =>
    button(`repeats ${className}`, () => commands.send(line().trim()), label);
  byId('source').textContent = source;

  return {
    name,
    subject,
    stage: () => subject.stage(subject.machine),
    opening: () => openingOf(subject),
    moveFor: (line) => [line],
    frameOf: ({ turn, move }) => {
      const input = turn.before ? (move.at(-1) ?? '').replace(/^> ?/, '') : 'start';
      const { context, output } = turn.snapshot;
      return {
        ...frameOf(turn, input.length > 40 ? `${input.slice(0, 40)}...` : input, context),
        derived:
          output === undefined ? ({} as Record<string, string>) : { output: JSON.stringify(plain(output)) },
      };
    },
    meaningOf: (line) => (line.startsWith('input') ? `the ${line}` : null),
    scenarioOf: ({ moments }) =>
      `${moments.map(({ move, turn }, at) => [...move, ...subject.checksOf(turn, moments[at - 1]?.turn)].join('\n')).join('\n\n')}\n`,
    offer: (_, { turn }) => {
      const [heard, isOver] = [eventsOffered(turn.snapshot._nodes), turn.snapshot.status !== 'active'];
      // Every event keeps its place, so that the buttons stay put. One that no active state takes can still be sent.
      const events = eventsOffered(everywhere).map((event) =>
        rows.make(event, 'payload', (json) => [
          Object.assign(
            sends(
              event,
              () => `> ${event} ${json()}`,
              heard.includes(event) && !isOver ? 'heard' : 'unheard',
            ),
            { disabled: isOver },
          ),
        ]),
      );
      const actors = waitingActors(turn.snapshot).flatMap(({ names: [id] }) =>
        id === undefined || isOver
          ? []
          : [
              element('p', 'break', 'The actor ', element('b', '', id), ' is running.'),
              rows.make(id, 'output or error', (json) =>
                ['resolve', 'reject'].map((verb) => sends(verb, () => `${verb} ${id} ${json()}`, 'heard')),
              ),
            ],
      );
      replaceOffers([...events, ...actors]);
      byId('active').textContent =
        `${turn.states.join(', ') || 'the root'}${isOver ? ' (it has ended)' : ''}`;
    },
  };
}
