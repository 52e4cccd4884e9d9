import { compareLetters, DEFAULT_LANGUAGE, reveals } from './letters.js';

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
