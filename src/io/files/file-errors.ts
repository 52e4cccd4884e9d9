import { messageOf } from '../../game/text.js';

const CAUSES: Record<string, string> = {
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
  ELOCKED: 'Another hangman is still editing it. Try again.',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** An error such as "Cannot read words.txt. It is a folder, not a file." */
export function fileError(verb: string, name: string, cause: unknown): Error {
  return new Error(`Cannot ${verb} ${name}. ${CAUSES[codeOf(cause)] ?? messageOf(cause)}`, { cause });
}
