import { type Problem, ProblemError, reasonOf } from '../game/problem.js';
import { messageOf } from '../game/text.js';

type Verb = Extract<Problem, { code: 'cannot' }>['facts']['verb'];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** An error such as "Cannot read words.txt. It is a folder, not a file." */
export function fileError(verb: Verb, name: string, cause: unknown): Error {
  const errno = codeOf(cause);
  const system: Problem = { code: 'system', facts: { errno, message: messageOf(cause) } };
  return new ProblemError({
    code: 'cannot',
    facts: { verb, name, reason: errno ? system : reasonOf(cause) },
  });
}
