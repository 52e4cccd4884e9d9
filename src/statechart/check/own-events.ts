import type { Uncertainty } from '../search/state-space.js';
import { wordFor } from '../user-machine/lines.js';
import { type Finding, reasonFor } from './result.js';

// An event that the system sends itself may also come from outside, or may not. So a check searches both ways.

/** What one search came to. The findings of the claims come first, in their order. */
export interface Conclusion {
  readonly findings: readonly Finding[];
  readonly uncertainties: readonly Uncertainty[];
}

function uncertaintyAbout(events: readonly string[]): Uncertainty {
  const [them, it] = events.length > 1 ? ['them', 'each'] : ['it', 'it'];
  return {
    cause: `it depends on whether anything outside sends ${events.join(', ')}, since the machine also sends ${them} itself`,
    remedy: `an internal or a try line for ${it}`,
    line: `internal ${events.map(wordFor).join(' ')}`,
  };
}

/** Every run without those events is also a run with them, so it shows the same, unless those might have had to come. */
const isShownByRun = ({ kind, claim, scenario, verdict }: Finding): boolean =>
  scenario !== null &&
  verdict !== 'unknown' &&
  kind !== 'dead-end' &&
  !/^(recoverable|eventually|whenever)/.test(claim ?? '');

/** Joins the searches with and without those events as inputs. Where they differ, the verdict is unknown. */
export function reconcile(open: Conclusion, closed: Conclusion, events: readonly string[]): Conclusion {
  const uncertainty = uncertaintyAbout(events);
  const reason = reasonFor([uncertainty]) ?? '';
  const keyOf = ({ kind }: Finding, at: number): string => (kind === 'claim' ? String(at) : kind);
  const [withThem, without] = [open, closed].map(
    ({ findings }) => new Map(findings.map((one, at) => [keyOf(one, at), one])),
  );
  const findings = [...new Set([...(without?.keys() ?? []), ...(withThem?.keys() ?? [])])].flatMap((key) => {
    const [wide, narrow] = [withThem?.get(key), without?.get(key)];
    if (narrow && (narrow.verdict === wide?.verdict || narrow.verdict === 'unknown' || isShownByRun(narrow)))
      return narrow;
    // A search that was cut short may yet have the same crash or dead end.
    if (!narrow && closed.uncertainties.length > 0) return [];
    const shown = (wide?.scenario ? wide : (narrow ?? wide)) as Finding;
    return { ...shown, verdict: 'unknown' as const, reason };
  });
  const isNew = ({ cause }: Uncertainty): boolean =>
    !closed.uncertainties.some((known) => known.cause === cause);
  const matters = findings.some((found) => found.reason === reason) || open.uncertainties.some(isNew);
  return { findings, uncertainties: [...closed.uncertainties, ...(matters ? [uncertainty] : [])] };
}
