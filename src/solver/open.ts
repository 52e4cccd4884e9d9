import { isHangul } from '../game/letters/hangul.js';
import { hasLetter, reveals } from '../game/letters/letters.js';
import { type Advice, isTried, type Position } from '../game/round.js';
import { graphemes } from '../game/text.js';
import { commonestUntried } from './advice.js';
import { hiddenSlots } from './board.js';
import type { Candidates, Lexicon } from './lexicon.js';
import { inScriptOf } from './script.js';
import { Spelling, type WordEstimate } from './spelling.js';

/** The chance, before any guess, that the word is a known one. */
const TRUST = 0.5;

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

/** For each letter, how many of the candidates hide it. */
function tally({ table, indexes }: Candidates, slots: Slots): Map<string, number> {
  const { codes, length, alphabet } = table;
  const hidden = hiddenSlots(slots);
  const counts = new Map<string, number>();
  const lastSeenIn = new Map<string, number>();
  for (const index of indexes) {
    for (const at of hidden) {
      for (const letter of alphabet.guessesFor[codes[index * length + at] ?? 0] ?? []) {
        if (lastSeenIn.get(letter) !== index) counts.set(letter, (counts.get(letter) ?? 0) + 1);
        lastSeenIn.set(letter, index);
      }
    }
  }
  return counts;
}

/** The word is one of those that fit, or else a new one. Bayes' rule weighs the two. */
function knownOrNew(
  lexicon: Lexicon,
  fits: number,
  hits: ReadonlyMap<string, number>,
  unseen: WordEstimate,
): WordEstimate {
  const asNew = Math.log(1 - TRUST) + unseen.logChance;
  if (fits === 0) return { logChance: asNew, oddsOf: unseen.oddsOf };
  const asKnown = Math.log((TRUST * fits) / lexicon.words.length);
  const known = 1 / (1 + Math.exp(asNew - asKnown));
  return {
    logChance: asKnown - Math.log(known),
    oddsOf: (letter) => (known * (hits.get(letter) ?? 0)) / fits + (1 - known) * unseen.oddsOf(letter),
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

/** The letters that may be in the word, and the chance of each. */
export function estimateWord(
  lexicon: Lexicon,
  position: Position,
  fitting = lexicon.fitting(position),
): Pick<WordEstimate, 'oddsOf'> & { letters: string[]; untried: string[] } {
  const { slots } = position;
  const spelling = spellings.get(lexicon) ?? load(lexicon);
  const untried = spelling.letters.filter((letter) => !isTried(position, letter));
  const hits = tally(fitting, slots);
  const letters = [...new Set([...hits.keys(), ...inScriptOf(position, untried)])];

  // A phrase that is new may still be made of known words.
  const inPhrase = (word: Slots): WordEstimate => {
    const alone = lexicon.fitting({ ...position, slots: word, wrongWords: [] });
    return knownOrNew(lexicon, alone.indexes.length, tally(alone, word), spelling.estimate(word, untried));
  };
  const words = wordsOf(slots);
  const unseen =
    words[0]?.length === slots.length ? spelling.estimate(slots, untried) : together(words.map(inPhrase));
  return { letters, untried, oddsOf: knownOrNew(lexicon, fitting.indexes.length, hits, unseen).oddsOf };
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
    .reduce((top, advice) => (advice.odds > top.odds ? advice : top));
  return position.asksWhole ? { ...best, letter: wholeWith(best.letter, fitting, position) } : best;
}
