import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRecord, recordLine } from '../../../src/game/record/format.js';
import { isFinishedRound, isStoredRound } from '../../../src/game/record/shape.js';
import { finishRound, restoreRound, storeRound } from '../../../src/game/record/stored.js';
import { statsOf } from '../../../src/game/record/tally.js';
import { RULE_NAMES, run } from '../../support/session.js';

const stamp = { id: 'a', dealt: '2026-12-25T12:00:00+00:00', daily: null };
const bank = ['[Pets] cat (purrs)', 'bat', 'hât', 'a-t'];
const inputs = fc.array(fc.constantFrom(...'abhz?!', 'cat', 'bat', 'zq', 5000), { maxLength: 8 });

test('any round is restored as it was, in play or finished', () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...RULE_NAMES), fc.boolean(), inputs, async (rules, evil, moves) => {
      const { session } = await run({ rules, evil, bank, timer: 5, lives: 4, lang: 'fr' }, ...moves);
      const { round, result } = session.turn.snapshot.context;
      const [line, check, expected] = result
        ? [
            finishRound(result.round, stamp, result.outcome, stamp.dealt),
            isFinishedRound,
            { ...result.round, keeper: null },
          ]
        : [storeRound(round, stamp), isStoredRound, round];
      // A resumed round has no result above it, so its time does not wait.
      expect(parseRecord(recordLine(line), check).rounds.map(restoreRound)).toEqual([
        { ...expected, stamp, startsAtFirstGuess: undefined },
      ]);
    }),
    { numRuns: 80 },
  ));

test('a line with any field spoilt is skipped, or else is safe to use', async () => {
  const { round } = (await run({ bank }, 'z')).session.turn.snapshot.context;
  const good = finishRound(round, stamp, 'lost', stamp.dealt);
  const damaged = [];
  for (const key of Object.keys(good)) {
    for (const value of [undefined, null, -1, 1e9, '', 'x', [[]], {}]) {
      const { rounds } = parseRecord(recordLine({ ...good, [key]: value }), isFinishedRound);
      if (rounds.length === 0) damaged.push(key);
      expect(statsOf(rounds, stamp.dealt).played).toBe(rounds.map(restoreRound).length);
    }
  }
  expect([...new Set(damaged)]).toEqual(Object.keys(good));
});
