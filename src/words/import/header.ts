import { hasLetter } from '../../game/letters/letters.js';
import { languageNamed, roleOf } from './columns.js';
import type { Row } from './rows.js';
import { areCasedApart, areCategories, caseOf, differInScript, isPhrase, most, nearlyAll } from './traits.js';

// A row is a header only on a positive sign: it names its columns, or it is unlike the rows below.

type Cells = Pick<Row, 'cells'>;

const PLAIN_NAME = /^(word|term|phrase|answer|clue|hint|definition|meaning|category)s?$/i;

const rolesIn = ({ cells }: Cells): unknown[] => cells.filter(hasLetter).map(roleOf);
const isAllNames = (row: Cells): boolean => !rolesIn(row).includes(null) && new Set(rolesIn(row)).size > 1;
const languagesIn = ({ cells }: Cells): number =>
  new Set(cells.filter((cell) => roleOf(cell) === 'language').map(languageNamed)).size;
const hasPlainName = ({ cells }: Cells): boolean => cells.some((cell) => PLAIN_NAME.test(cell));

/** Two names that go together make a header, whatever else is beside them. "Deutsch;German" has only one. */
export function hasTwoNames(row: Cells): boolean {
  const parts = languagesIn(row) > 0 ? ['word', 'clue', 'category'] : ['word', 'clue'];
  return languagesIn(row) + parts.filter((role) => rolesIn(row).includes(role)).length > 1;
}

/** One name in two languages, as in "la palabra;word", is an entry. */
const hasTwins = (row: Cells): boolean => rolesIn(row).filter((role) => role === 'word').length > 1;

/** The row that surely names the columns. In a list that was typed, any word may stand first. */
export function namedHeader(rows: readonly Row[], isTable: boolean, isCsv: boolean): Row | undefined {
  const top = rows.slice(0, 10);
  // Above a header there may be titles, which have fewer cells, and a form such as "Name:, Date:".
  const isAbove = (row: Row, header: Row): boolean =>
    row.cells.length < header.cells.length || row.cells.some((cell) => /:( |$)/.test(cell));
  const candidates = top.filter((row, at) => top.slice(0, at).every((above) => isAbove(above, row)));
  const isPair = (row: Row): boolean => {
    const below = rows.slice(rows.indexOf(row) + 1);
    const isGrid = languagesIn(row) > 1 && most(below, ({ cells }) => cells.length === row.cells.length);
    // Cards that teach the names of languages have them in every row.
    return hasTwoNames(row) && (isTable || isGrid) && !most(below, hasTwoNames);
  };
  const isNamed = (row: Row): boolean =>
    isAllNames(row) ||
    (/^(word|term)s?$/i.test(row.cells[0] ?? '') && !hasTwins(row)) ||
    (hasPlainName(row) && firstRowSign(rows.slice(rows.indexOf(row)), true) === 'headings');
  return (
    top.find((row) => isAllNames(row) && hasPlainName(row)) ??
    candidates.findLast(isPair) ??
    (isTable && (isCsv || rows[1]) ? candidates.find(isNamed) : undefined)
  );
}

/**
 * What sets the first row apart from the rest. A known column name alone, as in "svaret;answer", is
 * `ambiguous`.
 */
export function firstRowSign(
  [first, ...below]: readonly Row[],
  isTable: boolean,
): 'categories' | 'headings' | 'ambiguous' | null {
  if (!first) return null;
  const standsOut = (differ: (name: string, cell: string) => boolean): boolean =>
    first.cells.some((name, at) => nearlyAll(below, ({ cells }) => differ(name, cells[at] ?? '')));
  const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
  if (
    isTable &&
    standsOut((name, cell) => PLAIN_NAME.test(name) && (isPhrase(cell) || caseOf(name) !== caseOf(cell)))
  )
    return 'headings';
  if (below[1] && !most(below, ({ cells }) => cells.length > first.cells.length)) {
    const [names, others] = [filled(first), below.flatMap(filled)];
    const isCased = areCasedApart(names, others);
    const isOneScript = !names.some((name) => differInScript(name, names.find(hasLetter)));
    const areNames =
      nearlyAll(below, (row) => filled(row).length === first.cells.length) &&
      (!first.cells[2] || rolesIn(first).some(Boolean) || most(below, ({ cells }) => cells.some(isPhrase)));
    if (standsOut((name, cell) => hasLetter(name) && /^[\d.]+$/.test(cell))) return 'headings';
    if (areCategories(names, others) && (isCased || isTable)) return 'categories';
    if (isCased && isTable) return areNames ? 'headings' : 'categories';
    if (isOneScript && standsOut(differInScript)) return 'headings';
  }
  const roles = ({ cells }: Row): unknown[] => cells.map((cell) => !/[ -]/.test(cell) && roleOf(cell));
  const isNamed = (row: Row): boolean => most(roles(row), Boolean) || roles(row).includes('language');
  const isAmbiguous = (below[1] && isNamed(first)) || (hasPlainName(first) && !hasTwins(first));
  return isTable && isAmbiguous && !nearlyAll(below.slice(0, 5), isNamed) ? 'ambiguous' : null;
}
