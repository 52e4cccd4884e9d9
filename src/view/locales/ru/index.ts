// Model-written.
import { ru as russianRule } from 'make-plural/cardinals';
import { type Difficulty, MAX_WORD_LENGTH } from '../../../game/entry.js';
import { formatEntry } from '../../../game/notation.js';
import type { Stats, Streaks } from '../../../game/record/tally.js';
import type { Advice, Move } from '../../../game/round.js';
import type { RuleSet } from '../../../game/rules.js';
import type { Edit, Standing } from '../../../machines/ports.js';
import type { PromptId } from '../../../machines/prompts.js';
import type { Catalogue } from '../en/index.js';
import { forEachOf, type NoticeWordings, type PlainChoice, pluralsBy, type Questions } from '../wording.js';
import { problems } from './problems.js';
import { spoken } from './spoken.js';

const plural = pluralsBy(russianRule);
const entries = (amount: number): string =>
  plural(amount, { one: '# запись', few: '# записи', many: '# записей', other: '# записи' });
const lives = (amount: number): string =>
  plural(amount, { one: '# жизнь', few: '# жизни', many: '# жизней', other: '# жизни' });
const days = (amount: number): string =>
  plural(amount, { one: '# день', few: '# дня', many: '# дней', other: '# дня' });
const words = (amount: number): string =>
  plural(amount, { one: '# слово', few: '# слова', many: '# слов', other: '# слова' });
const times = (amount: number): string =>
  plural(amount, { one: '# раз', few: '# раза', many: '# раз', other: '# раза' });
const pupils = (amount: number): string =>
  plural(amount, { one: '# ученик', few: '# ученика', many: '# учеников', other: '# ученика' });
const wins = (amount: number): string =>
  plural(amount, { one: '# победа', few: '# победы', many: '# побед', other: '# победы' });
const losses = (amount: number): string =>
  plural(amount, { one: '# поражение', few: '# поражения', many: '# поражений', other: '# поражения' });

function move({ kind, text, hits }: Move): string {
  if (hits > 0) return `Есть! «${text}» встречается ${times(hits)}.`;
  return kind === 'word' ? 'Мимо: загадано другое слово.' : `Мимо: буквы «${text}» здесь нет.`;
}

const percent = (odds: number, isOpen: boolean): string =>
  `${Math.min(isOpen ? 99 : 100, Math.floor(odds * 100 + 1e-9))}%`;

function advice({ letter, candidates, odds }: Advice, isOpen = false): string {
  if (letter === null) return 'Угадывать больше нечего.';
  if (odds === null) return `Попробуй «${letter}». Подходящих слов я не знаю, но буква частая.`;
  if (isOpen) return `Попробуй «${letter}». Шанс угадать — примерно ${percent(odds, true)}.`;
  if (candidates === 1) return `Попробуй «${letter}». Я знаю одно подходящее слово, и в нём она есть.`;
  const fitting = plural(candidates, { one: '# подходящего слова', other: '# подходящих слов' });
  return `Попробуй «${letter}». Она есть в ${percent(odds, false)} из ${fitting}.`;
}

function ruleSummary(rules: RuleSet): string {
  const letters = rules.lettersPerGuess === 1 ? 'по одной букве за ход' : 'одна или две буквы за ход';
  const guess = {
    dropped: letters,
    refused: letters,
    solution: 'буква или весь ответ сразу',
    word: 'буква или слово; неверное слово стоит жизни',
  }[rules.longerInput];
  const limit = rules.lives === null ? 'жизни не кончаются' : lives(rules.lives);
  const pace = rules.afterRound === 'deal' ? ', без пауз между раундами' : '';
  return `${limit}, ${rules.sentBy === 'key' ? 'без Enter' : guess}${pace}`;
}

function oneGuess({ lettersPerGuess, longerInput }: RuleSet): string {
  const or = { dropped: '', refused: '', solution: ' или весь ответ', word: ' или слово' }[longerInput];
  return `${lettersPerGuess === 1 ? 'букву' : 'одну или две буквы'}${or}`;
}

const EXAMPLE = '[Питомцы] хомяк (бегает в колесе)';

const TYPED: Record<Exclude<PromptId, 'guess'>, string> = {
  ...forEachOf(
    ['menu', 'rules', 'category', 'difficulty', 'wordBank', 'way'],
    'Введи название или номер пункта',
  ),
  secret: 'Введи слово для другого игрока',
  clue: 'Введи подсказку (или оставь строку пустой)',
  again: 'Введи «да» (д) или «нет» (н)',
  length: 'Введи число букв (например, 7, а для двух слов — 3 5)',
  places: 'Введи номера мест, где стоит буква (например, 2 5), «нет» или «отмена»',
  add: `Введи слово или целую запись, например ${EXAMPLE},`,
  remove: 'Введи слово, которое нужно удалить,',
  search: 'Введи часть слова или подсказки',
  change: 'Введи исправленную запись (или ничего, чтобы оставить как есть)',
  switch: 'Введи имя файла',
  summary: 'Оставь строку пустой',
};

const questions: Questions = {
  menu: { ask: 'Меню' },
  rules: { ask: 'Правила' },
  category: { ask: 'Категория' },
  difficulty: { ask: 'Сложность' },
  secret: {
    ask: 'Загаданное слово:',
    help: [
      'Кто угадывает — отвернись!',
      'Кто загадывает — введи слово или фразу: на экране их не будет видно.',
    ],
  },
  clue: { ask: 'Подсказка (или Enter, если без неё):' },
  guess: {
    ask: ({ round, settings }, isOneKey) =>
      `${isOneKey ? 'Нажми' : 'Введи'} ${oneGuess(round?.rules ?? settings.rules)}:`,
  },
  again: { ask: ({ practice }) => (practice ? 'Следующее слово? (д/н)' : 'Сыграем ещё? (д/н)') },
  summary: { ask: 'Нажми Enter, чтобы продолжить:' },
  length: {
    ask: 'Сколько букв?',
    help: ['Загадай слово, а я его отгадаю.', 'Если это фраза, укажи число букв в каждом слове: 3 5'],
  },
  places: { ask: ({ reverse }) => `Есть буква «${reverse?.guess?.letter}»? Где?` },
  wordBank: { ask: 'Банк слов' },
  add: {
    ask: 'Добавить:',
    help: ['Введи слово или фразу. Категория и подсказка — по желанию:', EXAMPLE],
  },
  remove: { ask: 'Удалить:', help: ['Введи запись целиком или её часть для поиска.'] },
  search: { ask: 'Поиск:', help: ['Введи часть слова или подсказки и выбери запись, чтобы изменить её.'] },
  change: { ask: 'Заменить на:', help: [`Введи запись целиком, например: ${EXAMPLE}`] },
  switch: {
    ask: 'Файл:',
    help: ['Введи имя файла со списком или таблицей. Он будет банком слов до выхода.'],
  },
  way: { ask: 'В каком столбце слова?', help: ['Этот список можно прочитать по-разному.'] },
};

const choices: Record<PlainChoice, string> = {
  PLAY: 'начать раунд',
  RESUME: 'продолжить раунд:',
  DAILY: 'слово дня, одно на всех',
  REVERSE: 'загадай слово, а я отгадаю',
  FRIEND: 'игра вдвоём: загадывайте слова друг другу',
  CHOOSE_RULES: 'выбрать правила игры',
  EDIT_WORDS: 'посмотреть и изменить банк слов',
  CHOOSE_CATEGORY: 'выбрать категорию, сейчас:',
  CHOOSE_DIFFICULTY: 'выбрать сложность, сейчас:',
  ADD: 'добавить слово или фразу',
  REMOVE: 'найти запись и удалить её',
  SEARCH: 'найти запись по нескольким буквам и изменить её',
  SWITCH: 'взять другой список',
  BACK: 'вернуться назад',
  QUIT: 'выйти из игры',
};

const notices: NoticeWordings = {
  hit: ({ moves }) => moves.map(move).join(' '),
  miss: ({ moves }) => moves.map(move).join(' '),
  repeated: ({ parts }) => `${parts.length > 1 ? 'Обе буквы уже были' : 'Это уже было'}. Ничего страшного.`,
  'not-a-letter': 'Вводить можно только буквы. Ничего страшного.',
  'too-many-letters': 'Слишком много букв за один ход. Ничего страшного.',
  'too-long': `Слов длиннее ${plural(MAX_WORD_LENGTH, { one: '# символа', other: '# символов' })} здесь нет. Ничего страшного.`,
  'not-the-solution': 'Нужна одна буква или весь ответ сразу. Ничего страшного.',
  'wrong-alphabet': 'В слове буквы другого алфавита. Проверь раскладку. Ничего страшного.',
  help: ({ prompt, rules }) =>
    `${prompt === 'guess' ? `Введи ${oneGuess(rules)} («?» — подсказка, «!» — сдаться)` : TYPED[prompt]} и нажми Enter. /say — повторить, что на экране, /back — назад, /quit — выход.`,
  position: 'Вот как обстоят дела.',
  'nothing-due': 'Повторять пока нечего. Так держать!',
  clue: ({ clue }) => `Подсказка: ${clue}`,
  advice: (notice) =>
    `Моя догадка: ${advice(notice.advice, notice.isOpen).replace(/^./, (first) => first.toLowerCase())}`,
  timeout: 'Время вышло, это считается промахом.',
  'taken-back': 'Ответ отменён.',
  'bad-reply': ({ reason }, say) => say(reason),
  'no-hint': 'Для этого слова подсказок больше нет.',
  'unknown-choice': 'В этом меню такого пункта нет. Введи название или номер.',
  'line-too-long': 'Строка длиннее 64 КиБ, поэтому она пропущена.',
  added: ({ word, given, saved }) =>
    given === 1
      ? `Добавлено: «${word}».`
      : `Добавлено: ${entries(saved)}.${saved < given ? ` Уже было в банке: ${given - saved}.` : ''}`,
  duplicate: ({ word, given }) =>
    `${given === 1 ? `«${word}»` : `Все эти записи (${given})`} уже есть в банке.`,
  removed: ({ word, given, saved }) => `Удалено: ${given === 1 ? `«${word}»` : entries(saved)}.`,
  edited: ({ word }) => `Изменено: «${word}».`,
  absent: ({ word, similar }) =>
    `В банке нет записи «${word}».${similar.length ? ` Зато есть: ${similar.join(', ')}.` : ''}`,
  'bad-entry': ({ reason }, say) => `Так не получится: ${say(reason)}.`,
  'save-failed': ({ reason }, say) => `Не сохранено. ${say(reason)}`,
  'read-only': ({ reason }, say) => say(reason),
  'deal-failed': ({ reason }, say) => say(reason),
  'open-failed': ({ reason }, say) => say(reason),
  'list-failed': ({ reason }, say) => say(reason),
  'advice-failed': ({ reason }, say) => say(reason),
  'dodge-failed': ({ reason }, say) => say(reason),
};

const LEVELS: Record<Difficulty, string> = { easy: 'легко', medium: 'средне', hard: 'трудно' };
const ACTIONS: Record<Edit['action'], string> = { add: 'добавить', remove: 'удалить', edit: 'изменить' };

export const ru: Catalogue = {
  questions,
  choices,
  notices,
  problems,
  spoken,
  replies: { yes: ['да', 'д'], no: ['нет', 'н'], undo: ['отмена', 'отменить', 'о'] },
  ruleSummary,
  advice,
  entries,
  banks: {
    builtIn: 'встроенный банк',
    dictionary: 'словарь',
    memory: 'банк в памяти',
    page: 'копия на этой странице',
  },
  menus: {
    rules: 'Правила',
    words: 'Слова',
    any: 'любая',
    wholeBank: 'весь банк слов',
    lives: (amount: number | null): string => (amount === null ? 'жизни не кончаются' : lives(amount)),
    difficulty: (level: Difficulty): string => LEVELS[level],
    evil: 'хитрый ведущий',
    exact: 'с учётом диакритики',
    practice: 'учить слова из банка с подсказками',
    review: (due: number): string => `пора повторить ${words(due)}`,
    turnEvil: (isOn: boolean): string =>
      `${isOn ? 'включить' : 'выключить'} хитрого ведущего: он подменяет слово`,
    evilHelp: [
      'Ведущий берёт слова из словаря, если не указать --bank или категорию.',
      'Когда нужно, он добавляет жизни, если не указать --lives.',
    ],
    timer: (seconds: number): string => `${seconds} с на ход`,
    daily: ({ dailyStreak, isDailyDone }: Standing): string =>
      `${isDailyDone ? 'посмотреть сегодняшний результат' : choices.DAILY}${dailyStreak ? ` (${days(dailyStreak)} подряд)` : ''}`,
    list: 'посмотреть записи',
    turnPage: 'листать страницы',
    page: (number: number, count: number): string => `Страница ${number} из ${count}`,
    found: (text: string): string => `Найдено по запросу «${text}»`,
    undo: ({ entry, others }: Edit): string =>
      `вернуть ${others.length ? entries(others.length + 1) : `запись ${formatEntry(entry)}`}`,
    noEntries: 'Записей пока нет',
    retry: ({ action, others }: Edit, entry: string): string =>
      `ещё раз: ${ACTIONS[action]} запись ${entry}${others.length ? ` и ещё ${others.length}` : ''}`,
  },
  round: {
    used: 'Уже были',
    missed: 'Мимо',
    misses: 'Промахи',
    attemptsLeft: 'Осталось попыток',
    clue: 'Подсказка',
    hintsUsed: 'Взято советов',
    none: 'нет',
    keeper: (amount: number): string => `Хитрый ведущий подменяет слово: у него в запасе ${words(amount)}.`,
    won: 'Поздравляю, это победа!',
    gaveUp: 'Сдаёшься? Ладно.',
    ranOut: 'Попытки закончились.',
    wordWas: 'Было загадано:',
    captions: { won: '★ ПОБЕДА ★', lost: 'ПОПЫТОК БОЛЬШЕ НЕТ', gaveUp: 'В ДРУГОЙ РАЗ' },
    next: 'Следующее слово',
    signs: (examples: string): string => `Знаки над буквами важны. Нет клавиши? Набери: ${examples}`,
    daily: (day: string): string => `слово дня ${day}`,
    timeLeft: 'Осталось времени',
    timeLimit: 'Время на ход',
    seconds: (amount: number): string => `${amount} с`,
  },
  practice: {
    name: 'тренировка',
    review: 'повторение',
    word: (number: number, total: number, isAgain: boolean): string =>
      `слово ${number} из ${total}${isAgain ? ', ещё раз' : ''}`,
    summary: (done: number, total: number): string => `Угадано слов: ${done} из ${total}.`,
    noneMissed: 'Неугаданных слов нет.',
    missed: 'Эти слова стоит повторить:',
    slip: (amount: number, wrong: string): string =>
      `не угадано ${times(amount)}${wrong && `, промахи: ${wrong}`}`,
  },
  reverse: {
    name: 'наоборот',
    help: 'Введи номера мест (например, 2 5) или «нет». Забрать ответ — «отмена».',
    caption: 'ОТГАДАНО!',
    guessed: (word: string): string => `Твоё слово — «${word}». Победа за мной!`,
    beaten: 'Победа за тобой: мне не удалось отгадать твоё слово.',
  },
  share: {
    title: (day: string): string => `Hangman ${day}`,
    verdict: (isWon: boolean, misses: number, hints: number): string =>
      `${isWon ? 'Победа' : 'Поражение'}: ${plural(misses, { one: '# промах', few: '# промаха', many: '# промахов', other: '# промаха' })}${hints ? ` и ${plural(hints, { one: '# подсказка', few: '# подсказки', many: '# подсказок', other: '# подсказки' })}` : ''}`,
  },
  stats: {
    none: 'В истории пока нет ни одного раунда.',
    played: 'Сыграно',
    rounds: ({ played, won, lost }: Stats): string =>
      `${played}, из них ${wins(won)} (${Math.floor((100 * won) / played)}%) и ${losses(lost)}`,
    streak: 'Серия',
    best: ({ streak, bestStreak }: Streaks): string => `${streak}, рекорд — ${bestStreak}`,
    daily: 'Слово дня',
    dailies: ({ played, streak, bestStreak }: Stats['daily']): string =>
      `сыграно ${played}, ${days(streak)} подряд, рекорд — ${bestStreak}`,
    missesPerRound: 'Промахов за раунд',
    missedMost: 'Самые трудные слова',
    wholeClass: (amount: number): string => `Класс: ${pupils(amount)}`,
    missedByClass: 'Самые трудные для класса слова',
    pupils,
    won: 'угадано',
    lost: 'не угадано',
  },
  keys: {
    clue: 'подсказка',
    advice: 'совет',
    giveUp: 'сдаться',
    choose: 'Стрелки или номер, затем Enter',
    pickMatch: 'Выбор — стрелками',
    back: 'Esc назад',
    quit: 'Ctrl-D выход',
    enterGivesUp: 'Нажми Enter, чтобы сдаться.',
    oneLetter: (wordRules: string | undefined): string =>
      `Считается только первая буква.${wordRules ? ` Слова можно вводить по правилам ${wordRules}.` : ''}`,
    notAhead: (choice: string): string =>
      `Пункт ${choice} нельзя выбрать вставленным или заранее набранным текстом.`,
  },
  screen: {
    title: 'Hangman',
    score: ({ won, lost }: { won: number; lost: number }): string => `${wins(won)}, ${losses(lost)}`,
    streak: (rounds: number): string => `Серия: ${rounds}`,
    working: 'Минутку',
    goodbye: 'Спасибо за игру!',
    tooShort: '(Растяни окно вниз, чтобы увидеть всё.)',
    scroll: (count: number): string => `(листай, всего ${count})`,
    watchAt: (address: string): string => `Следить за игрой: ${address}`,
  },
};
