import { decodeHTMLStrict } from 'entities';
import { isTooLong } from '../../game/entry.js';

export const BULLET = String.raw`[-*+>–—](?: \[[ x]\])?\s+|[•·◦▪▫‣●○■□☐✓\uf0b7]\s*|\(?\d{1,6}[.)](?!\d)\s*`;
const LEADING = new RegExp(`^(?:${BULLET})`, 'u');
const HEADING = /^(?:\[([^\]]*)\]|[*_]*([^:,;|=\t]+):[*_]*|[=~-]{2,}([^=~-]+)[=~-]{2,}|<h\d>([^<]+)<\/h\d>)$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is removed
const UNSEEN = /\x1b\[[\d;]{0,20}m|[\0\u00ad\u200b\u2060\ufeff]/g;
const BLOCK_TAG = /<\/?(?:br|div|p|li|[uo]l|t[dhr]|h[r\d])\b[^<>]*>/gi;
const INLINE_TAG = /<\/?(?:[biu]|em|strong|span|font|ruby|r[bpt])(?:\s[^<>]*)?>/gi;
/** Matches ruby text, the pronunciation above a word. HTML allows its end tag to be left out. */
const RUBY_TEXT = /<r[pt]\b[^<>]*>(?:[^<]|<(?!\/?r[bpt]\b|\/ruby)){0,400}/gi;
const ANY_TAG = /<\/?[a-z][^<>]*>|<!--[^<>]*-->/gi;

/** Drops the separators that pad a line's end. Without the look-behind, a long run of them mid-line takes quadratic time. */
export const withoutPadding = (text: string): string => text.replace(/(?<![,;|\s])[,;|\s]+$/, '');

export const withoutUnseen = (text: string): string =>
  /[^ -~]/.test(text) ? text.replace(UNSEEN, '') : text;

/** The category named by a line such as `[Animals]`, `Animals:` or `== Animals ==`. */
export function headingOf(line: string): string | null {
  if (line.length > 100 || !/[\]:=~>*_-][,;\s]*$/.test(line)) return null;
  const [, ...names] = HEADING.exec(withoutPadding(line).trim()) ?? [];
  const name = names.find((text) => text !== undefined);
  return name === undefined || name.startsWith('"') ? null : name;
}

/** Where a format says that the text is HTML, every tag goes. Elsewhere only the commonest do. */
export function withoutHtml(text: string, isDeclared = false): string {
  if (!/[<&]/.test(text)) return withoutUnseen(text);
  const spaced = text.replace(RUBY_TEXT, '').replace(BLOCK_TAG, ' ');
  return withoutUnseen(decodeHTMLStrict(spaced.replace(isDeclared ? ANY_TAG : INLINE_TAG, '')));
}

/** A word without the quotes around it, or the other marks given. */
export function unwrapped(word: string, marks = ''): string {
  const isMark = (character: string): boolean => `"'“”‘’„«» ${marks}`.includes(character);
  let start = 0;
  let end = word.length;
  while (start < end && isMark(word.charAt(start))) start++;
  while (start < end && isMark(word.charAt(end - 1))) end--;
  const core = word.slice(start, end);
  const around = word.slice(0, start) + word.slice(end);
  // An apostrophe can belong to the word ('tis, dogs', nothin'), as can a quote whose partner is inside it.
  const isOwn =
    (/^['’]$/.test(around) && (start > 0 || /(s|in|po)$/.test(core))) ||
    (/^["“”]$/.test(around) && /["“”]/.test(core));
  return isOwn || !core ? word : core;
}

/** A word without the tags, quotes, emphasis, numbering and stray punctuation around it. */
export function withoutMarkup(word: string): string {
  if (!/[^A-Za-z -]|^-/.test(word) || isTooLong(word)) return word;
  return unwrapped(withoutPadding(withoutHtml(word).trim().replace(LEADING, '')), '`*_');
}
