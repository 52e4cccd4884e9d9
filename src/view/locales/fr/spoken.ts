import { fr as frenchRule } from 'make-plural/cardinals';
import type { Catalogue } from '../en/index.js';
import { listed, pluralsBy } from '../wording.js';

const plural = pluralsBy(frenchRule);

export const spoken: Catalogue['spoken'] = {
  hit: (letter: string, places: readonly number[]): string =>
    `Oui, la lettre ${letter} est ${places.length > 1 ? 'aux positions' : 'en position'} ${listed(places, 'et')}.`,
  miss: (letter: string): string => `Non, la lettre ${letter} n'y est pas.`,
  wordMiss: "Non, ce n'est pas le bon mot.",
  attemptsLeft: (amount: number): string =>
    plural(amount, { one: 'Il te reste # essai.', other: 'Il te reste # essais.' }),
  misses: (amount: number): string => plural(amount, { one: '# erreur.', other: '# erreurs.' }),
  shape: ([first = 0, ...rest]: readonly number[]): string =>
    rest.length > 0
      ? `L'expression compte ${rest.length + 1} mots, de ${listed([first, ...rest], 'et')} lettres.`
      : `Le mot compte ${plural(first, { one: '# lettre', other: '# lettres' })}.`,
  category: (name: string): string => `Catégorie : ${name}.`,
  spelt: (letters: string): string => `Ça s'écrit ${letters}.`,
  howToAnswer: "Appuie sur Entrée après chaque réponse. Tape /help pour avoir de l'aide.",
  blank: 'blanc',
  punctuation: {
    ' ': 'espace',
    '-': "trait d'union",
    "'": 'apostrophe',
    ',': 'virgule',
    '.': 'point',
    ':': 'deux-points',
    ';': 'point-virgule',
    '?': "point d'interrogation",
    '!': "point d'exclamation",
    '"': 'guillemet',
    '(': 'parenthèse ouvrante',
    ')': 'parenthèse fermante',
    '/': 'barre oblique',
    '&': 'esperluette',
    '`': 'accent grave',
    '^': 'accent circonflexe',
    '~': 'tilde',
    '*': 'astérisque',
    _: 'tiret bas',
  },
  symbol: 'symbole',
};
