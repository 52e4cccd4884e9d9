type Role = 'word' | 'clue' | 'category' | 'language' | 'other';

/** What people call their columns and keys. Where a name has several of these, the first role listed wins. */
const NAMES: Record<Role, string> = {
  other:
    'id no nr num number index # length letters count frequency freq rank score points difficulty level date notes note example pronunciation ipa pos speech image url audio source',
  clue: 'clue hint definition def meaning description desc translation explanation question back comment riddle tip pista definición significado indice définition hinweis bedeutung erklärung übersetzung ledtråd förklaring dica подсказка traducción traduction tradução traduzione översättning vertaling tłumaczenie перевод значение betydelse signification definizione definição muttersprache',
  category:
    'category categories genre topic theme group type subject tag deck unit class categoría categoria catégorie thème tema kategorie thema kategori tipo категория тема',
  language:
    'english spanish french german italian portuguese swedish dutch russian greek polish turkish latin japanese chinese korean arabic español inglés français anglais deutsch englisch italiano svenska engelska francés alemán latín espagnol allemand italien spanisch französisch italienisch latein inglese spagnolo francese tedesco inglês espanhol francês alemão português spanska franska tyska engels spaans frans duits nederlands английский испанский французский немецкий русский angielski hiszpański francuski niemiecki polski fremdsprache en es fr de sv',
  word: 'word term phrase answer solution entry vocabulary vocab expression front name title text item secret puzzle palabra mot wort wörter begriff ord parola palavra woord respuesta resposta réponse antwort svar glosa glosor vokabel vokabeln słowo слово',
};

const ROLES = Object.entries(NAMES).map(([role, names]) => ({
  role: role as Role,
  names: new Set(names.split(' ')),
}));

/** The role that a heading such as "Word", "clue_text" or "Hints (English)" gives its column. */
export function roleOf(heading: string): Role | null {
  const parts =
    heading
      .slice(0, 60)
      .normalize('NFC')
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}#]+/gu) ?? [];
  if (parts.length > 3) return null;
  return (
    ROLES.find(({ names }) => parts.some((part) => names.has(part) || names.has(part.replace(/s$/, ''))))
      ?.role ?? null
  );
}

/** Where the parts of an entry stand in a row, counted from 0. A missing part is -1. */
export interface Columns {
  readonly word: number;
  readonly clue: number;
  readonly category: number;
}

/** Picks the columns from their names. Of two languages, the first is the word and the second its clue. */
export function columnsNamed(headings: readonly string[], chosen = -1): Columns {
  const roles = headings.map(roleOf);
  const first = (wanted: readonly (Role | null)[], skip: number): number =>
    wanted
      .map((role) => roles.findIndex((has, at) => has === role && at !== skip && headings[at]?.trim()))
      .find((at) => at >= 0) ?? -1;
  const exact = headings.findIndex((heading) => /^\s*(word|term|answer)s?\s*$/i.test(heading));
  const word = [chosen, exact].find((at) => at >= 0) ?? first(['word', 'language', null], -1);
  const clue = first(chosen < 0 ? ['clue', 'language'] : ['clue', 'language', 'word'], word);
  return {
    word,
    clue: clue < 0 && headings.length === 2 ? first([null], word) : clue,
    category: first(['category'], word),
  };
}
