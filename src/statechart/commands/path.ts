import { millisecondsIn } from '../duration.js';
import { UsageError } from '../errors.js';
import { scenarioFiles, writeScenarios } from '../node/files/scenario-files.js';
import { note, printLines, toJson, warn } from '../node/output.js';
import { messageOf } from '../plain.js';
import { unknown } from '../scenario/syntax.js';
import type { MissingPath } from '../search/paths.js';
import { count } from '../text.js';
import { parseLine } from '../user-machine/lines.js';
import type { BuiltInMachine } from './built-in.js';
import { type OpenedTools, withTools } from './open.js';

interface PathCommandOptions {
  machine?: string;
  all?: boolean;
  output?: string;
  force?: boolean;
  try?: string[];
  limit?: number;
  json?: boolean;
}

function verdictOn({ status, reason }: MissingPath): string {
  return `${status === 'unreachable' ? 'unreachable' : 'not found, but may be reachable'}: ${reason}`;
}

function adviseOn(missing: readonly MissingPath[]): void {
  const has = (word: string): boolean =>
    missing.some(({ status, reason }) => status === 'not-found' && reason.includes(word));
  if (has('its limit')) note('A higher --limit searches further.');
  if (has('which no line gives') || has('no try line'))
    note(
      `Give a line with --try, as in: --try '> EVENT {"pin": "4711"}', 'resolve ID {...}' or 'input {...}'`,
    );
}

async function findAll(
  tools: OpenedTools,
  { output, force, limit, json }: PathCommandOptions,
): Promise<void> {
  const paths = await tools.paths(null, limit);
  const found = paths.filter((one) => one.status === 'found');
  const missing = paths.filter((one) => one.status !== 'found');
  if (output !== undefined)
    writeScenarios(
      scenarioFiles(
        output,
        found.map(({ target, scenario }) => ({ name: target.replace(/^\*/, 'root'), scenario })),
      ),
      { inputs: tools.inputs, force },
    );
  if (json) return printLines([toJson(paths)]);
  const { length } = (await tools.chart()).transitions;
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
  tools: OpenedTools,
  { output, force, limit, json }: PathCommandOptions,
): Promise<void> {
  const { states, transitions } = await tools.chart();
  const targets = [...states, ...transitions].map(({ id }) => id);
  if (!targets.includes(target)) throw new UsageError(unknown('state or transition', target, targets));
  const [path] = await tools.paths(target, limit);
  if (json) printLines([toJson(path)]);
  if (path?.status === 'found') {
    if (output !== undefined) {
      writeScenarios(new Map([[output, path.scenario]]), { inputs: tools.inputs, force });
      note(`Wrote ${output}`);
    } else if (!json) printLines(path.scenario.trimEnd().split('\n'));
    if (!path.isShortest) note('Not every run could be tried, so there may be a shorter way.');
  } else if (path) {
    warn(`${target} ${path.status === 'unreachable' ? 'is' : 'was'} ${verdictOn(path)}.`);
    adviseOn([path]);
    process.exitCode = 1;
  }
}

function checkHint(line: string): void {
  try {
    const { verb, name } = parseLine(line);
    if (verb === 'wait') millisecondsIn(name);
    else if (!['>', 'resolve', 'reject', 'throw', 'input'].includes(verb))
      throw new Error('It must start with >, to, resolve, reject, throw, input or wait.');
  } catch (error) {
    throw new UsageError(`--try ${line}: ${messageOf(error)}`);
  }
}

/** The command `path`. */
export async function path(
  target: string | undefined,
  options: PathCommandOptions,
  builtIn?: BuiltInMachine,
): Promise<void> {
  if ((target === undefined) === !options.all)
    throw new UsageError('Name one state or transition, or give --all.');
  if (options.try && options.machine === undefined) throw new UsageError('--try goes with --machine.');
  options.try?.forEach(checkHint);
  await withTools(options, builtIn, (tools) =>
    target === undefined ? findAll(tools, options) : findOne(target, tools, options),
  );
}
