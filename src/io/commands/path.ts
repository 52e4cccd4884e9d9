import { join } from 'node:path';
import fs from 'fs-extra';
import { UsageError } from '../../app/options.js';
import { ProblemError } from '../../game/problem.js';
import { count, messageOf } from '../../game/text.js';
import { millisecondsIn } from '../../statechart/duration.js';
import { readSaid } from '../../statechart/foreign/lines.js';
import { unknown } from '../../statechart/scenario/syntax.js';
import type { FoundPath, MissingPath } from '../../statechart/search/paths.js';
import type { Workbench } from '../../statechart/workbench.js';
import { fileError } from '../files/file-errors.js';
import { writeSafely } from '../files/safe-write.js';
import { withWorkbench } from '../machine/open.js';
import { note, printLines } from '../terminal/output.js';

interface PathCommandOptions {
  machine?: string;
  all?: boolean;
  output?: string;
  force?: boolean;
  try?: string[];
  limit?: number;
}

function verdictOn({ status, reason }: MissingPath): string {
  return `${status === 'unreachable' ? 'unreachable' : 'not found, but may be reachable'}: ${reason}`;
}

function adviseOn(missing: readonly MissingPath[]): void {
  const has = (word: string): boolean =>
    missing.some(({ status, reason }) => status === 'not-found' && reason.includes(word));
  if (has('its limit')) note('A higher --limit searches further.');
  if (has('guessed'))
    note(
      `Give a line with --try, as in: --try '> EVENT {"pin": "4711"}', 'resolve ID {...}' or 'input {...}'`,
    );
  if (has('timers')) note("Give a shorter wait with --try, as in: --try 'wait 500ms'");
}

/** Nothing is written unless all of it can be. */
function writeAll(files: ReadonlyMap<string, string>, force = false): void {
  const attempt = (work: (path: string, text: string) => void): void => {
    for (const [path, text] of files) {
      try {
        work(path, text);
      } catch (error) {
        throw fileError('write', path, error);
      }
    }
  };
  attempt((path, text) => {
    if (!force && fs.existsSync(path) && fs.readFileSync(path, 'utf8') !== text)
      throw new ProblemError({ code: 'file-exists' });
  });
  attempt((path, text) => {
    fs.ensureDirSync(join(path, '..'));
    writeSafely(path, text);
  });
}

/** A name that every file system takes, and that differs from the others in more than case. */
function fileNamesFor(paths: readonly FoundPath[], folder: string): Map<string, string> {
  const files = new Map<string, string>();
  const used = new Set<string>();
  for (const { target, scenario } of paths) {
    const stem = target
      .replace(/^\*/, 'root')
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .replace(/^-/, '')
      .slice(-60);
    let name = stem;
    for (let number = 2; used.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
    used.add(name.toLowerCase());
    files.set(join(folder, `${name}.scenario`), scenario);
  }
  return files;
}

async function findAll(workbench: Workbench, { output, force, limit }: PathCommandOptions): Promise<void> {
  const paths = await workbench.paths(null, limit);
  const found = paths.filter((one) => one.status === 'found');
  const missing = paths.filter((one) => one.status !== 'found');
  if (output !== undefined) writeAll(fileNamesFor(found, output), force);
  const { length } = (await workbench.chart()).transitions;
  printLines([
    ...[...new Set(missing.map(verdictOn))].flatMap((verdict) => [
      verdict.replace(/^./, (first) => first.toUpperCase()),
      ...missing.filter((one) => verdictOn(one) === verdict).map(({ target }) => `  ${target}`),
    ]),
    `${length - missing.length} of ${count(length, 'transition')} reached, by ${count(found.length, 'scenario')}${output === undefined ? '. -o DIR writes them' : ` in ${output}`}.`,
  ]);
  adviseOn(missing);
}

async function findOne(
  target: string,
  workbench: Workbench,
  { output, force, limit }: PathCommandOptions,
): Promise<void> {
  const { states, transitions } = await workbench.chart();
  const targets = [...states, ...transitions].map(({ id }) => id);
  if (!targets.includes(target)) throw new UsageError(unknown('state or transition', target, targets));
  const [path] = await workbench.paths(target, limit);
  if (path?.status === 'found') {
    if (output === undefined) printLines(path.scenario.trimEnd().split('\n'));
    else writeAll(new Map([[output, path.scenario]]), force);
    if (output !== undefined) note(`Wrote ${output}`);
    if (!path.isShortest) note('Not every run could be tried, so there may be a shorter way.');
  } else if (path) {
    note(`hangman: ${target} ${path.status === 'unreachable' ? 'is' : 'was'} ${verdictOn(path)}.`);
    adviseOn([path]);
    process.exitCode = 1;
  }
}

function checkHint(line: string): void {
  try {
    const { verb, name } = readSaid(line);
    if (verb === 'wait') millisecondsIn(name);
    else if (!['>', 'resolve', 'reject', 'input'].includes(verb))
      throw new Error('It must start with >, resolve, reject, input or wait.');
  } catch (error) {
    throw new UsageError(`--try ${line}: ${messageOf(error)}`);
  }
}

/** `hangman path`. */
export async function path(target: string | undefined, options: PathCommandOptions): Promise<void> {
  if ((target === undefined) === !options.all)
    throw new UsageError('Name one state or transition, as in: hangman path won. Or give --all.');
  if (options.try && options.machine === undefined) throw new UsageError('--try goes with --machine.');
  options.try?.forEach(checkHint);
  await withWorkbench(options, (workbench) =>
    target === undefined ? findAll(workbench, options) : findOne(target, workbench, options),
  );
}
