import { en as englishRule } from 'make-plural/cardinals';
import type { FileKind } from '../../game/problem.js';
import { excerpt } from '../../game/text.js';
import { type ProblemWordings, pluralsBy } from './wording.js';

const plural = pluralsBy(englishRule);

const SYSTEM_ERRORS: Record<string, string> = {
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

const FILE_KINDS: Record<FileKind, string> = {
  zip: 'a spreadsheet, a document or a zip archive',
  office: 'a spreadsheet or a document',
  pdf: 'a PDF',
  rtf: 'a rich text document',
  compressed: 'compressed',
  binary: 'a binary file',
  markup: 'a web page, or XML other than KVTML',
  program: 'part of a program',
};

export const problems: ProblemWordings = {
  // An entry's problem follows a colon.
  'no-letter': 'it has no letter',
  'control-character': 'it has a control character',
  'lost-letter': 'it has a letter that was lost when it was saved or typed',
  'several-entries': 'it is more than one entry (put "quotes" around a comma)',
  'too-long': ({ most }) => `it is longer than ${most} characters`,
  'on-line': ({ line, reason }, say) => `on line ${line}, ${say(reason)}`,

  'empty-bank': ({ bank }, say) =>
    `There are no words in ${say(bank)}: it is empty. Add one from the menu, or with: hangman words add WORD`,
  'no-category': ({ bank, category, known }, say) =>
    `There is no category "${category}" in ${say(bank)}. It has${known.length ? `: ${excerpt(known.join(', '), 300)}` : ' no categories'}.`,
  'no-length': ({ bank, category, min, max }, say) =>
    `No word in ${category === null ? say(bank) : `the category "${category}"`} has ${min === max ? '' : `${min} to `}${plural(max, { one: '# letter', other: '# letters' })}. Try another --length.`,

  'nothing-to-resume': 'No round is waiting to be resumed.',
  'no-record': 'No record is kept, so no round is waiting. Give --player NAME, or play in a terminal.',

  'not-a-length': 'Give the number of letters, such as 7, or 3 5 for two words.',
  'not-places': 'Give its places by the numbers under the word, such as 2 5, or no.',
  'nothing-to-undo': 'There is no answer to take back yet.',
  'no-such-place': ({ most }) => `The places go from 1 to ${most}. No harm done.`,
  'place-taken': ({ place, letter }) =>
    `You told me that place ${place} is "${letter}". If that was a slip, type undo.`,

  'not-a-record': 'It is not a record of hangman.',
  'damaged-lines': ({ count, first }) =>
    `${plural(count, { one: `Line ${first} is damaged, and was`, other: `# damaged lines, from line ${first} on, were` })} skipped.`,
  'record-not-kept': ({ reason }, say) => `The record is not being kept. ${say(reason)}`,

  'newer-format': ({ version }) =>
    `It is in format ${version}, from a newer release. Upgrade hangman to use it.`,
  'bad-format-line': ({ version }) =>
    `Its format line gives the version "${version}". It should read: # format: wordbank 1`,
  'not-a-list': ({ kind }) => `It is ${FILE_KINDS[kind]}, not a plain list. Save it as CSV or text first.`,
  broken: ({ format, line, detail }) =>
    `It looks like ${format}, but is broken${line === null ? '' : ` on line ${line}`}: ${detail}`,
  'too-deep': ({ most }) => `It is nested more than ${most} levels deep.`,
  'unclear-column': ({ columns, firstRow }) =>
    `It has ${columns} columns and no header we know, starting "${firstRow}". Say where the words are: ` +
    '--column NAME (from the first row), --column N (a number from 1), --column all (every cell) or --column headings (a column per category).',
  'unclear-key': ({ names }) => `It is unclear which key holds the words. Give --column one of: ${names}.`,
  'no-word-column': ({ names }) => `Its header (${names}) names no column of words. Pick one with --column.`,
  'no-such-column': ({ column, names }) =>
    `It has no column "${column}". Give --column ${names === null ? 'a number' : `one of: ${names}`}.`,
  'unknown-language': ({ tag }) => `The alphabet of the language "${tag}" is not known, so en is used.`,

  cannot: ({ verb, name, reason }, say) =>
    `Cannot ${verb === 'record' ? 'record to' : verb} ${name}. ${say(reason)}`,
  'about-file': ({ name, reason }, say) => `${name}: ${say(reason)}`,
  system: ({ errno, message }) => SYSTEM_ERRORS[errno] ?? message,
  'too-large': ({ mebibytes }) => `It is over the limit of ${mebibytes} MiB.`,
  'not-a-file': 'It is a folder, a device or a pipe, not a file.',
  'file-read-only': 'It is read-only.',
  'file-changed': 'Something else changed it just now. Try again.',
  'file-exists': 'It already exists. Choose another name, or replace it with --force.',
  'file-is-bank': 'It is the word bank. Choose another name.',
  'never-rewritten': ({ command }) => `A file in its layout is never rewritten. Convert it with: ${command}`,
  'cannot-hold-edit': ({ command }) =>
    `Its layout or encoding cannot hold that change. Convert it with: ${command}`,
  'skipped-entries': ({ count, command }) =>
    `Skipped ${plural(count, { one: '# entry', other: '# entries' })}. To see why: ${command}`,
  'not-unicode': ({ encoding }) =>
    `It is not Unicode, and was read as ${encoding}. If its letters look wrong, give --encoding.`,
  'own-copy': ({ path }) => `Your own copy of the bank is now at ${path}`,
  'bank-read-only': 'This bank cannot be edited.',
  'told-to-fail': ({ port }) => `The ${port} port was told to fail.`,
};
