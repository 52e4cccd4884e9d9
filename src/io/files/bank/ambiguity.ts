import fs from 'fs-extra';
import { formatEntry } from '../../../game/notation.js';
import { reasonOf, type WayToRead } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import type { Ambiguity } from '../../../machines/ports.js';
import { readStream } from '../../../statechart/node/files/read-bytes.js';
import { Collector } from '../../../words/collector.js';
import { fileError } from '../file-errors.js';
import { type ListText, readingOf, textOf } from './list-file.js';
import type { ListFile } from './location.js';

const SAMPLES = 3;
/** No more is needed to tell the layout. A format that is cut short there may seem broken. */
const HEAD = 2 ** 18;
const ENOUGH = new Error('The sample is complete.');

/** The first entries, or those from the line that is in doubt. */
async function sampleOf({ text, options }: ListText, way: WayToRead = {}, from = 0): Promise<string> {
  const sample: string[] = [];
  const collector = new Collector((entry, line) => {
    if ((line ?? 0) >= from && sample.push(excerpt(formatEntry(entry), 60)) === SAMPLES) throw ENOUGH;
  });
  try {
    (await readingOf({ text: text.slice(0, HEAD), options: { ...options, ...way } })).read(collector);
  } catch (error) {
    if (error !== ENOUGH) throw error;
  }
  return sample.join(', ');
}

/** A sheet that leaves a question of its own is shown by its first line. */
async function sampleOfSheet(bytes: Buffer, file: ListFile): Promise<string> {
  const sheet = await textOf(bytes, file);
  return sampleOf(sheet).catch(() => excerpt(sheet.text.trim().split('\n', 1).join(), 60));
}

async function doubtIn(bytes: Buffer, file: ListFile): Promise<Ambiguity | null> {
  let list: ListText | undefined;
  try {
    list = await textOf(bytes, file);
    // One line far down may be what is in doubt.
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
      const reading = list ? sampleOf(list, way, line) : sampleOfSheet(bytes, { ...file, ...way });
      const sample = await reading.catch(() => '');
      const isNew = way.sheet !== undefined || ways.every((known) => known.sample !== sample);
      if (sample && isNew) ways.push({ way, sample });
    }
    return { lines, ways };
  }
}

/** The ways in which a file could be read, each with its first entries. Null when it is clear. */
export async function ambiguityOf(file: ListFile): Promise<Ambiguity | null> {
  try {
    // A pipe can be read only once.
    const stats = fs.statSync(file.path);
    if (!stats.isFile() && !stats.isDirectory()) return null;
    // As a stream, so that Ctrl-C is heard meanwhile.
    return await doubtIn(await readStream(fs.createReadStream(file.path)), file);
  } catch (error) {
    throw fileError('read', file.path, error);
  }
}
