import { baseLanguage, DEFAULT_LANGUAGE, hasLetter, reveals } from '../game/letters/letters.js';
import { shareScript } from '../game/letters/scripts.js';
import type { Advice, Position } from '../game/round.js';
import { graphemes } from '../game/text.js';
import { Board, hiddenSlots } from './board.js';
import type { Lexicon } from './lexicon.js';
import { bestLetter } from './search.js';

interface WritingSystem {
  readonly code: string;
  readonly pattern: RegExp;
  /** The last resort, when the known words have no letter left to offer. */
  readonly byFrequency: string;
}

const LATIN: WritingSystem = {
  code: 'Latn',
  pattern: /\p{Script=Latin}/u,
  byFrequency: 'esiarntolcdugpmhbyfvkwzxqj',
};
const SCRIPTS: readonly WritingSystem[] = [
  LATIN,
  { code: 'Cyrl', pattern: /\p{Script=Cyrillic}/u, byFrequency: 'оеаинтсрвлкмдпуяыьгзбчйхжшюцщэф' },
  { code: 'Grek', pattern: /\p{Script=Greek}/u, byFrequency: 'αοιετσνηυρπκμλωδγχθφβξζψ' },
];
const SAMPLE_WORDS = 5000;

const rankings = new WeakMap<Lexicon, string[]>();

/** The letters by how many words have them, over an even sample. */
function rankingOf(lexicon: Lexicon): string[] {
  const { words, alphabet } = lexicon;
  const counts = new Map<string, number>();
  for (let at = 0; at < words.length; at += Math.ceil(words.length / SAMPLE_WORDS)) {
    const guesses = graphemes(words[at] ?? '').flatMap(
      (character) => alphabet.guessesFor[alphabet.codeOf(character)] ?? [],
    );
    for (const guess of new Set(guesses)) counts.set(guess, (counts.get(guess) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([guess]) => guess);
}

/** The word's script, as far as its letters so far or its language tell. */
function scriptOf({ slots, lang }: Position): WritingSystem | undefined {
  const shown = slots.find((slot) => slot !== null && hasLetter(slot));
  if (shown) return SCRIPTS.find(({ pattern }) => pattern.test(shown));
  // English tells nothing, since a bank that names no language gets it too.
  const code = baseLanguage(lang) === DEFAULT_LANGUAGE ? null : new Intl.Locale(lang).maximize().script;
  return SCRIPTS.find((script) => script.code === code);
}

export function commonestUntried(lexicon: Lexicon, position: Position): string | null {
  const { used, lang } = position;
  const ranking = rankings.get(lexicon) ?? rankingOf(lexicon);
  rankings.set(lexicon, ranking);
  const script = scriptOf(position);
  const letters = [
    ...ranking.filter((letter) => script?.pattern.test(letter) ?? true),
    ...(script ?? LATIN).byFrequency,
  ];
  return letters.find((letter) => !used.some((guess) => reveals(guess, letter, lang))) ?? null;
}

/** The advice if it is in the word's script. Known words of another say nothing, so else a common letter of the board. */
export function onBoard(advice: Advice, { board, used, lang }: Position): Advice {
  const [first] = board ?? [];
  // With no board, all that is known of the script is that it is not Latin.
  if (!board || !advice.letter || shareScript(advice.letter, first ?? 'a') === (first !== undefined))
    return advice;
  const common = SCRIPTS.find(({ pattern }) => pattern.test(first ?? ''))?.byFrequency ?? '';
  const letter = [...common, ...board].find((one) => !used.some((guess) => reveals(guess, one, lang)));
  return { letter: letter ?? null, candidates: 0, odds: null };
}

/** The best next letter. It sees only what the player sees. */
export function advise(lexicon: Lexicon, position: Position): Advice {
  const fitting = lexicon.fitting(position);
  const candidates = fitting.indexes.length;
  const hidden = hiddenSlots(position.slots);
  if (hidden.length === 0) return { letter: null, candidates, odds: null };
  if (candidates === 0) return { letter: commonestUntried(lexicon, position), candidates, odds: null };

  const board = new Board(fitting, hidden);
  // A letter that every word has costs nothing, so it needs no search.
  const sure = board.letters.findIndex((_, letter) => board.hits(board.all, letter) === candidates);
  const letter = sure >= 0 ? sure : (bestLetter(board, position.livesLeft ?? candidates) ?? 0);
  return {
    letter: board.letters[letter] ?? null,
    candidates,
    odds: board.hits(board.all, letter) / candidates,
  };
}
