import { en as englishRule } from 'make-plural/cardinals';
import { listed, pluralsBy } from '../wording.js';

const plural = pluralsBy(englishRule);

/** What a screen reader is given. Each is a short, whole sentence. */
export const spoken = {
  hit: (letter: string, places: readonly number[]): string =>
    `Yes, ${letter} is ${places.length > 1 ? 'letters' : 'letter'} ${listed(places, 'and')}.`,
  miss: (letter: string): string => `No, there is no ${letter}.`,
  wordMiss: 'No, that is not the word.',
  attemptsLeft: (amount: number): string =>
    plural(amount, { one: '# attempt left.', other: '# attempts left.' }),
  misses: (amount: number): string => plural(amount, { one: '# miss.', other: '# misses.' }),
  /** The letters in each word of what is to be guessed. */
  shape: ([first = 0, ...rest]: readonly number[]): string =>
    rest.length > 0
      ? `The phrase has ${rest.length + 1} words, of ${listed([first, ...rest], 'and')} letters.`
      : `The word has ${plural(first, { one: '# letter', other: '# letters' })}.`,
  category: (name: string): string => `Category: ${name}.`,
  spelt: (letters: string): string => `It is spelt ${letters}.`,
  /** Follows a question that is asked for the first time. */
  howToAnswer: 'Press Enter after each answer. Type /help for help.',
  blank: 'blank',
  punctuation: {
    ' ': 'space',
    '-': 'hyphen',
    "'": 'apostrophe',
    ',': 'comma',
    '.': 'full stop',
    ':': 'colon',
    ';': 'semicolon',
    '?': 'question mark',
    '!': 'exclamation mark',
    '"': 'quotation mark',
    '(': 'opening bracket',
    ')': 'closing bracket',
    '/': 'slash',
    '&': 'ampersand',
    '`': 'grave accent',
    '^': 'caret',
    '~': 'tilde',
    '*': 'star',
    _: 'underscore',
  },
  /** For punctuation that has no name here. */
  symbol: 'symbol',
};
