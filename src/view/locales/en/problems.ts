import { en as englishRule } from 'make-plural/cardinals';
import { FILE_PROBLEMS, SYSTEM_ERRORS } from '../../../statechart/errors.js';
import { type ProblemWordings, pluralsBy } from '../wording.js';

const plural = pluralsBy(englishRule);
const letters = plural({ one: '# letter', other: '# letters' });

/** The problems that have one wording, by their code. */
export const problems = {
  // An entry's problem follows a colon.
  'no-letter': 'it has no letter',
  'control-character': 'it has a control character',
  'lost-letter': 'it has a letter that was lost when it was saved or typed',
  'several-entries': 'it is more than one entry (put "quotes" around a comma)',
  'too-long': ({ most }) => `it is longer than ${most} characters`,
  'on-line': ({ line, reason }) => `on line ${line}, ${reason}`,

  'empty-bank': ({ bank }) =>
    `There are no words in ${bank}: it is empty. Add one from the menu, or with: hangman words add WORD`,
  'nothing-to-resume': 'No round is waiting to be resumed.',
  'nothing-due': 'No word is due for review. Well done!',
  'nothing-played': 'This player has no record yet, so there is nothing to review. Practise first.',
  'no-record-to-review': 'No record is kept, so no word is due. Give --player NAME, or play in a terminal.',
  'no-record': 'No record is kept, so no round is waiting. Give --player NAME, or play in a terminal.',

  'not-a-length': 'Give the number of letters, such as 7, or 3 5 for two words.',
  'not-places': 'Give its places by the numbers under the word, such as 2 5, or no.',
  'nothing-to-undo': 'There is no answer to take back yet.',
  'no-such-place': ({ most }) => `The places go from 1 to ${most}. No harm done.`,
  'place-taken': ({ place, letter }) =>
    `You told me that place ${place} is "${letter}". If that was a slip, type undo.`,

  'not-a-record': 'It is not a record of hangman.',
  'record-not-kept': ({ reason }) => `The record is not being kept. ${reason}`,
  'record-full': ({ mebibytes }) =>
    `It is full, at ${mebibytes} MiB. Move it elsewhere, and a new one begins.`,
  'future-rounds': ({ count }) =>
    `Rounds dated in the future, which count for no streak or review: ${count}.`,

  'settings-not-read': ({ reason }) => `The usual settings are used. ${reason}`,
  'settings-not-kept': ({ reason }) => `The settings will not be remembered. ${reason}`,
  'bad-setting': ({ name }) =>
    `The setting "${name}" has a value that is not allowed, so the usual one is used.`,
  'damaged-settings': 'It is damaged.',

  'newer-format': ({ version }) =>
    `It is in format ${version}, from a newer release. Upgrade hangman to use it.`,
  'bad-format-line': ({ version }) =>
    `Its format line gives the version "${version}". It should read: # format: wordbank 1`,
  'too-deep': ({ most }) => `It is nested more than ${most} levels deep.`,
  'too-many-entries': ({ most }) =>
    `It has too many entries. The limit is ${most}, or fewer in JSON and XML.`,
  'too-many-to-solve': ({ most }) => `The solver takes a bank of at most ${most} entries.`,
  'no-such-column': ({ name, names }) => `It has no column "${name}". Give --column one of: ${names}.`,
  'no-such-clue-column': ({ name, names }) =>
    `It has no column "${name}". Give --clue-column one of: ${names}.`,
  'clue-column-taken': 'The column of clues cannot hold the words too. Change --column or --clue-column.',
  'hidden-columns': ({ numbers }) =>
    `Hidden columns are not read: ${numbers}. To read one, name it with --column or --clue-column.`,
  'hidden-rows': ({ count, first }) =>
    `Hidden rows are read too: ${count}, from row ${first} on. To leave them out, delete them.`,
  'like-a-comment': 'it starts with #, as a comment does (put "quotes" around a word that does)',
  'no-such-sheet': ({ name, names }) => `It has no sheet "${name}". Give --sheet one of: ${names}.`,
  'not-a-workbook': 'It is a damaged workbook or zip archive. Save it again as .xlsx or CSV.',
  'open-quote': ({ line }) => `A quote on line ${line} is not closed, or does not end its cell.`,
  'long-row': ({ most }) => `a cell or row is over the limit of ${most} characters`,
  'held-back-by-format': 'format 1 holds a word only once (change the format line to: wordbank 2)',
  'now-format-2': 'It is now in format 2, which can hold a word twice. Release 1.0 cannot open it.',
  'unknown-language': ({ tag }) => `The alphabet of the language "${tag}" is not known, so en is used.`,

  'about-file': ({ name, reason }) => `${name}: ${reason}`,
  ...FILE_PROBLEMS,
  'unpacks-too-large': ({ mebibytes }) => `It unpacks to more than the limit of ${mebibytes} MiB.`,
  'cannot-create': ({ extension }) =>
    `hangman reads ${extension} files, but cannot write one. Name a .txt, .csv or .json file.`,
  'bank-overridden': ({ used, unused }) =>
    `Only one --bank counts: ${used} is used, and ${unused} is not. To join lists, use hangman words import.`,
  'no-files': 'There are no files here, so the bank cannot be switched.',
  'file-changed': 'Something else changed it just now. Try again.',
  'never-rewritten': ({ command }) => `A file in its layout is never rewritten. Convert it with: ${command}`,
  'cannot-hold-edit': ({ command }) =>
    `Its layout or encoding cannot hold that change. Convert it with: ${command}`,
  'not-unicode': ({ encoding }) =>
    `It is not Unicode, and was read as ${encoding}. If its letters look wrong, give --encoding.`,
  'own-copy': ({ path }) => `Your own copy of the bank is now at ${path}`,
  'bank-read-only': 'This bank cannot be edited.',
  'told-to-fail': ({ port }) => `The ${port} port was told to fail.`,
} satisfies ProblemWordings;

/** The pieces from which the view builds the wording of the other problems. */
export const problemParts = {
  noCategory: (category: string, bank: string): string => `There is no category "${category}" in ${bank}.`,
  categories: (list: string): string => `It has: ${list}.`,
  noCategories: 'It has no categories.',
  ambiguousCategory: (start: string, list: string): string =>
    `Several categories start with "${start}": ${list}.`,
  noLength: (bank: string, letters: string): string => `No word in ${bank} has ${letters}.`,
  noLengthInCategory: (category: string, letters: string): string =>
    `No word in the category "${category}" has ${letters}.`,
  letters,
  letterRange: (min: number, max: number): string => `${min} to ${letters(max)}`,
  tryAnotherLength: 'Try another --length.',

  damagedLine: (line: number): string => `Line ${line} is damaged, and was skipped.`,
  damagedLines: (count: number, line: number): string =>
    `${count} damaged lines, from line ${line} on, were skipped.`,
  broken: (format: string, detail: string): string => `It looks like ${format}, but is broken: ${detail}`,
  brokenOnLine: (format: string, line: number, detail: string): string =>
    `It looks like ${format}, but is broken on line ${line}: ${detail}`,
  unclear: (start: string, ways: string): string =>
    `It starts "${start}", and could be read in more than one way. Give one of: ${ways}.`,
  unclearLine: (line: number, text: string, ways: string): string =>
    `Line ${line}, "${text}", could be a heading or an entry. Give one of: ${ways}.`,
  separatorHelp:
    '--separator alternate takes every second line for a clue, blank takes each group of lines for one entry, and line takes every line for a word.',
  columnHelp:
    '--column NAME takes the first row for a header, all takes every cell, and headings or rows take categories from the top or the left.',
  readAs: (layout: string): string => `Read as ${layout}.`,
  readSheetAs: (sheet: string, layout: string): string => `Read the sheet "${sheet}" as ${layout}.`,
  quoted: (name: string): string => `"${name}"`,
  takenForHeader: (row: string): string => `Taken for its header: "${row}".`,
  columnsLeftOut: (names: string): string => `Columns left out: ${names}.`,
  rowsLeftOut: (count: number, first: string): string => `Rows left out: ${count}, starting with "${first}".`,
  firstEntry: 'First entry:',
  firstEntryOnLine: (line: number): string => `First entry, on line ${line}:`,
  oddEntries: 'Some words have unusual marks, and may be misread',
  fromLine: (line: number): string => `from line ${line} on`,
  skipped: plural({ one: 'Skipped # entry', other: 'Skipped # entries' }),
  line: (line: number): string => `line ${line}`,
  toSee: plural({ one: 'To see it:', other: 'To see them:' }),

  inColumn: (column: number): string => `with its words in column ${column}`,
  inColumns: (columns: string): string => `with its words in columns ${columns}`,
  layouts: {
    own: 'our word bank format',
    list: 'a plain list',
    cells: 'a word in every cell',
    spaced: 'a list split by spaces',
    pairs: 'words with their clues',
    table: 'a table',
    categoryRows: 'a row for each category',
    categoryColumns: 'a column for each category',
    anki: 'an Anki export',
    hunspell: 'a hunspell dictionary',
    json: 'JSON',
    kvtml: 'KVTML',
    code: 'a list of strings in code',
  },
  notAList: (kind: string): string => `It is ${kind}, not a plain list. Save it as CSV or text first.`,
  fileKinds: {
    zip: 'a zip archive, a document, or a spreadsheet other than .xlsx',
    pdf: 'a PDF',
    rtf: 'a rich text document',
    binary: 'a picture, an old or locked spreadsheet, or another binary file',
    markup: 'a web page, or XML other than KVTML',
    program: 'part of a program',
  },
  systemErrors: { ...SYSTEM_ERRORS, ELOCKED: 'Another hangman is still editing it. Try again.' },
  cannot: (verb: string, name: string): string => `Cannot ${verb} ${name}.`,
  verbs: { read: 'read', edit: 'edit', write: 'write' },
};
