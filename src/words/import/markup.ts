import { decodeHTMLStrict } from 'entities';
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

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const COLOURS_AND_PADDING = /\x1b\[[\d;]{0,20}m|\0/g;

/** Removes what flash-card programs, web pages, terminals and fixed-width exports leave in text. */
export function withoutFormatting(text: string): string {
  if (!/[<&]|[^ -\uffff]/.test(text)) return text;
  const bare = text
    .replace(COLOURS_AND_PADDING, '')
    .replace(/<(?:br|\/?div|\/?p)\s?\/?>/gi, ' ')
    .replace(/<\/?(?:[biu]|em|strong|span|font|li|[uo]l|t[dr])(?:\s[^<>]{0,200})?>/gi, '');
  return decodeHTMLStrict(bare);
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
