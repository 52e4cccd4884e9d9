import { makeEntry } from '../game/entry.js';
import { applyGuess, type Guess } from '../game/guess.js';
import { hasLetter, reveals } from '../game/letters/letters.js';
import { isOver, isRepeat, livesLeft, positionOf, type Round, type Swap, spells } from '../game/round.js';
import { MAX_LIVES } from '../game/rules.js';
import { Board, type Group, hiddenSlots } from './board.js';
import type { Candidates, Lexicon } from './lexicon.js';
import { worstMisses } from './search.js';

/**
 * The words that a new round could be, and lives enough for the baseline guesser to win on every one.
 * The solver keeps that guesser's letter unless another loses fewer words, so it wins with them too.
 */
export function openRound(lexicon: Lexicon, round: Round): { wordsLeft: number; lives: number } {
  const position = positionOf(round);
  const board = new Board(lexicon.fitting(position, true), hiddenSlots(position.slots));
  return { wordsLeft: board.all.length, lives: Math.min(MAX_LIVES, worstMisses(board, board.all) + 1) };
}

/** The candidates, by what the player would see after guessing the letter. The key of a miss is empty. */
function familiesOf({ table, indexes }: Candidates, letter: string, lang: string): Map<string, number[]> {
  const { codes, length, alphabet } = table;
  const isShown = alphabet.characters.map(
    (character) => hasLetter(character) && reveals(letter, character, lang),
  );
  const families = new Map<string, number[]>();
  for (const [candidate, index] of indexes.entries()) {
    let key = '';
    for (let at = 0; at < length; at++) {
      const code = codes[index * length + at] ?? 0;
      if (isShown[code]) key += `${at}:${code} `;
    }
    if (!families.get(key)?.push(candidate)) families.set(key, [candidate]);
  }
  return families;
}

/** The family in which a good guesser can be made to miss most. Among equals, a miss now, then the largest. */
function cruellestFamily(candidates: Candidates, letter: string, round: Round): Group {
  const board = new Board(candidates, hiddenSlots(positionOf(round).slots));
  const scored = [...familiesOf(candidates, letter, round.lang)].map(([key, family]) => {
    const miss = Number(key === '');
    return {
      family,
      miss,
      cost: Math.min(miss + worstMisses(board, family), livesLeft(round) ?? Number.POSITIVE_INFINITY),
    };
  });
  return (
    scored.sort((a, b) => b.cost - a.cost || b.miss - a.miss || b.family.length - a.family.length)[0]
      ?.family ?? []
  );
}

/** The words that the keeper still holds after answering one letter or word. */
function answer(lexicon: Lexicon, round: Round, kind: Guess['kind'], text: string): string[] {
  const candidates = lexicon.fitting(positionOf(round), true);
  const words = candidates.indexes.map((index) => candidates.table.words[index] ?? '');
  if (kind === 'letter')
    return cruellestFamily(candidates, text, round).map((candidate) => words[candidate] ?? '');
  const others = words.filter((word) => !spells(text, word, round.lang));
  return others.length > 0 ? others : words;
}

/** Picks, before a guess applies, the word that makes it cost most. That word fits every answer so far. */
export function dodge(lexicon: Lexicon, start: Round, { kind, parts }: Guess): Swap {
  let round = start;
  let wordsLeft = start.keeper?.wordsLeft ?? 1;
  for (const part of parts) {
    if (isOver(round) || isRepeat(round, kind, part)) continue;
    const words = answer(lexicon, round, kind, part);
    const word = words.includes(round.entry.word)
      ? round.entry.word
      : (words[words.length >> 1] ?? round.entry.word);
    round = applyGuess({ kind, parts: [part], refusal: null }, { ...round, entry: makeEntry(word) });
    wordsLeft = Math.max(1, words.length);
  }
  return { entry: round.entry, wordsLeft };
}
