import { hasLetter } from '../../game/letters/letters.js';
import { roleOf } from './columns.js';
import type { Row } from './rows.js';
import { caseOf, differInScript, isPhrase, most, nearlyAll, some } from './source.js';

// A row is a header only on a positive sign: it names its columns, or it is unlike the rows below.

const PLAIN_NAME = /^(word|term|phrase|answer|clue|hint|definition|meaning|category)s?$/i;
const LEVEL = /^(easy|medium|normal|hard|expert|\D*\d+)$/i;
const PLURAL = /^(\S+ )?\S*[^su]s$/i;

const rolesIn = (cells: readonly string[]): unknown[] => cells.filter(hasLetter).map(roleOf);
const areLanguages = ({ cells }: Row): boolean => rolesIn(cells).every((role) => role === 'language');

/** Two names that go together make a header, whatever else is beside them. */
function hasTwoNames({ cells }: Row): boolean {
  const roles = rolesIn(cells);
  const known = roles.filter((role) => role !== null && role !== 'other');
  return roles.includes('language') ? known.length > 1 : roles.includes('word') && roles.includes('clue');
}

/** As in "Name:, Date:" at the top of a worksheet. */
const isForm = (row: Row): boolean =>
  row.cells.some((cell) => /:( |$)/.test(cell)) && !row.cells.some((cell) => PLAIN_NAME.test(cell));

/** The rows less the titles of several cells, such as "German, Unit 3", that stand above a header. */
function withoutTitles(rows: readonly Row[]): readonly Row[] {
  const isShort = (row: Row): boolean =>
    nearlyAll(rows.slice(1), ({ cells }) => cells.length > row.cells.length);
  const at = rows.findIndex((row) => !isShort(row) && (!isForm(row) || hasTwoNames(row)));
  const [first] = rows.slice(at);
  return at > 0 && at < 10 && first && hasTwoNames(first) ? rows.slice(at) : rows;
}

/** In a list that was typed, any word may stand first, so there every name must be known. */
export function namedHeader(all: readonly Row[], isTable: boolean, isCsv: boolean): Row | undefined {
  const rows = isTable ? withoutTitles(all) : all;
  return rows.slice(0, 10).find((row, at) => {
    const roles = rolesIn(row.cells);
    const below = rows.slice(at + 1);
    const plainAt = row.cells.findIndex((cell) => PLAIN_NAME.test(cell));
    const isAllKnown = !roles.includes(null) && new Set(roles).size > 1;
    if (isAllKnown && plainAt >= 0) return true;
    if (rows.slice(0, at).some(({ cells }) => cells.length >= row.cells.length)) return false;
    if (!isTable && !rows[1]) return false;
    // Cards that teach the names of languages have them in every row.
    if (roles[1] && areLanguages(row)) return !most(rows.toSpliced(at, 1), areLanguages);
    if (row.cells[2] && hasTwoNames(row) && !some(below, hasTwoNames)) {
      const isGrid = below.length > 1 && below.every(({ cells }) => cells.length === row.cells.length);
      return isTable || (isGrid && roles.filter((role) => role === 'language').length > 1);
    }
    if (!isTable || (below.length === 0 && !isCsv && !hasTwoNames(row))) return false;
    // "la palabra;word" may be the first of the pairs.
    const isTwice = roles.filter((role) => role === roleOf(row.cells[plainAt] ?? '')).length > 1;
    const mayBePair = isTwice || (row.cells.length === 2 && row.cells[1] === 'word');
    return isAllKnown || (plainAt >= 0 && !mayBePair);
  });
}

/** In how many ways some cells are unlike the others: by their case, and by reading like names of categories. */
export function signsApart(
  cells: readonly string[],
  others: readonly string[],
): { byCase: boolean; byName: boolean } {
  const [style = 'lower', mixed] = new Set(cells.filter(hasLetter).map(caseOf));
  const onlyTheyAre = (look: RegExp): boolean =>
    cells.filter((cell) => look.test(cell)).length >= Math.max(2, cells.length / 2) &&
    nearlyAll(others, (text) => !look.test(text));
  const areNew = cells.every((cell) => !others.includes(cell));
  return {
    byCase: areNew && !mixed && style !== 'lower' && !most(others, (text) => caseOf(text) === style),
    byName: areNew && [LEVEL, PLURAL].some(onlyTheyAre),
  };
}

/** Whether the first row is all in one script, and a column below it in another. */
export function startsInOtherScript([first, ...below]: readonly Row[]): boolean {
  const names = first?.cells ?? [];
  return (
    below.length > 1 &&
    !names.some((name) => differInScript(name, names.find(hasLetter))) &&
    names.some((name, at) => nearlyAll(below, ({ cells }) => differInScript(name, cells[at])))
  );
}

/** What sets the first row apart, if it does not name its columns. A name or two that we know is a doubt. */
export function firstRowSign(
  [first, ...below]: readonly Row[],
  isTable: boolean,
): 'categories' | 'headings' | 'doubt' | null {
  if (!first || below.length < 2 || most(below, ({ cells }) => cells.length > first.cells.length))
    return null;
  const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
  const { byCase, byName } = signsApart(filled(first), below.flatMap(filled));
  const isOverNumbers = (cell: string, at: number): boolean =>
    hasLetter(cell) && nearlyAll(below, ({ cells }) => /^[\d.]+$/.test(cells[at] ?? ''));
  if (first.cells.some(isOverNumbers)) return 'headings';
  if (byName && (byCase || isTable)) return 'categories';
  const isEven = nearlyAll(below, (row) => filled(row).length === first.cells.length);
  const areNames =
    isEven &&
    (!first.cells[2] ||
      rolesIn(first.cells).some(Boolean) ||
      most(below, ({ cells }) => cells.some(isPhrase)));
  if (byCase && isTable) return areNames ? 'headings' : 'categories';
  if (isTable && startsInOtherScript([first, ...below])) return 'headings';
  const isName = (cell: string): boolean => !/[ -]/.test(cell) && roleOf(cell) !== null;
  const isNamed = ({ cells }: Row): boolean =>
    most(cells, isName) || cells.some((cell) => isName(cell) && roleOf(cell) === 'language');
  return isTable && isNamed(first) && !nearlyAll(below.slice(0, 5), isNamed) ? 'doubt' : null;
}
