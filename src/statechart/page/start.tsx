import { type FunctionComponent, render, type VNode } from 'preact';
import type { MachineSource, RunPageData } from '../page-contents.js';
import { pageData } from './page-data.js';
import { MachinePage } from './user-machine/page.js';

/** A built-in machine, which comes first in the page and has its own controls. */
interface BuiltInPage {
  readonly title: string;
  readonly Page: FunctionComponent<{ machineSource: MachineSource; brand: VNode }>;
}

/** Draws the machine that the address names, or else the first. */
export function startPage(builtIn?: BuiltInPage): void {
  const [first, ...examples] = pageData<RunPageData>().machineSources as [MachineSource, ...MachineSource[]];
  const machineSource = examples.find(({ name }) => location.hash === `#${name}`) ?? first;
  const title = builtIn?.title ?? first.name;
  const brand = (
    <>
      <h1>{title}</h1>
      {examples.length > 0 && (
        <select
          id="machines"
          aria-label="Machine"
          onChange={({ currentTarget }) => location.assign(`#${currentTarget.value}`)}
        >
          <option value="">{title}</option>
          {examples.map(({ name }) => (
            <option value={name} selected={name === machineSource.name}>
              Example: {name}
            </option>
          ))}
        </select>
      )}
    </>
  );
  // Choosing a machine reloads the page. Each machine's run is restored from storage.
  addEventListener('hashchange', () => location.reload());

  const Page = builtIn && machineSource === first ? builtIn.Page : MachinePage;
  render(
    <Page machineSource={machineSource} brand={brand} />,
    document.getElementById('root') as HTMLElement,
  );
  // An arrow key in the list reloads the page, so the list needs the focus again for the next key.
  if (location.hash) document.getElementById('machines')?.focus();
}
