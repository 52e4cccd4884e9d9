// Where accents count, a letter that the keyboard lacks is typed as a sign and a plain letter, as with dead keys.

const ACCENTS: Record<string, string> = {
  ':': '\u0308',
  '"': '\u0308',
  "'": '\u0301',
  '`': '\u0300',
  '^': '\u0302',
  '~': '\u0303',
  ',': '\u0327',
  '*': '\u030a',
  '<': '\u030c',
  '(': '\u0306',
  ';': '\u0328',
  '.': '\u0307',
  _: '\u0304',
  '=': '\u030b',
};

/** The letters that are not a plain letter with an accent. */
const OTHERS: Record<string, string> = {
  '&s': 'ß',
  '&o': 'œ',
  '&a': 'æ',
  '&t': 'þ',
  '&d': 'ð',
  '&i': 'ı',
  '-o': 'ø',
  '-l': 'ł',
  '-d': 'đ',
};

/** One example letter for each sign, for the help. */
export const EVERY_SIGN = [...'öéèêñçåčğążāőßœæþðıøłđ'];

export const isSign = (text: string): boolean => Object.hasOwn(ACCENTS, text) || text === '&' || text === '-';

/** The letter that a sign and a letter make, in either order. */
export function markedLetter(text: string): string | null {
  const [a = '', b = '', more] = text.toLowerCase();
  const [sign, letter] = isSign(a) ? [a, b] : [b, a];
  const made = OTHERS[sign + letter] ?? (letter + (ACCENTS[sign] ?? '  ')).normalize('NFC');
  return !more && made.length === 1 && /\p{L}/u.test(made) ? made : null;
}

/** What to type for a letter: itself, if no sign makes it. */
export function keysFor(letter: string): string {
  const [plain, accent] = letter.normalize('NFD');
  const sign = Object.keys(ACCENTS).find((one) => ACCENTS[one] === accent);
  return sign ? sign + plain : (Object.keys(OTHERS).find((keys) => OTHERS[keys] === letter) ?? letter);
}
