import { extname } from 'node:path';
import { type Entry, perCategory } from '../../../game/entry.js';
import { ProblemError } from '../../../game/problem.js';
import { toCsv } from '../csv.js';

type Write = (entries: readonly Entry[], language: string | null) => Promise<string>;

function table(delimiter: string): Write {
  return (entries, language) => {
    const header = [language ? `word (${language})` : 'word', 'clue', 'category'];
    const rows = entries.flatMap(perCategory).map(({ word, clue, category }) => [word, clue, category]);
    return toCsv([header, ...rows], delimiter);
  };
}

const WRITERS: Record<string, Write> = {
  '.csv': table(','),
  '.tsv': table('\t'),
  '.json': async (words, language) => `${JSON.stringify({ language, words }, null, 2)}\n`,
};

const NEVER_WRITTEN = /^\.(xlsx?|ods|kvtml|xml|dic)$/;

const extensionOf = (path: string): string => extname(path).toLowerCase();

/** The writer for a file whose extension names another format than ours. Such a file is rewritten whole. */
export function writerFor(path: string): Write | undefined {
  return WRITERS[extensionOf(path)];
}

export function checkCanCreate(path: string): void {
  const extension = extensionOf(path);
  if (NEVER_WRITTEN.test(extension)) throw new ProblemError({ code: 'cannot-create', facts: { extension } });
}

/** Rewriting a file loses nothing if it is already just what we would write. */
export async function matchesOurOutput(
  path: string,
  text: string,
  list: { entries: readonly Entry[]; language: string | null },
): Promise<boolean> {
  const write = writerFor(path);
  if (!write) return false;
  // Comparing the start first avoids writing out a large file that we did not make.
  const start = (await write([], list.language)).slice(0, 18);
  return text.startsWith(start) && text === (await write(list.entries, list.language));
}
