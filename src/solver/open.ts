import { isHangul } from '../game/letters/hangul.js';
import { hasLetter, reveals } from '../game/letters/letters.js';
import { type Advice, isTried, type Position } from '../game/round.js';
import { graphemes } from '../game/text.js';
import { commonestUntried } from './advice.js';
import { hiddenSlots } from './board.js';
import { type Candidates, type Lexicon, weightOf } from './lexicon.js';
import { inScriptOf } from './script.js';
import { Spelling, type WordEstimate } from './spelling.js';

/** The weight of the unknown phrases whose words have the same lengths. Lengths alone tell no player which it is. */
const OTHER_PHRASES = 300;

const USUAL_LENGTH = 14;

type Slots = Position['slots'];

const spellings = new WeakMap<Lexicon, Spelling>();

/** Learns the spelling, and has the lexicon encode the usual lengths now, so that no later move waits for that. */
function load(lexicon: Lexicon): Spelling {
  const spelling = new Spelling(lexicon);
  spellings.set(lexicon, spelling);
  for (let length = 1; length <= USUAL_LENGTH; length++) lexicon.table(length);
  return spelling;
}

/** For each letter, the weight of the candidates that hide it. */
function tally({ table, indexes }: Candidates, slots: Slots): Map<string, number> {
  const { codes, weights, length, alphabet } = table;
  const hidden = hiddenSlots(slots);
  const counts = new Map<string, number>();
  const lastSeenIn = new Map<string, number>();
  for (const index of indexes) {
    for (const at of hidden) {
      for (const letter of alphabet.guessesFor[codes[index * length + at] ?? 0] ?? []) {
        if (lastSeenIn.get(letter) !== index)
          counts.set(letter, (counts.get(letter) ?? 0) + (weights[index] ?? 0));
        lastSeenIn.set(letter, index);
      }
    }
  }
  return counts;
}

/** The chance that the word is one that the lexicon lacks, and is spelt so. */
const newWord = ({ prior, totalWeight }: Lexicon, spelt: WordEstimate): WordEstimate => ({
  ...spelt,
  logChance: Math.log(prior.unknown / totalWeight) + spelt.logChance,
});

/** The word is one of those that fit, or else a new one. Bayes' rule weighs the two. */
function knownOrNew(
  { totalWeight }: Lexicon,
  fitting: Candidates,
  hits: ReadonlyMap<string, number>,
  unseen: WordEstimate,
): WordEstimate & { known: number } {
  const fits = weightOf(fitting);
  const asNew = unseen.logChance;
  if (fits === 0) return { logChance: asNew, oddsOf: unseen.oddsOf, known: 0 };
  const asKnown = Math.log(fits / totalWeight);
  const known = 1 / (1 + Math.exp(asNew - asKnown));
  return {
    logChance: asKnown - Math.log(known),
    oddsOf: (letter) => (known * (hits.get(letter) ?? 0)) / fits + (1 - known) * unseen.oddsOf(letter),
    known,
  };
}

/** Combines the estimates for a phrase's words, as if the words were independent. */
function together(words: readonly WordEstimate[]): WordEstimate {
  return {
    logChance: words.reduce((sum, { logChance }) => sum + logChance, 0),
    oddsOf: (letter) => 1 - words.reduce((absent, word) => absent * (1 - word.oddsOf(letter)), 1),
  };
}

/** The runs of slots between spaces, digits and punctuation. */
function wordsOf(slots: Slots): Slots[] {
  const words: (string | null)[][] = [[]];
  for (const slot of slots) {
    if (slot === null || hasLetter(slot)) words.at(-1)?.push(slot);
    else words.push([]);
  }
  return words.filter((word) => word.length > 0);
}

/** The same for a phrase, which may still be made of known words. */
function newPhrase(
  lexicon: Lexicon,
  spelling: Spelling,
  position: Position,
  untried: readonly string[],
): WordEstimate {
  const wordByWord = (
    { slots, used }: Pick<Position, 'slots' | 'used'>,
    letters: readonly string[],
  ): WordEstimate =>
    together(
      wordsOf(slots).map((word) => {
        const alone = lexicon.fitting({ ...position, slots: word, used, wrongWords: [] });
        return knownOrNew(
          lexicon,
          alone,
          tally(alone, word),
          newWord(lexicon, spelling.estimate(word, letters)),
        );
      }),
    );
  const blanks = position.slots.map((slot) => (slot !== null && hasLetter(slot) ? null : slot));
  const [now, atFirst] = [
    wordByWord(position, untried),
    wordByWord({ slots: blanks, used: [] }, spelling.letters),
  ];
  return {
    ...now,
    logChance: Math.log(OTHER_PHRASES / lexicon.totalWeight) + now.logChance - atFirst.logChance,
  };
}

/** A syllable that is written with the letter, from the words that fit if any do. The longest rules out the fewest. */
function wholeWith(letter: string, { table, indexes }: Candidates, position: Position): string {
  const pool =
    indexes.length > 0
      ? indexes.slice(0, 100).flatMap((index) => graphemes(table.words[index] ?? ''))
      : table.alphabet.characters;
  const syllables = pool.filter(
    (one) =>
      (one.length > 1 || isHangul(one)) && reveals(letter, one, position.lang) && !isTried(position, one),
  );
  return syllables.sort((a, b) => b.length - a.length)[0] ?? letter;
}

/** The letters that may be in the word, and the chance of each. `known` is the chance that it is a known word. */
export function estimateWord(
  lexicon: Lexicon,
  position: Position,
  fitting = lexicon.fitting(position),
): Pick<WordEstimate, 'oddsOf'> & { letters: string[]; untried: string[]; known: number } {
  const { slots } = position;
  const spelling = spellings.get(lexicon) ?? load(lexicon);
  const untried = spelling.letters.filter((letter) => !isTried(position, letter));
  const hits = tally(fitting, slots);
  const letters = [...new Set([...hits.keys(), ...inScriptOf(position, untried)])];

  const unseen =
    wordsOf(slots)[0]?.length === slots.length
      ? newWord(lexicon, spelling.estimate(slots, untried))
      : newPhrase(lexicon, spelling, position, untried);
  return { letters, untried, ...knownOrNew(lexicon, fitting, hits, unseen) };
}

/** Odds that differ by less than a thousandth are equal, and then the alphabet decides. */
function isBetter(one: { letter: string; odds: number }, other: { letter: string; odds: number }): boolean {
  const lead = one.odds - other.odds;
  return Math.abs(lead) < 0.001 ? one.letter < other.letter : lead > 0;
}

/** The letter most likely to be in the word, which need not be one that the lexicon has. */
export function adviseOpen(lexicon: Lexicon, position: Position): Advice {
  const fitting = lexicon.fitting(position);
  const candidates = fitting.indexes.length;
  if (!position.slots.includes(null)) return { letter: null, candidates, odds: null };

  const { letters, untried, oddsOf } = estimateWord(lexicon, position, fitting);
  if (letters.length === 0)
    return { letter: commonestUntried(lexicon, position) ?? untried[0] ?? null, candidates, odds: null };
  const best = letters
    .map((letter) => ({ letter, candidates, odds: oddsOf(letter) }))
    .reduce((top, advice) => (isBetter(advice, top) ? advice : top));
  return position.asksWhole ? { ...best, letter: wholeWith(best.letter, fitting, position) } : best;
}
