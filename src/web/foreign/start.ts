import { messageOf } from '../../statechart/plain.js';
import { say } from '../dom.js';
import { Player } from '../run/player.js';
import { type Bundle, foreignProgram, subjectOf } from './program.js';

/** The command writes this, as a script before the page's own. */
declare const MACHINES: Readonly<Record<string, Bundle>>;

export const machineNames = (): string[] => Object.keys(MACHINES);

export async function startMachine(key: string, name: string): Promise<void> {
  document.body.dataset.kind = 'machine';
  try {
    const bundle = MACHINES[name] as Bundle;
    const subject = await subjectOf(bundle);
    new Player(key, (commands) => foreignProgram(name, subject, bundle.texts[0] ?? '', commands));
  } catch (error) {
    say(`The machine could not be loaded: ${messageOf(error)}`);
  }
}
