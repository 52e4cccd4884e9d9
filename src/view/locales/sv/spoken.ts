import { sv as swedishRule } from 'make-plural/cardinals';
import type { Catalogue } from '../en/index.js';
import { listed, pluralsBy } from '../wording.js';

const plural = pluralsBy(swedishRule);

export const spoken: Catalogue['spoken'] = {
  hit: (letter: string, places: readonly number[]): string =>
    `Ja, ${letter} står på plats ${listed(places, 'och')}.`,
  miss: (letter: string): string => `Nej, ${letter} finns inte med.`,
  wordMiss: 'Nej, det är inte rätt ord.',
  attemptsLeft: (amount: number): string =>
    plural(amount, { one: 'Ett försök kvar.', other: '# försök kvar.' }),
  misses: (amount: number): string => plural(amount, { one: 'En miss.', other: '# missar.' }),
  shape: ([first = 0, ...rest]: readonly number[]): string =>
    rest.length > 0
      ? `Frasen har ${rest.length + 1} ord, med ${listed([first, ...rest], 'och')} bokstäver.`
      : `Ordet har ${plural(first, { one: 'en bokstav', other: '# bokstäver' })}.`,
  category: (name: string): string => `Kategori: ${name}.`,
  spelt: (letters: string): string => `Det stavas ${letters}.`,
  howToAnswer: 'Tryck på Enter efter varje svar. Skriv /help för att få hjälp.',
  blank: 'lucka',
  punctuation: {
    ' ': 'mellanslag',
    '-': 'bindestreck',
    "'": 'apostrof',
    ',': 'kommatecken',
    '.': 'punkt',
    ':': 'kolon',
    ';': 'semikolon',
    '?': 'frågetecken',
    '!': 'utropstecken',
    '"': 'citattecken',
    '(': 'vänsterparentes',
    ')': 'högerparentes',
    '/': 'snedstreck',
    '&': 'och-tecken',
    '`': 'grav accent',
    '^': 'cirkumflex',
    '~': 'tilde',
    '*': 'stjärna',
    _: 'understreck',
  },
  symbol: 'symbol',
};
