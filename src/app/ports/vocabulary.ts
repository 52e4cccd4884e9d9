import dictionary from '#dictionary';
import { type Entry, keyOf } from '../../game/entry.js';
import { baseLanguage } from '../../game/letters/letters.js';
import { Lexicon } from '../../solver/lexicon.js';

// What a well-read player knows, and so what the solver of a game knows. A weight of 1 is that of a familiar word.

/**
 * The weight of all the words that the solver lacks, and how it expects them to be spelt. With no dictionary they
 * are most of the language. From a short list it learns only pairs of letters, or it would learn the list by heart.
 */
const WITH_DICTIONARY = { unknown: 100, order: 4 };
const WITHOUT = { unknown: 50_000, order: 2 };

/** Words of the kind that a game deals. */
const LISTED = 2;

/** A player soon knows a short list by heart, so the words of a bank with fewer entries than this weigh more. */
const SHORT_BANK = 200;

/** The most words of the bank in play from which the solver learns spelling. More would only be slower. */
const MOST_TO_LEARN = 3000;

const linesOf = (text = ''): string[] => (text ? text.split('\n') : []);

let unfit: Set<string> | undefined;

/** Whether a review may name a word. The solver knows offensive words too, since `fire` and `hook` count as such. */
export function isFitToName(word: string): boolean {
  const shipped = new Set(unfit ? [] : linesOf(dictionary.shipped.en));
  unfit ??= new Set(linesOf(dictionary.offensive).filter((one) => !shipped.has(one)));
  return !unfit.has(word);
}

/** `isLatin` tells the word's script, since the English lists would only mislead about another. */
export function vocabularyOf(bank: readonly Entry[], lang: string, isLatin: boolean): Lexicon {
  const isEnglish = baseLanguage(lang) === 'en';
  const hasDictionary = isEnglish && isLatin;
  const shipped = isEnglish && !isLatin ? [] : linesOf(dictionary.shipped[baseLanguage(lang)]);
  const own = bank.map(({ word }) => word);
  const listed = new Map<string, [word: string, weight: number]>();
  for (const word of shipped) listed.set(keyOf(word), [word, LISTED]);
  for (const word of own) listed.set(keyOf(word), [word, LISTED * Math.max(1, SHORT_BANK / own.length) ** 2]);

  const words = [...listed.values()].map(([word]) => word);
  const weights = [...listed.values()].map(([, weight]) => weight);
  for (const [at, word] of linesOf(
    hasDictionary ? `${dictionary.common}\n${dictionary.rare}` : '',
  ).entries()) {
    if (listed.has(word)) continue;
    words.push(word);
    weights.push(2 ** -Number(dictionary.rarities[at]));
  }
  const stride = Math.ceil(own.length / MOST_TO_LEARN);
  const sample = [...new Set([...shipped, ...own.filter((_, at) => at % stride === 0)])];
  return new Lexicon(words, lang, { weights, sample, ...(hasDictionary ? WITH_DICTIONARY : WITHOUT) });
}

/** For a word that a person has thought of. It is as likely to be unknown as not, so all spelling is worth learning. */
export function openVocabulary(bank: readonly Entry[], lang: string, isLatin: boolean): Lexicon {
  const common = baseLanguage(lang) === 'en' && isLatin ? linesOf(dictionary.common) : [];
  const words = [...bank.map(({ word }) => word), ...common];
  return new Lexicon([...new Map(words.map((word) => [keyOf(word), word])).values()], lang);
}
