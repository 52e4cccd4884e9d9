import type { Project } from './load/project.js';

// The types that a command shares with the page that it writes.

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
  readonly claimsName: string;
  /** For a built-in machine, which has no files, the name of the Worker script that runs it. */
  readonly worker?: string;
}

export interface RunPageData {
  /** The page opens on the first of these. */
  readonly machineSources: readonly MachineSource[];
  /** Whether a server sends the machine's source again at each save. */
  readonly isWatched?: boolean;
}

export interface WrittenPage {
  readonly text: string;
  /** The user's files that anyone who gets the page can read. */
  readonly holds: readonly string[];
}
