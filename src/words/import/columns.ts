import { normal } from '../../game/text.js';

type Role = 'word' | 'clue' | 'category' | 'language' | 'other';

/** What people call their columns and keys. Where a name has several of these, the first role listed wins. */
const NAMES = {
  other:
    'id no nr num number index # length letters count frequency freq rank score points difficulty level date notes note example pronunciation ipa pos speech image url audio source gender',
  clue: 'clue hint definition def meaning description desc translation explanation question back comment riddle tip pista definición significado indice définition hinweis bedeutung erklärung übersetzung ledtråd förklaring dica подсказка traducción traduction tradução traduzione översättning vertaling tłumaczenie перевод значение betydelse signification definizione definição muttersprache',
  category:
    'category categories genre topic theme group type subject tag deck unit lesson chapter lektion kapitel unidad unité урок class categoría categoria catégorie thème tema kategorie thema kategori tipo категория тема',
  word: 'word term phrase answer solution entry vocabulary vocab expression front name title text item secret puzzle palabra mot wort wörter begriff ord parola palavra woord respuesta resposta réponse antwort svar glosa glosor vokabel vokabeln fremdsprache słowo слово',
};
const ROLES = Object.entries(NAMES).map(([role, names]) => ({ role: role as Role, names: names.split(' ') }));

/**
 * A language is recognised by its own name, and by its name in the first ten of these. `Intl` has the names.
 */
const LANGUAGES =
  'en es fr de sv ru it pt nl pl af ar bg bn ca cs cy da el eo et eu fa fi ga he hi hr hu hy id is ja ka ko la lt lv ms nb no ro sk sl sq sr sw ta th tr uk ur vi zh';
let languages: Map<string, string> | undefined;

function languageNames(): Map<string, string> {
  const tags = LANGUAGES.split(' ');
  const names = new Map(tags.slice(0, 10).map((tag) => [tag, tag]));
  for (const [at, spoken] of tags.entries()) {
    const inIt = new Intl.DisplayNames(spoken, { type: 'language' });
    for (const tag of at < 10 ? tags : [spoken]) names.set(inIt.of(tag)?.toLowerCase() ?? tag, tag);
  }
  // "It" is more often a word, and "Indonesia" a country, than the name of a language.
  for (const name of ['it', 'indonesia']) names.delete(name);
  return names;
}

function partsOf(heading: string): string[] {
  const spaced = normal(heading.slice(0, 60)).replace(/([a-z])([A-Z])/g, '$1 $2');
  const parts = spaced.toLowerCase().match(/[\p{L}\p{M}#]+/gu) ?? [];
  return parts.length > 3 ? [] : parts;
}

/** The tag of the language that a heading such as "Spanish", "Deutsch" or "word (sv)" names. */
export function languageNamed(heading: string): string | null {
  const [, tag] = /^word \(([\w-]+)\)$/.exec(heading) ?? [];
  languages ??= languageNames();
  return tag ?? partsOf(heading).flatMap((part) => languages?.get(part) ?? [])[0] ?? null;
}

/** The role that a heading such as "Word", "clue_text" or "Hints (English)" gives its column. */
export function roleOf(heading: string): Role | null {
  const parts = partsOf(heading).flatMap((part) => [part, part.replace(/s$/, '')]);
  const found = ROLES.find(({ names }) => parts.some((part) => names.includes(part)))?.role ?? null;
  const isSettled = parts.length === 0 || (found !== null && (found !== 'word' || parts.length === 2));
  return !isSettled && languageNamed(heading) && !heading.startsWith('word (') ? 'language' : found;
}

/** Where the parts of an entry stand in a row, counted from 0. A missing part is -1. */
export interface Columns extends Readonly<Record<'word' | 'clue' | 'category', number>> {
  /** The columns that are joined to make the word, where `--column` names them. */
  readonly parts?: readonly number[];
}

/** Picks the columns from their names. Of two languages, the first is the word and the second its clue. */
export function columnsNamed(
  headings: readonly string[],
  chosen = -1,
  full: readonly number[] = [],
): Columns {
  const roles = headings.map(roleOf);
  const having = (wanted: readonly (Role | null)[], skip: number): number[] =>
    wanted.flatMap((role) =>
      [...roles.keys()].filter((at) => roles[at] === role && at !== skip && headings[at]?.trim()),
    );
  const exact = headings.findIndex((heading) => /^\s*(word|term|answer)s?\s*$/i.test(heading));
  // After two languages, a column called "Text" or "Phrase" is about their words.
  const before = roles.slice(0, Math.max(0, roles.indexOf('word')));
  const lead = before.filter((role) => role === 'language')[1] ? roles.indexOf('language') : -1;
  const word = [chosen, exact, lead, ...having(['word', 'language', null], -1)].find((at) => at >= 0) ?? -1;
  const clues = having(chosen < 0 ? ['clue', 'language'] : ['clue', 'language', 'word'], word);
  // In a table of two languages, a mostly empty column of comments is not the clues.
  const fullClue = clues.find((at) => roles[word] === 'language' && full.includes(at));
  const clue = fullClue ?? clues[0] ?? (headings.length === 2 ? having([null], word)[0] : -1) ?? -1;
  return { word, clue, category: having(['category'], word)[0] ?? -1 };
}
