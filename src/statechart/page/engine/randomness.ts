import { overrideEnvironment, withEnvironmentTraps } from '../../search/environment.js';
import type { RecordedRandomness } from './api.js';

/** The most values recorded from each source in one step. A step that asks for more may not repeat. */
const MOST_ANSWERS = 1000;

/**
 * Does work during which random functions and the clock replay `recorded`, and then give real values. Returns
 * the values that were given while `isUserCode` was true, since XState calls these functions too.
 */
export async function withRecordedRandomness(
  recorded: RecordedRandomness,
  isUserCode: () => boolean,
  work: () => Promise<void>,
): Promise<RecordedRandomness> {
  const answers: Record<string, (number | string)[]> = {};
  overrideEnvironment((what, real) => {
    if (!isUserCode()) return real;
    answers[what] ??= [];
    const given = answers[what];
    if (given.length === MOST_ANSWERS) return real;
    const earlier = recorded[what]?.[given.length];
    if (!ArrayBuffer.isView(real)) return given[given.push(earlier ?? (real as number | string)) - 1];
    // `getRandomValues` answers by filling an array.
    const bytes = new Uint8Array(real.buffer, real.byteOffset, real.byteLength);
    if (earlier) bytes.set(String(earlier).split(',', bytes.length).map(Number));
    given.push(bytes.join());
    return real;
  });
  await withEnvironmentTraps(work).finally(() => overrideEnvironment(undefined));
  return answers;
}
