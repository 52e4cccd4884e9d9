import { de as germanRule } from 'make-plural/cardinals';
import type { Catalogue } from '../en/index.js';
import { listed, pluralsBy } from '../wording.js';

const plural = pluralsBy(germanRule);

export const spoken: Catalogue['spoken'] = {
  hit: (letter: string, places: readonly number[]): string =>
    `Ja, ${letter} steht an ${places.length > 1 ? 'den Stellen' : 'Stelle'} ${listed(places, 'und')}.`,
  miss: (letter: string): string => `Nein, ${letter} kommt nicht vor.`,
  wordMiss: 'Nein, das ist nicht das Wort.',
  attemptsLeft: (amount: number): string =>
    plural(amount, { one: 'Noch ein Versuch.', other: 'Noch # Versuche.' }),
  misses: (amount: number): string => plural(amount, { one: 'Ein Fehler.', other: '# Fehler.' }),
  shape: ([first = 0, ...rest]: readonly number[]): string =>
    rest.length > 0
      ? `Gesucht sind ${rest.length + 1} Wörter mit ${listed([first, ...rest], 'und')} Buchstaben.`
      : `Das Wort hat ${plural(first, { one: 'einen Buchstaben', other: '# Buchstaben' })}.`,
  category: (name: string): string => `Kategorie: ${name}.`,
  spelt: (letters: string): string => `Man schreibt es so: ${letters}.`,
  howToAnswer: 'Drücke nach jeder Antwort Enter. Hilfe bekommst du mit /help.',
  blank: 'Lücke',
  punctuation: {
    ' ': 'Leerzeichen',
    '-': 'Bindestrich',
    "'": 'Apostroph',
    ',': 'Komma',
    '.': 'Punkt',
    ':': 'Doppelpunkt',
    ';': 'Semikolon',
    '?': 'Fragezeichen',
    '!': 'Ausrufezeichen',
    '"': 'Anführungszeichen',
    '(': 'Klammer auf',
    ')': 'Klammer zu',
    '/': 'Schrägstrich',
    '&': 'Und-Zeichen',
    '`': 'Gravis',
    '^': 'Zirkumflex',
    '~': 'Tilde',
    '*': 'Sternchen',
    _: 'Unterstrich',
  },
  symbol: 'Sonderzeichen',
};
