import { MAX_WORD_LENGTH } from '../../game/entry.js';
import { hasLetter } from '../../game/letters/letters.js';
import { type Columns, roleOf } from './columns.js';
import type { Row } from './rows.js';
import { most, wordCount } from './source.js';

// Which of several columns makes the clue.

const spaced = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]+/gu, ' ')
    .trim();

/** Whether the clue gives away the word, with or without its article, brackets or ending. */
export function holdsWord(clue = '', word = ''): boolean {
  const text = ` ${spaced(clue)} `;
  return word
    .slice(0, MAX_WORD_LENGTH)
    .replace(/\([^()]*\)/g, '')
    .split('/')
    .some((one) => {
      const core = spaced(one).replace(/^\p{L}{1,3} (?=\S{3,}$)/u, '');
      // Chinese, Japanese and Thai have no spaces, and a short word starts many longer ones.
      if (/^[\u0e00-\u0e7f\u3040-\u9fff]/.test(core)) return text.includes(core);
      return core !== '' && text.includes(core.length > 3 ? ` ${core}` : ` ${core} `);
    });
}

/** The columns, with another for the clue where this one is no good and that one would do. */
export function withBestClue<Found extends Columns>(
  found: Found,
  rows: readonly Row[],
  names: readonly string[] = [],
): Found {
  const { word, clue, category, parts = [word] } = found;
  const cellsOf = (at: number): string[] => rows.map(({ cells }) => cells[at] ?? '');
  const isFull = (at: number): boolean => most(cellsOf(at), hasLetter);
  const givesAway = (at: number): boolean => most(rows, ({ cells }) => holdsWord(cells[at], cells[word]));
  const roleAt = (at: number): ReturnType<typeof roleOf> => roleOf(names[at] ?? '');
  const width = names.length || Math.max(0, ...rows.map(({ cells }) => cells.length));
  const others = [...Array(width).keys()].filter(
    (at) => ![...parts, clue, category].includes(at) && isFull(at) && !givesAway(at),
  );
  if (clue < 0 || others.length === 0) return found;

  const named = others.find((at) => roleAt(at) === 'clue');
  const language = others.find((at) => roleAt(at) === 'language');
  // Beside two languages, a few comments are not the clues.
  if (language !== undefined && roleAt(word) === 'language' && !isFull(clue))
    return { ...found, clue: language };
  // A third language is no help to whoever reads the second.
  if (!givesAway(clue))
    return { ...found, spareClue: named ?? (roleAt(clue) === 'language' ? undefined : language) };
  // A column that repeats has parts of speech or levels.
  const [wordiest] = others
    .filter((at) => roleAt(at) === null && new Set(cellsOf(at)).size > rows.length / 2)
    .sort((a, b) => wordCount(cellsOf(b).join(' ')) - wordCount(cellsOf(a).join(' ')));
  return { ...found, clue: named ?? language ?? wordiest ?? clue };
}
