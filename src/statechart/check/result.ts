import type { Replayed, RunStep } from '../search/replay.js';
import type { Uncertainty } from '../search/state-space.js';
import type { Claim } from './claims.js';

export type Verdict = 'holds' | 'fails' | 'unknown';

/** The verdict on one claim, or on something else that a check found, such as a crash. */
export interface Finding {
  readonly kind: 'claim' | 'like' | 'crash' | 'dead-end' | 'load';
  readonly verdict: Verdict;
  /** The claim's line in its file, and its text. */
  readonly line: number | null;
  readonly claim: string | null;
  /** A shortest run that shows the finding. It has been replayed. */
  readonly scenario: string | null;
  /** The inputs of that run, each with the states after it. */
  readonly steps: readonly RunStep[];
  /** The index of the first of the steps that the run repeats for ever. Null if it has no loop. */
  readonly loop: number | null;
  readonly reason: string;
}

/** The reason for a claim that holds, where there is nothing more to say. */
export const PROVED = 'every run was tried';

/** Whether a claim holds with a remark, as when nothing puts it to the test. */
export const hasRemark = ({ kind, verdict, scenario, reason }: Finding): boolean =>
  kind === 'claim' && verdict === 'holds' && scenario === null && reason !== PROVED;

export interface CheckResult {
  /** Null in the library, where a machine has no file. */
  readonly path: string | null;
  readonly snapshots: number;
  /** Whether every run was covered. */
  readonly complete: boolean;
  readonly verdict: Verdict;
  /** Why the search is not complete. */
  readonly reason: string | null;
  /** What was left out on purpose, and so is taken on trust. */
  readonly assumptions: readonly string[];
  /** Lines for a claims file that would settle what is unknown. Each `...` in them stands for a value. */
  readonly suggestions: readonly string[];
  readonly findings: readonly Finding[];
  /** Null unless it is complete. */
  readonly unreached: { readonly states: readonly string[]; readonly transitions: readonly string[] } | null;
}

export function finding(
  about: Claim | Exclude<Finding['kind'], 'claim'>,
  verdict: Verdict,
  reason: string,
): Finding {
  const isClaim = typeof about === 'object';
  return {
    kind: isClaim ? 'claim' : about,
    verdict,
    line: isClaim ? about.line : null,
    claim: isClaim ? about.text : null,
    scenario: null,
    steps: [],
    loop: null,
    reason,
  };
}

export const NOT_REPEATED =
  'the machine did not do the same when a run that the search had seen was replayed';

/** Adds to a finding the run that shows it. */
export function withRun(found: Finding, { scenario, steps }: Pick<Replayed, 'scenario' | 'steps'>): Finding {
  // A scenario needs a check, and a machine that cannot start has produced none.
  const check = steps.some(({ states }) => states) ? [] : ['expect state null'];
  const title = `# ${found.claim ?? found.kind}: ${found.reason}`.replace(/[\r\n]/g, ' ');
  return { ...found, steps, scenario: [title, ...scenario, ...check, ''].join('\n') };
}

export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return (['fails', 'unknown'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'holds';
}

/** Joins the uncertainties into one text. Returns null if there are none. */
export function reasonFor(uncertainties: readonly Uncertainty[]): string | null {
  const sentences = uncertainties.map(({ cause, remedy }) => (remedy ? `${cause} (give ${remedy})` : cause));
  return [...new Set(sentences)].join('; ') || null;
}

export const suggestionsFor = (uncertainties: readonly Uncertainty[]): string[] => [
  ...new Set(uncertainties.flatMap(({ line }) => line ?? [])),
];

/** The result for a machine that could not be searched. */
export function unchecked(claims: readonly Claim[], cause: Finding): CheckResult {
  return {
    path: null,
    snapshots: 0,
    complete: false,
    verdict: 'unknown',
    reason: cause.reason,
    assumptions: [],
    suggestions: [],
    findings: [cause, ...claims.map((claim) => finding(claim, 'unknown', 'the machine was not searched'))],
    unreached: null,
  };
}
