import { lettersOf } from './letters.js';

/**
 * The scripts in living use. A plus joins those that Japanese mixes. All other scripts count as a single one.
 */
const SCRIPTS =
  'Latn Cyrl Grek Hani+Hira+Kana Hang Arab Hebr Deva Thai Armn Geor Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Laoo Khmr Mymr Tibt Ethi Mong Thaa Syrc Tfng Cher Cans Bopo';

let patterns: RegExp[] | undefined;

/** The scripts that a letter is used in, as a bit for each. It is 0 for any other. */
function scriptsOf(letter: string): number {
  if (letter < '\x80') return 1;
  patterns ??= SCRIPTS.split(' ').map(
    (codes) => new RegExp(`^[${codes.replace(/\+?(\w+)/g, '\\p{scx=$1}')}]`, 'u'),
  );
  return patterns.reduce((bits, pattern, at) => (pattern.test(letter) ? bits | (1 << at) : bits), 0);
}

export function shareScript(a: string, b: string): boolean {
  return scriptsOf(a) === scriptsOf(b) || (scriptsOf(a) & scriptsOf(b)) !== 0;
}

/** The letters of a text that are of a script that the word does not use. */
export function foreignLetters(text: string, word: string): string[] {
  const own = [...new Set(lettersOf(word))];
  return lettersOf(text).filter((letter) => !own.some((other) => shareScript(letter, other)));
}
