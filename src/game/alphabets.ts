import { compareLetters, DEFAULT_LANGUAGE, lettersOf, reveals } from './letters.js';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

/** The letters that each language sorts apart from those of English. */
const LATIN_EXTRAS: Record<string, string> = {
  cs: 'čřšž',
  da: 'æøå',
  es: 'ñ',
  et: 'šžõäöü',
  fi: 'åäö',
  hr: 'čćđšž',
  hu: 'öü',
  is: 'áðéíóúýþæö',
  lt: 'čšž',
  lv: 'čģķļņšž',
  nb: 'æøå',
  nn: 'æøå',
  no: 'æøå',
  pl: 'ąćęłńóśźż',
  ro: 'ăâîșț',
  sk: 'äčôřšž',
  sl: 'čšž',
  sv: 'åäö',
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
];

/** The letters to choose from, for a word that starts with `sample`. Empty for a script that has no board. */
export function alphabetOf(lang: string, sample: string): string[] {
  const [language = DEFAULT_LANGUAGE] = lang.toLowerCase().split('-');
  if (sample < '\u0250' || /^[\u1e00-\u1eff]/.test(sample)) {
    const extras = [...(LATIN_EXTRAS[language] ?? '')].filter(
      (extra) => ![...LATIN].some((letter) => reveals(letter, extra, lang)),
    );
    return extras.length ? [...LATIN, ...extras].sort((a, b) => compareLetters(a, b, lang)) : [...LATIN];
  }
  const [, letters = ''] = OTHERS.find(([script]) => script.test(sample)) ?? [];
  return [...(letters && (CYRILLIC[language] ?? letters))];
}

/** The letters of some words that are neither in the language's alphabet nor in the words known to be of it. */
export function strangeLetters(words: readonly string[], known: readonly string[], lang: string): string[] {
  const lettersIn = (all: readonly string[]): Set<string> => {
    const letters = new Set<string>();
    for (const word of all)
      if (/[^ -~]/.test(word)) for (const letter of lettersOf(word.toLowerCase())) letters.add(letter);
    return letters;
  };
  const usual = new Set([...LATIN, ...(LATIN_EXTRAS[lang] ?? CYRILLIC[lang] ?? ''), ...lettersIn(known)]);
  return [...lettersIn(words)].filter((letter) => !usual.has(letter));
}
