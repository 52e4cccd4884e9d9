import { ru as russianRule } from 'make-plural/cardinals';
import type { Catalogue } from '../en/index.js';
import { listed, pluralsBy } from '../wording.js';

const plural = pluralsBy(russianRule);

export const spoken: Catalogue['spoken'] = {
  hit: (letter: string, places: readonly number[]): string =>
    `Да, буква ${letter} стоит на ${places.length > 1 ? 'местах' : 'месте'} ${listed(places, 'и')}.`,
  miss: (letter: string): string => `Нет, буквы ${letter} здесь нет.`,
  wordMiss: 'Нет, загадано другое слово.',
  attemptsLeft: (amount: number): string =>
    plural(amount, {
      one: 'Осталась # попытка.',
      few: 'Осталось # попытки.',
      many: 'Осталось # попыток.',
      other: 'Осталось # попытки.',
    }),
  misses: (amount: number): string =>
    plural(amount, { one: '# промах.', few: '# промаха.', many: '# промахов.', other: '# промаха.' }),
  shape: ([first = 0, ...rest]: readonly number[]): string =>
    rest.length > 0
      ? `Во фразе ${plural(rest.length + 1, { one: '# слово', few: '# слова', many: '# слов', other: '# слова' })}. Букв в них: ${listed([first, ...rest], 'и')}.`
      : `В слове ${plural(first, { one: '# буква', few: '# буквы', many: '# букв', other: '# буквы' })}.`,
  category: (name: string): string => `Категория: ${name}.`,
  spelt: (letters: string): string => `По буквам: ${letters}.`,
  howToAnswer: 'После каждого ответа нажимай Enter. Если нужна помощь, введи /help.',
  blank: 'пропуск',
  punctuation: {
    ' ': 'пробел',
    '-': 'дефис',
    "'": 'апостроф',
    ',': 'запятая',
    '.': 'точка',
    ':': 'двоеточие',
    ';': 'точка с запятой',
    '?': 'вопросительный знак',
    '!': 'восклицательный знак',
    '"': 'кавычка',
    '(': 'открывающая скобка',
    ')': 'закрывающая скобка',
    '/': 'косая черта',
    '&': 'амперсанд',
    '`': 'обратный апостроф',
    '^': 'крышечка',
    '~': 'тильда',
    '*': 'звёздочка',
    _: 'подчёркивание',
  },
  symbol: 'символ',
};
