import type { BankName, LeftOut, Problem, Reason } from '../game/problem.js';
import { excerpt } from '../game/text.js';
import { type Catalogue, en } from './locales/en/index.js';
import { filled, type Wording } from './locales/wording.js';
import { wayAsFlags } from './read-flags.js';

const quotedIfSpaced = (text: string): string => (/^[-\p{L}\p{N}]+$/u.test(text) ? text : `"${text}"`);
const shortList = (names: readonly string[]): string => excerpt(names.join(', '), 300);

/** The catalogue's type pairs each code with its facts, which TypeScript cannot follow through a look-up. */
export function withFacts(wording: Wording<never>, facts: object, text: Catalogue): string {
  const { reason = '', bank = '' }: { reason?: Reason; bank?: BankName } = facts;
  return filled(wording, { ...facts, reason: say(reason, text), bank: say(bank, text) } as never);
}

function leftOutText(
  { columns, rows, firstRow, header }: LeftOut,
  { problemParts: words }: Catalogue,
): string {
  const names = columns.map((name) => (/^\d+$/.test(name) ? name : words.quoted(name)));
  const parts = [
    header === null ? [] : words.takenForHeader(header),
    names.length === 0 ? [] : words.columnsLeftOut(names.join(', ')),
    firstRow === null ? [] : words.rowsLeftOut(rows, firstRow),
  ];
  return parts.flat().join(' ');
}

function problemText(problem: Problem, text: Catalogue): string {
  if (!('facts' in problem)) return text.problems[problem.code];
  const { code, facts } = problem;
  const words = text.problemParts;
  switch (code) {
    case 'no-category': {
      const known = facts.known.length > 0 ? words.categories(shortList(facts.known)) : words.noCategories;
      return `${words.noCategory(facts.category, say(facts.bank, text))} ${known}`;
    }
    case 'ambiguous-category':
      return words.ambiguousCategory(facts.category, shortList(facts.known));
    case 'no-length': {
      const { bank, category, min, max } = facts;
      const letters = min === max ? words.letters(max) : words.letterRange(min, max);
      const lack =
        category === null
          ? words.noLength(say(bank, text), letters)
          : words.noLengthInCategory(category, letters);
      return `${lack} ${words.tryAnotherLength}`;
    }
    case 'damaged-lines':
      return facts.count === 1
        ? words.damagedLine(facts.first)
        : words.damagedLines(facts.count, facts.first);
    case 'broken': {
      const { format, line, detail } = facts;
      return line === null ? words.broken(format, detail) : words.brokenOnLine(format, line, detail);
    }
    case 'unclear': {
      const { lines, ways, line } = facts;
      const flags = ways.map((way) => wayAsFlags(way).map(quotedIfSpaced).join(' ')).join(', ');
      if (line !== undefined) return words.unclearLine(line, lines[0] ?? '', flags);
      const ambiguity = words.unclear(lines[0] ?? '', flags);
      if (ways.some(({ column }) => column === 'all')) return `${ambiguity} ${words.columnHelp}`;
      return /--separator (alternate|blank)/.test(flags) ? `${ambiguity} ${words.separatorHelp}` : ambiguity;
    }
    case 'read-as': {
      const layout = say(facts.layout, text);
      const read = facts.sheet === null ? words.readAs(layout) : words.readSheetAs(facts.sheet, layout);
      const label = facts.line === null ? words.firstEntry : words.firstEntryOnLine(facts.line);
      return [read, leftOutText(facts.leftOut, text), label, facts.first].filter(Boolean).join(' ');
    }
    case 'odd-entries':
      return `${words.oddEntries} (${facts.count}${facts.line === null ? '' : `, ${words.fromLine(facts.line)}`}).`;
    case 'skipped-entries': {
      const { count, line, reason, command } = facts;
      // A reason that is a string is in English, so a translation leaves it out.
      const why = typeof reason === 'string' && text !== en ? '' : say(reason, text);
      const where = line === null ? '' : words.line(line);
      const first = where && why ? text.problems['about-file']({ name: where, reason: why }) : where || why;
      return `${words.skipped(count)}${first && ` (${first})`}. ${words.toSee(count)} ${command}`;
    }
    case 'layout': {
      const [column, other] = facts.columns;
      const layout = words.layouts[facts.kind];
      if (column === undefined) return layout;
      return `${layout} ${other ? words.inColumns(facts.columns.join('+')) : words.inColumn(column)}`;
    }
    case 'not-a-list':
      return words.notAList(words.fileKinds[facts.kind]);
    case 'cannot':
      return `${words.cannot(words.verbs[facts.verb], facts.name)} ${say(facts.reason, text)}`;
    case 'system': {
      const known: Partial<Record<string, string>> = words.systemErrors;
      return known[facts.errno] ?? facts.message;
    }
    default:
      // A new code does not compile here until the English `problems` has it.
      return withFacts(text.problems[code], facts, text);
  }
}

export function say(what: Reason | BankName, text: Catalogue = en): string {
  if (typeof what === 'string') return what;
  return 'kind' in what ? text.banks[what.kind] : problemText(what, text);
}
