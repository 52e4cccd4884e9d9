import { messageOf } from './plain.js';

/** Wrong usage, as opposed to a failure. */
export class UsageError extends Error {}

export const FILE_PROBLEMS = {
  'not-a-file': 'It is a folder, a device or a pipe, not a file.',
  'file-read-only': 'It is read-only.',
  'too-large': ({ mebibytes }: { mebibytes: number }): string => `It is over the limit of ${mebibytes} MiB.`,
};

type FileProblem =
  | { readonly code: 'not-a-file' | 'file-read-only' }
  | { readonly code: 'too-large'; readonly facts: { readonly mebibytes: number } };

/** The message is in English. `problem` lets a program say the same in another language. */
export class FileError extends Error {
  constructor(readonly problem: FileProblem) {
    super('facts' in problem ? FILE_PROBLEMS[problem.code](problem.facts) : FILE_PROBLEMS[problem.code]);
  }
}

export class NotText extends Error {
  constructor() {
    super('It is not a text file.');
  }
}

export const SYSTEM_ERRORS = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'Part of its path is not a folder.',
  EISDIR: 'It is a folder, not a file.',
  EEXIST: 'Something else is in its place.',
  EACCES: 'Permission was denied.',
  EPERM: 'Permission was denied, or another program has it open.',
  EBUSY: 'Another program has it open.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is used up.',
  EFBIG: 'The disk is full, or the file is over the size limit.',
  ELOOP: 'Its links go round in a circle.',
  ENAMETOOLONG: 'Its name is too long.',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** A message such as "Cannot read door.ts. It is a folder, not a file." */
export function cannot(verb: string, name: string, cause: unknown): string {
  const known: Partial<Record<string, string>> = SYSTEM_ERRORS;
  return `Cannot ${verb} ${name}. ${known[codeOf(cause)] ?? messageOf(cause)}`;
}
