// A Korean syllable is two or three letters in one block. These are the letters as a keyboard types them.
const FIRSTS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const LASTS = 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';

/** Each group is a compound letter, followed by its two parts. */
const COMPOUNDS =
  'ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ';

const compoundOf = (letter: string): string | undefined =>
  COMPOUNDS.split(' ').find((one) => one.startsWith(letter));

export const isHangul = (text: string): boolean => /^[\uac00-\ud7a3]/.test(text);

/** The letters of a syllable. The simple letters come before any compound that they make. */
export function jamoOf(syllable: string): string[] {
  const [first = 0, vowel = 0, last = 0] = [...syllable.charAt(0).normalize('NFD')].map((part) =>
    part.charCodeAt(0),
  );
  const letters = FIRSTS.charAt(first - 0x1100) + VOWELS.charAt(vowel - 0x1161) + LASTS.charAt(last - 0x11a8);
  return [...new Set([...letters].flatMap((letter) => [...(compoundOf(letter) ?? letter)].reverse()))];
}
