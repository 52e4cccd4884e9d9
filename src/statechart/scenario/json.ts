import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { cut } from './syntax.js';

const QUOTES = 'Names and text need "double quotes"';

/** Each JavaScript engine words these errors in its own way, and some not at all. */
const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: QUOTES,
  PropertyNameExpected: 'A name is missing, or a comma is one too many',
  ValueExpected: 'A value is missing',
  ColonExpected: 'A colon is missing after a name',
  CommaExpected: 'A comma is missing',
  CloseBraceExpected: 'A closing } is missing',
  CloseBracketExpected: 'A closing ] is missing',
  EndOfFileExpected: 'Something more follows its end',
  UnexpectedEndOfString: 'A closing " is missing',
  InvalidCommentToken: 'It may have no comment',
  InvalidEscapeCharacter: 'A backslash is written as two',
};

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.startsWith('#')) throw new Error('A comment needs a line of its own.');
    const errors: ParseError[] = [];
    parse(text, errors, { disallowComments: true });
    const cause = errors[0] && CAUSES[printParseErrorCode(errors[0].error)];
    throw new Error(`${cut(text) || 'Nothing'} is not JSON.${cause ? ` ${cause}.` : ''}`);
  }
}
