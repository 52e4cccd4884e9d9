const UNITS = { h: 3_600_000, min: 60_000, s: 1000, ms: 1 };

export function millisecondsIn(text: string, verb = 'wait'): number {
  const [, amount, unit] = /^(\d{1,15}(?:\.\d+)?) ?(ms|s|min|h)$/.exec(text) ?? [];
  if (unit === undefined) throw new Error(`Give a time, as in: ${verb} 500ms, 5s, 10min or 2h`);
  // The result is rounded, because in floating point 1.1 times 1000 is slightly over 1100.
  return unit === 'ms' ? Number(amount) : Math.round(Number(amount) * UNITS[unit as 's'] * 1000) / 1000;
}

/** Writes a duration in the largest unit that gives a whole number. */
export function durationText(ms: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, one]) => ms > 0 && ms % one === 0) ?? ['ms', 1];
  return `${ms / size}${unit}`;
}

/** Writes a moment of a run. One unit makes moments easy to compare. */
export const secondsText = (ms: number): string => `${Math.round(ms * 1000) / 1e6}s`;
