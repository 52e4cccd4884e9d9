import { es as spanishRule } from 'make-plural/cardinals';
import type { Catalogue } from '../en/index.js';
import { listed, pluralsBy } from '../wording.js';

const plural = pluralsBy(spanishRule);

export const spoken: Catalogue['spoken'] = {
  hit: (letter: string, places: readonly number[]): string =>
    `Sí, la letra ${letter} está en ${places.length > 1 ? 'las posiciones' : 'la posición'} ${listed(places, 'y')}.`,
  miss: (letter: string): string => `No, la letra ${letter} no está.`,
  wordMiss: 'No, esa no es la palabra.',
  attemptsLeft: (amount: number): string =>
    plural(amount, { one: 'Te queda # intento.', other: 'Te quedan # intentos.' }),
  misses: (amount: number): string => plural(amount, { one: '# fallo.', other: '# fallos.' }),
  shape: ([first = 0, ...rest]: readonly number[]): string =>
    rest.length > 0
      ? `La frase tiene ${rest.length + 1} palabras, de ${listed([first, ...rest], 'y')} letras.`
      : `La palabra tiene ${plural(first, { one: 'una letra', other: '# letras' })}.`,
  category: (name: string): string => `Categoría: ${name}.`,
  spelt: (letters: string): string => `Se deletrea así: ${letters}.`,
  howToAnswer: 'Pulsa Intro después de cada respuesta. Escribe /help si necesitas ayuda.',
  blank: 'hueco',
  punctuation: {
    ' ': 'espacio',
    '-': 'guion',
    "'": 'apóstrofo',
    ',': 'coma',
    '.': 'punto',
    ':': 'dos puntos',
    ';': 'punto y coma',
    '?': 'signo de interrogación',
    '!': 'signo de exclamación',
    '"': 'comillas',
    '(': 'abre paréntesis',
    ')': 'cierra paréntesis',
    '/': 'barra',
    '&': 'signo et',
    '`': 'acento grave',
    '^': 'acento circunflejo',
    '~': 'virgulilla',
    '*': 'asterisco',
    _: 'guion bajo',
  },
  symbol: 'símbolo',
};
