/** Characters that a terminal obeys instead of showing: controls, line separators and direction overrides. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROLS = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/**
 * Matches any character outside the ranges that never combine or change under NFC: Latin, and plain Greek,
 * Cyrillic, kana, CJK and Hangul.
 */
const MAY_COMBINE =
  /[^\t-\u02ff\u0388-\u0482\u2010-\u2027\u2500-\u257f\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3]/;

let segmenter: Intl.Segmenter | undefined;

export function hasControls(text: string): boolean {
  return text.search(CONTROLS) >= 0;
}

/** Makes anyone's text safe to show on one line. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => (/\s/.test(control) ? ' ' : '\ufffd'));
}

/** Sorting a run of marks is quadratic, so a long run is broken up, as Unicode's stream-safe format has it. */
const LONG_RUN_OF_MARKS = /(?:(?!\u034f)\p{M}){30}(?=(?!\u034f)\p{M})/gu;

/** NFC, in linear time. */
export function normal(text: string): string {
  return isSimple(text) ? text : text.replace(LONG_RUN_OF_MARKS, '$&\u034f').normalize('NFC');
}

/** NFC, trimmed, with each run of white space made one space. */
export function tidy(text: string): string {
  return /[^!-~ ]| {2}/.test(text) ? normal(text).replace(/\s+/g, ' ').trim() : text.trim();
}

/** Whether each code unit is a character. */
export function isSimple(text: string): boolean {
  return !MAY_COMBINE.test(text);
}

/** Splits text into what a reader would call characters. */
export function graphemes(text: string): string[] {
  if (isSimple(text)) return text.split('');
  // Made on first use: it costs several milliseconds of start-up.
  segmenter ??= new Intl.Segmenter('en');
  return Array.from(segmenter.segment(normal(text)), (part) => part.segment);
}

/** Cuts text to be quoted in a message. */
export function excerpt(text: string, most = 40): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}...` : text;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** Checks an argument from a caller of the library, who may have no type checker. */
export function requireText(value: unknown, name: string): void {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function escapeForRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
