import { messageOf } from './text.js';

/** A bank's file path, or the kind of a bank that is not named by a path. */
export type BankName = string | { readonly kind: 'builtIn' | 'dictionary' | 'memory' | 'page' };

export type LayoutKind =
  | ('own' | 'list' | 'cells' | 'spaced' | 'pairs' | 'table' | 'categoryRows' | 'categoryColumns')
  | ('anki' | 'hunspell' | 'json' | 'kvtml' | 'code');

/** An answer to "where are the words?", as the options that give it. */
export interface WayToRead {
  readonly column?: string;
  readonly clueColumn?: string;
  readonly separator?: string;
  readonly sheet?: string;
}

/** The parts of a list's file that went into no entry. */
export interface LeftOut {
  /** Each column is named by its header, or else by its number. */
  readonly columns: readonly string[];
  readonly rows: number;
  readonly firstRow: string | null;
  /** A row that was taken for the header, though it may be an entry. */
  readonly header: string | null;
}

export type FileKind = 'zip' | 'pdf' | 'rtf' | 'binary' | 'markup' | 'program';

type With<Code extends string, Facts> = { readonly code: Code; readonly facts: Readonly<Facts> };

/** What can go wrong, or needs saying, as a code and its facts. The view's catalogue words each one. */
export type Problem =
  // An entry
  | { readonly code: 'no-letter' | 'control-character' | 'lost-letter' | 'several-entries' }
  | With<'too-long', { most: number }>
  | With<'on-line', { line: number; reason: Reason }>
  // A deal
  | With<'empty-bank', { bank: BankName }>
  | With<'no-category', { bank: BankName; category: string; known: readonly string[] }>
  | With<'no-length', { bank: BankName; category: string | null; min: number; max: number }>
  | {
      readonly code:
        | 'nothing-to-resume'
        | 'no-record'
        | 'nothing-due'
        | 'nothing-played'
        | 'no-record-to-review';
    }
  // A reply in a reverse round
  | { readonly code: 'not-a-length' | 'not-places' | 'nothing-to-undo' }
  | With<'no-such-place', { most: number }>
  | With<'place-taken', { place: number; letter: string }>
  // A record
  | { readonly code: 'not-a-record' }
  | With<'damaged-lines', { count: number; first: number }>
  | With<'record-not-kept', { reason: Reason }>
  | With<'record-full', { mebibytes: number }>
  | With<'future-rounds', { count: number }>
  // What the menu remembers
  | With<'settings-not-read' | 'settings-not-kept', { reason: Reason }>
  | With<'bad-setting', { name: string }>
  | { readonly code: 'damaged-settings' }
  // A list's text
  | With<'newer-format' | 'bad-format-line', { version: string }>
  | With<'not-a-list', { kind: FileKind }>
  | With<'broken', { format: string; line: number | null; detail: string }>
  | With<'too-deep', { most: number }>
  | With<'too-many-entries' | 'too-many-to-solve', { most: number }>
  | With<'unclear', { lines: readonly string[]; ways: readonly WayToRead[]; line?: number }>
  | With<'no-such-column' | 'no-such-clue-column' | 'no-such-sheet', { name: string; names: string }>
  | With<'open-quote' | 'long-row', { line: number; most: number }>
  | With<'odd-entries', { count: number; line: number | null }>
  | With<'hidden-rows', { count: number; first: number }>
  | With<'hidden-columns', { numbers: string }>
  | With<'layout', { kind: LayoutKind; columns: readonly number[] }>
  | With<
      'read-as',
      { layout: Reason; sheet: string | null; line: number | null; first: string; leftOut: LeftOut }
    >
  | { readonly code: 'held-back-by-format' | 'not-a-workbook' | 'clue-column-taken' | 'like-a-comment' }
  | With<'unknown-language', { tag: string }>
  // A file
  | With<'cannot', { verb: 'read' | 'edit' | 'write'; name: string; reason: Reason }>
  | With<'about-file', { name: string; reason: Reason }>
  | With<'system', { errno: string; message: string }>
  | With<'too-large' | 'unpacks-too-large', { mebibytes: number }>
  | { readonly code: 'not-a-file' | 'file-read-only' | 'file-changed' }
  | With<'never-rewritten' | 'cannot-hold-edit', { command: string }>
  | With<'skipped-entries', { count: number; line: number | null; reason: Reason; command: string }>
  | With<'cannot-create', { extension: string }>
  | With<'bank-overridden', { used: string; unused: string }>
  | With<'ambiguous-category', { category: string; known: readonly string[] }>
  | With<'not-unicode', { encoding: string }>
  | With<'own-copy', { path: string }>
  | { readonly code: 'bank-read-only' | 'no-files' | 'now-format-2' }
  | With<'told-to-fail', { port: string }>;

/**
 * One of our problems, or the message of a foreign error: a library's, or that of a port that a caller
 * provided.
 */
export type Reason = Problem | string;

export type OnNote = (note: Problem) => void;

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

export function reasonOf(error: unknown): Reason {
  return error instanceof ProblemError ? error.problem : messageOf(error);
}
