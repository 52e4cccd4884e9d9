import { join } from 'node:path';
import fs from 'fs-extra';
import { cannot, UsageError } from '../../errors.js';
import { decode, encode } from '../../node/files/encoding.js';
import { readBytes, readStream } from '../../node/files/read-bytes.js';
import { writeSafely } from '../../node/files/safe-write.js';
import { note, printLines, showProgress, warn } from '../../node/output.js';
import { coverageOf } from '../../run/coverage.js';
import { tryMutants } from '../../scenario/mutants.js';
import type { Tools } from '../../tools.js';
import type { BuiltInMachine } from '../built-in.js';
import { examplesFor, withTools } from '../open.js';
import { REPORTERS } from './reporters.js';
import { casesOf, coverageLines, type FileResult, isTooLow, type TestResults } from './results.js';

interface TestOptions {
  machine?: string;
  reporter?: keyof typeof REPORTERS;
  update?: boolean;
  coverage?: boolean;
  minCoverage?: number;
  mutate?: boolean;
  examples?: boolean;
}

const STANDARD_INPUT = '-';

function scenariosIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((item) => {
      const path = join(folder, item.name);
      if (/\.scenario\.txt$/i.test(path))
        note(`${path}:1: warning: It is skipped, since its name ends in .txt`);
      return item.isDirectory() ? scenariosIn(path) : /\.scenario$/i.test(path) ? [path] : [];
    })
    .sort();
}

/** A path with no scenarios in it is kept, so that it is reported like any file that cannot be read. */
function expand(path: string): string[] {
  try {
    const found = path === STANDARD_INPUT ? [] : scenariosIn(path);
    return found.length > 0 ? found : [path];
  } catch {
    return [path];
  }
}

async function runFile(given: string, tools: Tools, update = false): Promise<FileResult> {
  const path = given === STANDARD_INPUT ? 'stdin' : given;
  let verb: 'read' | 'update' = 'read';
  try {
    if (fs.existsSync(given) && fs.statSync(given).isDirectory())
      throw new Error('It has no .scenario files.');
    const decoded = await decode(
      await (given === STANDARD_INPUT ? readStream(process.stdin) : readBytes(given)),
    );
    const result = await tools.test(decoded.text, update);
    if (result.text !== decoded.text) {
      verb = 'update';
      writeSafely(given, await encode({ ...decoded, text: result.text }));
      note(`Updated ${path}`);
    }
    return { ...result, path };
  } catch (error) {
    const line = Number(fs.existsSync(given) && fs.statSync(given).isFile());
    const problem = { line, message: cannot(verb, 'it', error) };
    return { path, status: 'malformed', problem, warnings: [], transitions: [], text: '' };
  }
}

async function resultsOf(paths: readonly string[], tools: Tools, options: TestOptions): Promise<TestResults> {
  const files: FileResult[] = [];
  for (const path of new Set(paths.flatMap(expand))) files.push(await runFile(path, tools, options.update));
  const taken = files.map(({ transitions }) => transitions);
  const mayMutate = options.mutate && files.every(({ status }) => status === 'passed');
  return {
    files,
    coverage: coverageOf((await tools.chart()).transitions, new Set(taken.flat())),
    minimum: options.minCoverage ?? null,
    mutants: mayMutate
      ? await tryMutants(tools, files, (done, all) =>
          showProgress(`Tried ${done} of ${all} mutants...`),
        ).finally(() => showProgress(''))
      : null,
  };
}

/** The command `test`. */
export async function testScenarios(
  given: readonly string[],
  options: TestOptions,
  builtIn?: BuiltInMachine,
): Promise<void> {
  const { reporter = 'text', minCoverage } = options;
  const paths = options.examples ? [...given, examplesFor(options.machine, builtIn)] : given;
  if (paths.length === 0)
    throw new UsageError('Name a scenario, a folder or - for standard input, or give --examples.');
  if (options.update && paths.includes(STANDARD_INPUT))
    throw new UsageError('--update needs a file, not standard input.');

  const results = await withTools(options, builtIn, (tools) => resultsOf(paths, tools, options));
  const listsCoverage = options.coverage === true || minCoverage !== undefined;
  printLines(REPORTERS[reporter](results, listsCoverage));
  // Coverage goes to standard error, since a report that a program reads must hold nothing else.
  if (listsCoverage && ['tap', 'junit'].includes(reporter))
    for (const line of coverageLines(results.coverage)) note(line);
  if (isTooLow(results)) warn(`Coverage is below the minimum of ${minCoverage}%.`);
  if (options.mutate && !results.mutants) warn('No mutant was tried, since every scenario must pass first.');
  const statuses = casesOf(results).map(({ status }) => status);
  process.exitCode = statuses.includes('malformed') ? 2 : Number(statuses.includes('failed'));
}
