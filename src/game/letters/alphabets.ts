import { baseLanguage, compareLetters, lettersOf, lowerCase, reveals } from './letters.js';
import { shareScript } from './scripts.js';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** Which of these are letters of their own, and which only accented, is for the language's collator to say. */
const SPECIAL_LETTERS: Record<string, string> = {
  cs: 'čřšžáďéěíňóťúůý',
  da: 'æøå',
  de: 'äöüß',
  el: 'άέήίόύώϊϋ',
  es: 'ñáéíóúü',
  et: 'šžõäöü',
  fi: 'åäö',
  fr: 'àâçéèêëîïôœùûü',
  hr: 'čćđšž',
  hu: 'öüáéíóőúű',
  is: 'áðéíóúýþæö',
  it: 'àèéìòù',
  lt: 'čšž',
  lv: 'čģķļņšž',
  nb: 'æøå',
  nl: 'éëï',
  nn: 'æøå',
  no: 'æøå',
  pl: 'ąćęłńóśźż',
  pt: 'áàâãçéêíóôõú',
  ro: 'ăâîșț',
  ru: 'ё',
  sk: 'äčôřšž',
  sl: 'čšž',
  sv: 'åäöé',
  tr: 'çğıöşü',
};

const CYRILLIC: Record<string, string> = {
  bg: 'абвгдежзийклмнопрстуфхцчшщъьюя',
  ru: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
  sr: 'абвгдђежзијклљмнњопрстћуфхцчџш',
  uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
};

const OTHERS: readonly [script: RegExp, letters: string][] = [
  [/[\u0370-\u03ff]/, 'αβγδεζηθικλμνξοπρστυφχψω'],
  [/[\u0400-\u04ff]/, CYRILLIC.ru ?? ''],
  [/[\u0590-\u05ff]/, 'אבגדהוזחטיכלמנסעפצקרשת'],
  [/[\u0600-\u06ff]/, 'ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي'],
  [/[\u0900-\u097f]/, 'अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह'],
  [/[\uac00-\ud7a3]/, 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ'],
];

/** The language's letters that an English keyboard lacks. They say nothing of any one word. */
export function specialLetters(lang: string): string[] {
  return [...(SPECIAL_LETTERS[baseLanguage(lang)] ?? '')];
}

/** The letters to choose from, for a word that starts with `sample`. Empty for a script that has no board. */
export function alphabetOf(lang: string, sample: string): string[] {
  const isLatin = sample < '\u0250' || /^[\u1e00-\u1eff]/.test(sample);
  const [, other = ''] = OTHERS.find(([script]) => script.test(sample)) ?? [];
  const letters = [...(isLatin ? LATIN : (other === CYRILLIC.ru && CYRILLIC[baseLanguage(lang)]) || other)];
  const extras = specialLetters(lang).filter(
    (extra) =>
      shareScript(extra, letters[0] ?? '') && !letters.some((letter) => reveals(letter, extra, lang)),
  );
  return extras.length ? [...letters, ...extras].sort((a, b) => compareLetters(a, b, lang)) : letters;
}

/**
 * One board for a whole list, so that it gives no word away: the list's alphabets, and any letters they lack.
 */
export function boardFor(words: readonly string[], lang: string): string[] {
  const letters = [...new Set(words.flatMap((word) => lettersOf(lowerCase(word, lang))))];
  const board = new Set(letters.flatMap((letter) => alphabetOf(lang, letter)));
  const alphabets = [...board];
  for (const letter of letters) if (!alphabets.some((one) => reveals(one, letter, lang))) board.add(letter);
  return [...board].sort((a, b) => compareLetters(a, b, lang));
}

/** The letters of some words that are neither in the language's alphabet nor in the words known to be of it. */
export function strangeLetters(words: readonly string[], known: readonly string[], lang: string): string[] {
  const lettersIn = (all: readonly string[]): Set<string> => {
    const letters = new Set<string>();
    for (const word of all)
      if (/[^ -~]/.test(word)) for (const letter of lettersOf(word.toLowerCase())) letters.add(letter);
    return letters;
  };
  const usual = new Set([
    ...LATIN,
    ...specialLetters(lang),
    ...(CYRILLIC[baseLanguage(lang)] ?? ''),
    ...lettersIn(known),
  ]);
  return [...lettersIn(words)].filter((letter) => !usual.has(letter));
}
