import { tokenize } from '../game/notation.js';
import { ProblemError } from '../game/problem.js';
import { excerpt, printable } from '../game/text.js';
import type { ListReader } from './layout.js';
import { eachLine } from './lines.js';
import { listStyle, NO_DECORATION, readComment, readPlain } from './plain.js';

/** Format 2 lets a word stand twice: in two categories, or in two cases with two clues. */
const VERSIONS = [1, 2];

const FORMAT_LINE = /^([ \t]*#[ \t]*format[ \t]*:[ \t]*wordbank\b[ \t]*)([^,;\r\n]*)/im;

/** Our format, taken as written. */
export function ownFormat(text: string, version?: number): ListReader {
  const style = listStyle(tokenize);
  const read: ListReader['read'] = (into) => readPlain(text, style, NO_DECORATION, into);
  return { kind: 'own', reason: 'it has the format line', style, version, read };
}

/** Recognises the format line among the comments at the top. */
export function declaredFormat(text: string): ListReader | null {
  let version: string | undefined;
  eachLine(text, (line) => {
    version = FORMAT_LINE.exec(line.text)?.[2]?.trim();
    return version === undefined && readComment(line.text);
  });
  if (version === undefined) return null;
  if (VERSIONS.includes(Number(version))) return ownFormat(text, Number(version));
  const code = Number(version) > VERSIONS.length ? 'newer-format' : 'bad-format-line';
  throw new ProblemError({ code, facts: { version: printable(excerpt(version)) } });
}

/** A bank stays in format 1, which every release opens, until an edit needs more. */
export function inFormat2(text: string): string {
  return text.replace(FORMAT_LINE, (_, start: string) => `${start}2`);
}

/** The text of a new bank. */
export function blankBank(language: string | null): string {
  return `# format: wordbank 1\n${language ? `# language: ${language}\n` : ''}`;
}
