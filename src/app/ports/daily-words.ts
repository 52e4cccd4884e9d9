import type { Entry } from '../../game/entry.js';

/** The frozen list of `daily.txt`, loaded when first asked for. */
export async function loadDailyWords(): Promise<readonly Entry[]> {
  return (await import('#daily')).default;
}
