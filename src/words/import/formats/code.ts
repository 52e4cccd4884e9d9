import { ProblemError } from '../../../game/problem.js';
import type { ListReader } from '../../layout.js';
import type { Source } from '../source.js';

const OPENING = /^\s*(?:[\w .:<>[\]]{1,60}=\s*[[({]|\[(?=\s*'))\s*(?=["'])/;
const STRING = /"((?:[^"\\\n]|\\.){0,400})"|'((?:[^'\\\n]|\\.){0,400})'/g;

/** A list of strings copied from a program: `words = ['cat', 'dog']`. */
export function codeList({ text }: Source): ListReader | null {
  const [opening] = OPENING.exec(text) ?? [];
  const body = text.slice(opening?.length);
  if (opening === undefined || !/^[\s,]*[\])}][;\s]*$/.test(body.replace(STRING, ''))) return null;
  const read: ListReader['read'] = (into) => {
    for (const [, double, single] of body.matchAll(STRING))
      into.add(null, (double ?? single ?? '').replace(/\\(["'\\])/g, '$1'));
  };
  return { kind: 'code', reason: 'it is quoted words in brackets', read };
}

export function otherCode({ text, sample, isCsv }: Source): null {
  const isCode = /^\s*(export )?(const|var) \w+ = |[=:]\s*[[{]\s*($|["'])|^\s*\{.*:/;
  const hasTuples = /\[\s*\(["']/.test(text.slice(0, 200));
  if (isCsv || (!hasTuples && !sample.slice(0, 10).some((line) => isCode.test(line.text)))) return null;
  throw new ProblemError({ code: 'not-a-list', facts: { kind: 'program' } });
}
