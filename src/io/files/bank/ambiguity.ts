import fs from 'fs-extra';
import { formatEntry } from '../../../game/notation.js';
import { reasonOf, type WayToRead } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import type { Ambiguity } from '../../../machines/ports.js';
import { readStream } from '../../../statechart/node/files/read-bytes.js';
import { Collector } from '../../../words/collector.js';
import { fileError } from '../file-errors.js';
import { type ListText, readerFor, textOf } from './list-file.js';
import type { ListFile } from './location.js';

const SAMPLES = 3;
/** This much text is enough to tell the layout, though a format that is cut off here may seem broken. */
const HEAD = 2 ** 18;
const ENOUGH = new Error('The sample is complete.');

/** The first few entries, from line `from` on. */
async function sampleOf({ text, options }: ListText, way: WayToRead = {}, from = 0): Promise<string> {
  const sample: string[] = [];
  const collector = new Collector((entry, line) => {
    if ((line ?? 0) >= from && sample.push(excerpt(formatEntry(entry), 60)) === SAMPLES) throw ENOUGH;
  });
  try {
    (await readerFor({ text: text.slice(0, HEAD), options: { ...options, ...way } })).read(collector);
  } catch (error) {
    if (error !== ENOUGH) throw error;
  }
  return sample.join(', ');
}

/** A sheet that is itself ambiguous is shown by its first line. */
async function sampleOfSheet(bytes: Buffer, file: ListFile): Promise<string> {
  const sheet = await textOf(bytes, file);
  return sampleOf(sheet).catch(() => excerpt(sheet.text.trim().split('\n', 1).join(), 60));
}

async function ambiguityIn(bytes: Buffer, file: ListFile): Promise<Ambiguity | null> {
  let list: ListText | undefined;
  try {
    list = await textOf(bytes, file);
    // This reads on past the first entries, because the ambiguity may be in one line far down.
    await sampleOf(list, {}, Number.POSITIVE_INFINITY);
    return null;
  } catch (error) {
    const problem = reasonOf(error);
    if (typeof problem === 'string' || problem.code !== 'unclear') {
      if (list && list.text.length > HEAD) return null;
      throw error;
    }
    const { lines, line } = problem.facts;
    const ways: { way: WayToRead; sample: string }[] = [];
    for (const way of problem.facts.ways) {
      const pending = list ? sampleOf(list, way, line) : sampleOfSheet(bytes, { ...file, ...way });
      const sample = await pending.catch(() => '');
      const isNew = way.sheet !== undefined || ways.every((known) => known.sample !== sample);
      if (sample && isNew) ways.push({ way, sample });
    }
    return { lines, ways };
  }
}

/** The ways in which a file could be read, each with its first entries. Null when there is only one way. */
export async function ambiguityOf(file: ListFile): Promise<Ambiguity | null> {
  try {
    // A pipe can be read only once.
    const stats = fs.statSync(file.path);
    if (!stats.isFile() && !stats.isDirectory()) return null;
    // The file is read as a stream, so that Ctrl-C still works meanwhile.
    return await ambiguityIn(await readStream(fs.createReadStream(file.path)), file);
  } catch (error) {
    throw fileError('read', file.path, error);
  }
}
