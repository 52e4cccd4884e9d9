import fs from 'fs-extra';
import { formatEntry } from '../../../game/notation.js';
import { ProblemError, reasonOf, type WayToRead } from '../../../game/problem.js';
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

async function sampleOf({ text, options }: ListText, way: WayToRead = {}): Promise<string> {
  const sample: string[] = [];
  const collector = new Collector((entry) => {
    if (sample.push(excerpt(formatEntry(entry), 60)) === SAMPLES) throw ENOUGH;
  });
  try {
    (await readingOf({ text, options: { ...options, ...way } })).read(collector);
  } catch (error) {
    if (error !== ENOUGH) throw error;
  }
  return sample.join(', ');
}

/** The ways in which a file could be read, each with its first entries. Null when it is clear. */
export async function ambiguityOf(file: ListFile): Promise<Ambiguity | null> {
  try {
    // A pipe can be read only once.
    const stats = fs.statSync(file.path);
    if (!stats.isFile() && !stats.isDirectory()) return null;
    // As a stream, so that Ctrl-C is heard meanwhile.
    const whole = await textOf(await readStream(fs.createReadStream(file.path)), file);
    const text = { ...whole, text: whole.text.slice(0, HEAD) };
    const problem = await sampleOf(text).then(() => null, reasonOf);
    const isUnclear = typeof problem === 'object' && problem?.code === 'unclear';
    if (problem === null || (!isUnclear && whole.text.length > HEAD)) return null;
    if (typeof problem === 'string') throw new Error(problem);
    if (problem.code !== 'unclear') throw new ProblemError(problem);
    const ways = new Map<string, WayToRead>();
    for (const way of problem.facts.ways) {
      const sample = await sampleOf(text, way).catch(() => '');
      if (sample && !ways.has(sample)) ways.set(sample, way);
    }
    return { lines: problem.facts.lines, ways: [...ways].map(([sample, way]) => ({ way, sample })) };
  } catch (error) {
    throw fileError('read', file.path, error);
  }
}
