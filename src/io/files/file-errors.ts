import { type Problem, ProblemError, type Reason, reasonOf } from '../../game/problem.js';
import { messageOf } from '../../game/text.js';
import { codeOf, FileError, NotText } from '../../statechart/errors.js';

type Verb = Extract<Problem, { code: 'cannot' }>['facts']['verb'];

function reasonFor(cause: unknown): Reason {
  if (cause instanceof FileError) return cause.problem;
  if (cause instanceof NotText) return { code: 'not-a-list', facts: { kind: 'binary' } };
  const errno = codeOf(cause);
  return errno ? { code: 'system', facts: { errno, message: messageOf(cause) } } : reasonOf(cause);
}

/** A problem such as "Cannot read words.txt. It is a folder, not a file.", which any of the languages can word. */
export function fileProblem(verb: Verb, name: string, cause: unknown): Problem {
  return { code: 'cannot', facts: { verb, name, reason: reasonFor(cause) } };
}

export const fileError = (verb: Verb, name: string, cause: unknown): Error =>
  new ProblemError(fileProblem(verb, name, cause));
