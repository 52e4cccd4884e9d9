import { render, type VNode } from 'preact';
import { PAGE_HOST } from '../../statechart/foreign/modules.js';
import { loadProject, type Project, textOf } from '../../statechart/foreign/project.js';
import { foreignSubject } from '../../statechart/foreign/subject.js';
import { messageOf } from '../../statechart/plain.js';
import { root } from '../page-data.js';
import { MachinePage } from './page.js';
import { ForeignProgram } from './program.js';

/** The command writes this, as a script before the page's own. */
declare const MACHINES: Readonly<Record<string, Project>>;

export const machineNames = Object.keys(MACHINES);

export async function startMachine(name: string, brand: VNode): Promise<void> {
  try {
    const project = MACHINES[name] as Project;
    const { machine } = await loadProject(project, PAGE_HOST);
    const program = new ForeignProgram(name, foreignSubject({ machine, source: textOf(project) }));
    render(
      <MachinePage program={program} source={Object.values(project.files)[0]?.text ?? ''} brand={brand} />,
      root,
    );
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
