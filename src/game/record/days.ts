// A day is `2026-12-25`. A moment is `2026-12-25T09:30:00+01:00`: local time, so its first part is the local day.

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

/** Days are counted in UTC, which has no summer time. */
export function dayNumber(day: string): number {
  return Date.parse(`${day}T00:00:00Z`) / DAY_MS;
}

export function isDay(text: string): boolean {
  const number = /^\d{4}-\d\d-\d\d$/.test(text) ? dayNumber(text) : Number.NaN;
  return Number.isFinite(number) && new Date(number * DAY_MS).toISOString().startsWith(text);
}

export function isMoment(text: string): boolean {
  return /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

export const dayOf = (moment: string): string => moment.slice(0, 10);

export function momentOf(date: Date): string {
  const east = -date.getTimezoneOffset();
  const clock = (ms: number): string => new Date(ms).toISOString();
  const offset = clock(Math.abs(east) * 60_000).slice(11, 16);
  return `${clock(date.getTime() + east * 60_000).slice(0, 19)}${east < 0 ? '-' : '+'}${offset}`;
}

export const hoursBetween = (earlier: string, later: string): number =>
  (Date.parse(later) - Date.parse(earlier)) / HOUR_MS;

/** Whether a wrong clock dated the round. Two clocks may differ by an hour. */
export function isInFuture({ dealt, ended }: { dealt: string; ended: string }, now: string): boolean {
  return hoursBetween(now, dealt) > 1 || hoursBetween(now, ended) > 1;
}

/**
 * Whether a whole day lies between two moments. A date that a traveller skipped by changing zone does not
 * count.
 */
export function missesADay(earlier: string, later: string): boolean {
  if (dayNumber(dayOf(later)) - dayNumber(dayOf(earlier)) < 2) return false;
  const midnightBefore = Date.parse(`${dayOf(earlier)}T00:00:00${earlier.slice(19)}`);
  return Date.parse(later) - midnightBefore >= 2 * DAY_MS;
}
