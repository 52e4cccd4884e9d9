import { ru as russianRule } from 'make-plural/cardinals';
import type { FileKind, LayoutKind } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import { wayAsFlags } from '../../ways.js';
import { type ProblemWordings, pluralsBy } from '../wording.js';

const plural = pluralsBy(russianRule);
const ofCharacters = (amount: number): string => plural(amount, { one: '# символа', other: '# символов' });

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'Такого файла или папки нет.',
  ENOTDIR: 'Часть пути — не папка.',
  EISDIR: 'Это папка, а не файл.',
  EEXIST: 'На этом месте уже есть что-то другое.',
  EACCES: 'Нет прав доступа.',
  EPERM: 'Нет прав доступа, или файл открыт в другой программе.',
  EBUSY: 'Файл открыт в другой программе.',
  EROFS: 'Диск доступен только для чтения.',
  ENOSPC: 'На диске нет места.',
  EDQUOT: 'Выделенное место на диске закончилось.',
  EFBIG: 'На диске нет места, или файл слишком большой.',
  ELOOP: 'Ссылки ведут по кругу.',
  ENAMETOOLONG: 'Имя слишком длинное.',
  ELOCKED: 'Файл сейчас изменяет другой hangman. Попробуй ещё раз.',
};

const quotedIfSpaced = (text: string): string => (/^[-\p{L}\p{N}]+$/u.test(text) ? text : `"${text}"`);

const FILE_KINDS: Record<FileKind, string> = {
  zip: 'архив zip, документ или таблица не в формате .xlsx',
  office: 'документ либо старая или защищённая таблица',
  pdf: 'PDF',
  rtf: 'документ RTF',
  compressed: 'сжатый файл',
  binary: 'двоичный файл',
  markup: 'веб-страница или XML не в формате KVTML',
  program: 'часть программы',
};

const LAYOUTS: Record<LayoutKind, string> = {
  own: 'банк слов этой игры',
  list: 'простой список',
  cells: 'по слову в каждой ячейке',
  spaced: 'список через пробел',
  pairs: 'слова с подсказками',
  table: 'таблица',
  categoryRows: 'по строке на категорию',
  categoryColumns: 'по столбцу на категорию',
  anki: 'экспорт из Anki',
  hunspell: 'словарь hunspell',
  json: 'JSON',
  kvtml: 'KVTML',
  code: 'список строк в коде программы',
};

const VERBS = {
  read: 'прочитать',
  edit: 'изменить',
  write: 'записать',
  update: 'обновить',
  record: 'сохранить историю в',
};

export const problems: ProblemWordings = {
  'no-letter': 'нет ни одной буквы',
  'control-character': 'есть управляющий символ',
  'lost-letter': 'одна из букв потерялась при сохранении или вводе',
  'several-entries': 'несколько записей сразу (текст с запятой возьми в "кавычки")',
  'too-long': ({ most }) => `больше ${ofCharacters(most)}`,
  'on-line': ({ line, reason }, say) => `в строке ${line} ${say(reason)}`,

  'empty-bank': ({ bank }, say) =>
    `Источник слов (${say(bank)}) пуст. Добавь слово через меню или командой: hangman words add СЛОВО`,
  'no-category': ({ bank, category, known }, say) =>
    `В источнике слов (${say(bank)}) нет категории «${category}». ${known.length ? `Зато есть: ${excerpt(known.join(', '), 300)}` : 'Категорий там нет вообще'}.`,
  'ambiguous-category': ({ category, known }) =>
    `На «${category}» начинается несколько категорий: ${excerpt(known.join(', '), 300)}.`,
  'no-length': ({ bank, category, min, max }, say) =>
    `В ${category === null ? `источнике (${say(bank)})` : `категории «${category}»`} нет слов ${min === max ? 'из' : `длиной от ${min} до`} ${plural(max, { one: '# буквы', other: '# букв' })}. Попробуй другое значение --length.`,

  'nothing-to-resume': 'Незаконченных раундов нет.',
  'nothing-due': 'Повторять пока нечего.',
  'no-record-to-review':
    'История игр не ведётся, поэтому повторять нечего. Укажи --player ИМЯ или играй в терминале.',
  'no-record': 'История игр не ведётся, поэтому продолжать нечего. Укажи --player ИМЯ или играй в терминале.',

  'not-a-length': 'Введи число букв: например, 7, а для двух слов — 3 5.',
  'not-places': 'Введи номера мест (они под словом), например 2 5, или «нет».',
  'nothing-to-undo': 'Отменять пока нечего.',
  'no-such-place': ({ most }) => `Номера мест — от 1 до ${most}. Ничего страшного.`,
  'place-taken': ({ place, letter }) =>
    `По твоим словам, на месте ${place} стоит «${letter}». Если это ошибка, введи «отмена».`,

  'not-a-record': 'Это не история игр hangman.',
  'damaged-lines': ({ count, first }) =>
    count === 1
      ? `Строка ${first} повреждена и пропущена.`
      : `Пропущено повреждённых строк: ${count}, начиная со строки ${first}.`,
  'record-not-kept': ({ reason }, say) => `История игр не сохраняется. ${say(reason)}`,

  'newer-format': ({ version }) =>
    `Файл в формате ${version}, из более новой версии. Обнови hangman, чтобы открыть его.`,
  'bad-format-line': ({ version }) =>
    `В строке формата указана версия «${version}». Должно быть так: # format: wordbank 1`,
  'not-a-list': ({ kind }) =>
    `Это не простой список, а ${FILE_KINDS[kind]}. Сначала сохрани файл как CSV или текст.`,
  broken: ({ format, line }) =>
    `Похоже на ${format}, но ${line === null ? 'в файле' : `в строке ${line}`} ошибка.`,
  'too-deep': ({ most }) => `Уровней вложенности больше, чем ${most}.`,
  'too-many-entries': ({ most }) => `Слишком много записей. Предел — ${most}, а для JSON и XML ещё меньше.`,
  'too-many-to-solve': ({ most }) =>
    `Для отгадывания в банке должно быть не больше ${plural(most, { one: '# записи', other: '# записей' })}.`,
  unclear: ({ lines, ways }) =>
    `Файл начинается с «${lines[0]}», и прочитать его можно по-разному. Укажи один из вариантов: ${ways.map((way) => wayAsFlags(way).map(quotedIfSpaced).join(' ')).join(', ')}.` +
    (ways.some(({ column }) => column === 'all')
      ? ' --column ИМЯ считает первую строку заголовком, all берёт все ячейки, а headings и rows берут категории сверху и слева соответственно.'
      : ''),
  'no-such-column': ({ name, names }) => `Столбца «${name}» нет. Варианты для --column: ${names}.`,
  'no-such-sheet': ({ name, names }) => `Листа «${name}» нет. Варианты для --sheet: ${names}.`,
  'not-a-workbook': 'Это повреждённая таблица или архив zip. Сохрани файл заново как .xlsx или CSV.',
  'open-quote': ({ line }) => `В строке ${line} кавычка не закрыта или стоит не в конце ячейки.`,
  'long-row': ({ most }) => `ячейка или строка длиннее ${ofCharacters(most)}`,
  layout: ({ kind, column }) => LAYOUTS[kind] + (column === null ? '' : ` (слова в столбце ${column})`),
  'read-as': ({ layout, sheet, line, first }, say) =>
    `${sheet === null ? 'Файл' : `Лист «${sheet}»`} прочитан так: ${say(layout)}. Первая запись${line === null ? '' : ` (строка ${line})`}: ${first}`,
  'odd-entries': ({ count, line }) =>
    `В некоторых словах есть необычные знаки: возможно, они прочитаны неверно (${count}${line === null ? '' : `, начиная со строки ${line}`}).`,
  'held-back-by-format': 'в формате 1 слово не может повторяться (укажи в строке формата: wordbank 2)',
  'now-format-2': 'Теперь файл в формате 2, где слова могут повторяться. Версия 1.0 его не откроет.',
  'unknown-language': ({ tag }) => `Алфавит языка «${tag}» неизвестен, поэтому используется английский (en).`,

  cannot: ({ verb, name, reason }, say) => `Не удаётся ${VERBS[verb]} ${name}. ${say(reason)}`,
  'about-file': ({ name, reason }, say) => `${name}: ${say(reason)}`,
  system: ({ errno, message }) => SYSTEM_ERRORS[errno] ?? message,
  'too-large': ({ mebibytes }) => `Файл больше допустимого размера (${mebibytes} МиБ).`,
  'unpacks-too-large': ({ mebibytes }) =>
    `После распаковки файл больше допустимого размера (${mebibytes} МиБ).`,
  'cannot-create': ({ extension }) =>
    `hangman читает файлы ${extension}, но не умеет их записывать. Укажи файл .txt, .csv или .json.`,
  'bank-overridden': ({ used, unused }) =>
    `Действует только один --bank: используется ${used}, а не ${unused}. Объединить списки можно командой hangman words import.`,
  'no-files': 'Здесь нет файлов, поэтому сменить банк нельзя.',
  'not-a-file': 'Это папка, устройство или канал, а не файл.',
  'file-read-only': 'Файл доступен только для чтения.',
  'file-changed': 'Файл только что изменила другая программа. Попробуй ещё раз.',
  'file-exists': 'Такой файл уже есть. Выбери другое имя или замени файл с помощью --force.',
  'file-is-bank': 'Это сам банк слов. Выбери другое имя.',
  'never-rewritten': ({ command }) =>
    `Файлы такого вида игра не изменяет. Преобразуй его командой: ${command}`,
  'cannot-hold-edit': ({ command }) =>
    `Структура или кодировка файла не позволяет это сохранить. Преобразуй его командой: ${command}`,
  'skipped-entries': ({ count, line, reason, command }, say) => {
    const details = [line === null ? '' : `строка ${line}`, typeof reason === 'string' ? '' : say(reason)]
      .filter(Boolean)
      .join(': ');
    return `${plural(count, { one: 'Пропущена # запись', few: 'Пропущены # записи', many: 'Пропущено # записей', other: 'Пропущено # записи' })}${details && ` (${details})`}. Посмотреть: ${command}`;
  },
  'not-unicode': ({ encoding }) =>
    `Файл не в Юникоде и прочитан как ${encoding}. Если буквы выглядят странно, укажи --encoding.`,
  'own-copy': ({ path }) => `Твоя копия банка теперь здесь: ${path}`,
  'bank-read-only': 'Этот банк нельзя изменять.',
  'told-to-fail': ({ port }) => `Порт ${port} получил команду выдать ошибку.`,
};
