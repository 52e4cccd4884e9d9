import { render, type VNode } from 'preact';
import { type Module, machineFrom, PAGE_HOST } from '../../statechart/foreign/modules.js';
import { foreignSubject } from '../../statechart/foreign/subject.js';
import { messageOf } from '../../statechart/plain.js';
import { root } from '../page-data.js';
import { MachinePage } from './page.js';
import { ForeignProgram } from './program.js';

/** A user's files, as the command put them into the page. */
interface Bundle {
  readonly modules: Readonly<Record<string, Module>>;
  readonly exportName?: string;
  /** The entry's text, and then that of its neighbours. */
  readonly texts: readonly string[];
}

/** The command writes this, as a script before the page's own. */
declare const MACHINES: Readonly<Record<string, Bundle>>;

export const machineNames = Object.keys(MACHINES);

export async function startMachine(name: string, brand: VNode): Promise<void> {
  try {
    const { modules, exportName, texts } = MACHINES[name] as Bundle;
    const machine = await machineFrom(modules, PAGE_HOST, exportName);
    const program = new ForeignProgram(name, foreignSubject({ machine, source: texts.join('\n') }));
    render(<MachinePage program={program} source={texts[0] ?? ''} brand={brand} />, root);
  } catch (error) {
    const status = (
      <p id="status" role="status">
        The machine could not be loaded: {messageOf(error)}
      </p>
    );
    render(
      <section>
        {brand}
        {status}
      </section>,
      root,
    );
  }
}
