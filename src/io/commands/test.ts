import { join } from 'node:path';
import fs from 'fs-extra';
import { UsageError } from '../../app/options.js';
import { coverageLines, type FileResult, REPORTERS } from '../../app/scenario/reporters.js';
import { runFully } from '../../app/scenario/run.js';
import { hangmanMachine } from '../../machines/hangman.js';
import { coverageOf } from '../../statechart/coverage.js';
import { transitionsOf } from '../../statechart/structure.js';
import { errorText } from '../../view/notices.js';
import { decode, encode } from '../files/bank/encoding.js';
import { fileError } from '../files/file-errors.js';
import { packageFile } from '../files/package-files.js';
import { readBytes, readStream } from '../files/read-bytes.js';
import { writeSafely } from '../files/safe-write.js';
import { note, printLines } from '../terminal/output.js';

interface TestOptions {
  reporter?: keyof typeof REPORTERS;
  update?: boolean;
  coverage?: boolean;
  minCoverage?: number;
  examples?: boolean;
}

const STANDARD_INPUT = '-';

function scenariosIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((item) => {
      const path = join(folder, item.name);
      return item.isDirectory() ? scenariosIn(path) : /\.scenario$/i.test(path) ? [path] : [];
    })
    .sort();
}

/** A path that gives no scenario stays as it is, to be reported like any file that cannot be read. */
function expand(path: string): string[] {
  try {
    const found = path === STANDARD_INPUT ? [] : scenariosIn(path);
    return found.length > 0 ? found : [path];
  } catch {
    return [path];
  }
}

async function runFile(path: string, update: boolean, taken: Set<string>): Promise<FileResult> {
  const file = path === STANDARD_INPUT ? 'stdin' : path;
  let verb: 'read' | 'update' = 'read';
  try {
    if (fs.existsSync(path) && fs.statSync(path).isDirectory()) throw new Error('It has no .scenario files.');
    const decoded = await decode(
      await (path === STANDARD_INPUT ? readStream(process.stdin) : readBytes(path)),
    );
    const result = await runFully(decoded.text, hangmanMachine, update);
    for (const id of result.taken) taken.add(id);
    if (result.text !== decoded.text) {
      verb = 'update';
      writeSafely(path, await encode({ ...decoded, text: result.text }));
      note(`Updated ${path}`);
    }
    return { file, status: result.status, problem: result.problem };
  } catch (error) {
    return {
      file,
      status: 'malformed',
      problem: { line: 0, message: errorText(fileError(verb, 'it', error)) },
    };
  }
}

/** `hangman test`. */
export async function testScenarios(given: readonly string[], options: TestOptions): Promise<void> {
  const { reporter = 'text', update = false, minCoverage } = options;
  const paths = options.examples ? [...given, packageFile('examples')] : given;
  if (paths.length === 0)
    throw new UsageError('Name a scenario, a folder or - for standard input, or give --examples.');
  if (update && paths.includes(STANDARD_INPUT))
    throw new UsageError('--update needs a file, not standard input.');

  const taken = new Set<string>();
  const results: FileResult[] = [];
  for (const path of new Set(paths.flatMap(expand))) results.push(await runFile(path, update, taken));
  printLines(REPORTERS[reporter](results));

  const coverage = coverageOf(transitionsOf(hangmanMachine), taken);
  if (options.coverage || minCoverage !== undefined) {
    // A report for a program must hold nothing else.
    if (reporter === 'text') printLines(coverageLines(coverage));
    else for (const line of coverageLines(coverage)) note(line);
  }
  const isTooLow = coverage.percent < (minCoverage ?? 0);
  if (isTooLow) note(`hangman: Coverage is below the minimum of ${minCoverage}%.`);
  const has = (status: FileResult['status']): boolean => results.some((result) => result.status === status);
  process.exitCode = has('malformed') ? 2 : Number(has('failed') || isTooLow);
}
