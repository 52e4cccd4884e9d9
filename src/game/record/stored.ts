import { type Entry, makeEntry } from '../entry.js';
import { hintsUsed, loseTime, makeMove, missCount, newRound, type Round, type RoundStamp } from '../round.js';
import { PAR_VERSION } from '../round-review.js';
import { RULE_SETS } from '../rules.js';

/** A round as a record holds it: its deal and its moves. */
export interface StoredRound extends RoundStamp, Omit<Entry, 'categories'> {
  readonly lang: string;
  readonly rules: string;
  readonly lives: number | null;
  readonly timer: number | null;
  /** A letter, a whole word in a list of its own, or null for time that ran out. */
  readonly moves: readonly (string | readonly [string] | null)[];
  readonly hints: readonly ('clue' | 'advice')[];
  readonly practice?: true;
  /** Only a round in play has these two. */
  readonly keeper?: Round['keeper'];
  readonly synonyms?: readonly string[];
}

export interface FinishedRound extends StoredRound {
  readonly ended: string;
  readonly outcome: 'won' | 'lost';
  /** Kept rather than worked out, so that a change to the rules of letters cannot change the past. */
  readonly misses: number;
  /** The solver's wrong guesses on the word. Absent where they were never worked out. */
  readonly par?: number;
  /** Absent on the pars of the first solver. */
  readonly parVersion?: number;
}

export function storeRound(round: Round, stamp: RoundStamp): StoredRound {
  const { entry, lang, rules, lives, timer, isClueShown, isAdviceGiven, isPractice, keeper, synonyms } =
    round;
  const moves = round.moves.map(({ kind, text }) =>
    kind === 'timeout' ? null : kind === 'word' ? ([text] as const) : text,
  );
  const hints = [
    ...(isClueShown && !isPractice ? (['clue'] as const) : []),
    ...(isAdviceGiven ? (['advice'] as const) : []),
  ];
  return {
    ...stamp,
    word: entry.word,
    clue: entry.clue,
    category: entry.category,
    lang,
    rules: rules.name,
    lives,
    timer,
    moves,
    hints,
    ...(isPractice && { practice: true }),
    ...(keeper && { keeper }),
    ...(synonyms && { synonyms }),
  };
}

export function finishRound(
  round: Round,
  stamp: RoundStamp,
  outcome: 'won' | 'lost',
  ended: string,
): FinishedRound {
  const { keeper, synonyms, ...stored } = storeRound(round, stamp);
  return { ...stored, ended, outcome, misses: missCount(round) };
}

export const withPar = (round: FinishedRound, par: number | undefined): FinishedRound =>
  par === undefined ? round : { ...round, par, parVersion: PAR_VERSION };

export function restoreRound(stored: StoredRound | FinishedRound): Round {
  const { id, dealt, daily, word, clue, category, lang, lives, timer, moves, hints, keeper = null } = stored;
  const rules = RULE_SETS.find(({ name }) => name === stored.rules);
  const played = moves.reduce(
    (round, move) =>
      move === null
        ? loseTime(round)
        : typeof move === 'string'
          ? makeMove(round, 'letter', move)
          : makeMove(round, 'word', move[0]),
    newRound(makeEntry(word, clue, category), lang, lives, rules),
  );
  return {
    ...played,
    timer,
    keeper,
    stamp: { id, dealt, daily },
    ...(stored.practice && { isPractice: true }),
    ...(stored.synonyms && { synonyms: stored.synonyms }),
    isClueShown: hints.includes('clue') || stored.practice === true,
    isAdviceGiven: hints.includes('advice'),
    gaveUp: 'outcome' in stored && stored.outcome === 'lost' && stored.misses !== lives,
  };
}

export const isUntouched = (round: Round): boolean => round.moves.length + hintsUsed(round) === 0;
