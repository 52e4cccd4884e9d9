import { type FunctionComponent, render, type VNode } from 'preact';
import type { MachineSource, RunPageData } from '../page-contents.js';
import { pageData } from './page-data.js';
import { MachinePage } from './user-machine/page.js';

/** A program's own machine, which is the first in the page, and has its own controls. */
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
  // Each machine has a page load of its own, and finds its run where it left it.
  addEventListener('hashchange', () => location.reload());

  const Page = builtIn && machineSource === first ? builtIn.Page : MachinePage;
  render(
    <Page machineSource={machineSource} brand={brand} />,
    document.getElementById('root') as HTMLElement,
  );
  // An arrow key in the list loads the page anew, and the next must find the list again.
  if (location.hash) document.getElementById('machines')?.focus();
}
