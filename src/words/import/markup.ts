import { isTooLong } from '../../game/entry.js';

const BULLET = String.raw`[-*+>–—](?: \[[ x]\])?\s+|[•·◦▪▫‣●○■□☐✓\uf0b7]\s*|\(?\d{1,6}[.)](?!\d)\s*`;

/** These could begin an entry ("101 Dalmatians", "E. coli"), so they count only when most lines have them. */
const WHEN_USUAL = [
  String.raw`\d{1,6}(?:\s*[-–:,;|]\s*|\s+)(?=\S)`,
  String.raw`[A-Za-z][.)]\s+`,
  String.raw`[-*](?=\p{L})`,
];

/** The pattern of what stands before the entries on these lines. */
export function markerFor(lines: readonly string[]): RegExp {
  const isUsual = (marker: string): boolean => {
    const pattern = new RegExp(`^\\s*${marker}`, 'u');
    return lines.filter((line) => pattern.test(line)).length >= Math.max(2, lines.length * 0.65);
  };
  return new RegExp(`^\\s*(?:${[BULLET, ...WHEN_USUAL.filter(isUsual)].join('|')})`, 'u');
}

/** Drops the separators that pad a line's end. Without the look-behind, a long run of them mid-line takes quadratic time. */
export function withoutPadding(text: string): string {
  return text.replace(/(?<![,;|\s])[,;|\s]+$/, '');
}

const HEADING = /^(?:\[([^\]]*)\]|[*_]*([^:,;|=\t]+):[*_]*|[=~-]{2,}([^=~-]+)[=~-]{2,}|<h\d>([^<]+)<\/h\d>)$/;

/** The category named by a line such as `[Animals]`, `Animals:` or `== Animals ==`. */
export function headingOf(line: string): string | null {
  if (line.length > 100 || !/[\]:=~>*_-][,;\s]*$/.test(line)) return null;
  const [, ...names] = HEADING.exec(withoutPadding(line).trim()) ?? [];
  const name = names.find((text) => text !== undefined);
  return name === undefined || name.startsWith('"') ? null : name;
}

const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  rsquo: '’',
  szlig: 'ß',
  oelig: 'œ',
  aelig: 'æ',
  oslash: 'ø',
};

const ACCENTS: Record<string, string> = {
  grave: '\u0300',
  acute: '\u0301',
  circ: '\u0302',
  tilde: '\u0303',
  uml: '\u0308',
  ring: '\u030a',
  cedil: '\u0327',
};

/** What `amp`, `eacute`, `#233` or `#xe9` stands for. */
function entity(name: string): string | undefined {
  const code = /^#(\d+|x[\da-f]+)$/i.test(name) ? Number(name.replace('#', '0')) : 0;
  if (code > 0 && code <= 0x10ffff) return String.fromCodePoint(code).replace(/\p{Cs}/u, '\ufffd');
  const accent = name.slice(1);
  if (Object.hasOwn(ACCENTS, accent)) return name.charAt(0) + ACCENTS[accent];
  return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : undefined;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const COLOURS_AND_PADDING = /\x1b\[[\d;]{0,20}m|\0/g;

/** Removes what flash-card programs, web pages, terminals and fixed-width exports leave in text. */
export function withoutFormatting(text: string): string {
  if (!/[<&]|[^ -\uffff]/.test(text)) return text;
  return text
    .replace(COLOURS_AND_PADDING, '')
    .replace(/<(?:br|\/?div|\/?p)\s?\/?>/gi, ' ')
    .replace(/<\/?(?:[biu]|em|strong|span|font|li|[uo]l|t[dr])(?:\s[^<>]{0,200})?>/gi, '')
    .replace(/&(#?\w{2,7});/g, (whole, name: string) => entity(name) ?? whole);
}

const LEADING = new RegExp(`^(?:${BULLET})`, 'u');
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

/** A word without the quotes, emphasis, numbering and stray punctuation around it. */
export function withoutMarkup(word: string): string {
  if (!/[^A-Za-z -]|^-/.test(word) || isTooLong(word)) return word;
  const bare = withoutPadding(withoutFormatting(word).replace(INVISIBLE, '').trim().replace(LEADING, ''));
  const core = bare.replace(/^["'“”‘’„«»`*_\s]+|["'“”‘’„«»`*_\s]+$/g, '');
  const [before = '', after = ''] = core
    ? [bare.slice(0, bare.indexOf(core)), bare.slice(bare.indexOf(core) + core.length)]
    : [];
  // An apostrophe can belong to the word ('tis, dogs', nothin'), as can a quote whose partner is inside it.
  const isOwn =
    (/^['’]$/.test(before + after) && (before !== '' || /(s|in|po)$/.test(core))) ||
    (/^["“”]$/.test(before + after) && /["“”]/.test(core));
  return isOwn || !core ? bare : core;
}
