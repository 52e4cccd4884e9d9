import { tokenize } from '../game/notation.js';
import { ProblemError } from '../game/problem.js';
import { excerpt, printable } from '../game/text.js';
import type { Reading } from './layout.js';
import { eachLine } from './lines.js';
import { listStyle, readComment, readPlain } from './plain.js';

const VERSION = 1;

const FORMAT_LINE = `# format: wordbank ${VERSION}`;

/** Our format, taken as written. */
export function ownFormat(text: string): Reading {
  const style = listStyle(tokenize);
  return {
    layout: 'our word bank format',
    reason: 'it has the format line',
    style,
    read: (into) => readPlain(text, style, null, into),
  };
}

/** Recognises the format line among the comments at the top. */
export function declaredFormat(text: string): Reading | null {
  let version: string | undefined;
  eachLine(text, (line) => {
    version = /^\s*#\s*format\s*:\s*wordbank\b([^,;]*)/i.exec(line.text)?.[1]?.trim();
    return version === undefined && readComment(line.text);
  });
  if (version === undefined) return null;
  if (Number(version) === VERSION) return ownFormat(text);
  const code = Number(version) > VERSION ? 'newer-format' : 'bad-format-line';
  throw new ProblemError({ code, facts: { version: printable(excerpt(version)) } });
}

/** The text of a new bank. */
export function blankBank(language: string | null): string {
  return `${FORMAT_LINE}\n${language ? `# language: ${language}\n` : ''}`;
}
