import type { Project } from './load/project.js';

// What a command and the page that it writes agree on.

export interface PageKind {
  /** The build gives its script, its styles and its notices this name. */
  readonly name: string;
  /** The scripts of the Workers in which its machines run. */
  readonly workers: readonly string[];
  /** A page with a chart also has a Worker for the layout. */
  readonly hasChart: boolean;
}

export const MACHINE_PAGE: PageKind = { name: 'machine', workers: ['machine-worker'], hasChart: true };

/** A machine's files and claims, as a command hands them to a page. */
export interface MachineSource extends Project {
  readonly name: string;
  readonly claims: string;
  /** A program's own machine has no files, and runs in a Worker of its own. */
  readonly worker?: string;
}

export interface RunPageData {
  /** The first is shown first. */
  readonly machineSources: readonly MachineSource[];
  /** Whether a server sends it again at each save. */
  readonly isWatched?: boolean;
}

export interface WrittenPage {
  readonly text: string;
  /** The user's files that whoever gets the page can read. */
  readonly holds: readonly string[];
}
