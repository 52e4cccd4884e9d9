import { join, parse } from 'node:path';
import fs from 'fs-extra';
import { type Claims, type ClaimsFile, readClaims } from '../../check/claims.js';
import { type CheckResult, finding, unchecked, worstOf } from '../../check/result.js';
import { cannot, UsageError } from '../../errors.js';
import { textAt } from '../../node/files/encoding.js';
import type { OutputRules } from '../../node/files/output-files.js';
import { scenarioFiles, writeScenarios } from '../../node/files/scenario-files.js';
import type { MachineFile } from '../../node/machine/load.js';
import { type CheckRequest, MachineThread, type ThreadSetup } from '../../node/machine/thread.js';
import { commandName, note, printLines, toJson } from '../../node/output.js';
import { messageOf } from '../../plain.js';
import { Stuck } from '../../run/watchdog.js';
import { count } from '../../text.js';
import { type BuiltInMachine, required } from '../built-in.js';
import { examplesFor, machineFileOf } from '../open.js';
import { withProgress } from './progress.js';
import { reportOn } from './report.js';
import { tableOf } from './table.js';

interface CheckOptions {
  machine?: string;
  like?: string;
  limit?: number;
  examples?: boolean;
  json?: boolean;
  output?: string;
  force?: boolean;
}

const EXIT_CODES = { holds: 0, fails: 1, unknown: 3 };

const holdsClaims = (path: string): boolean => /\.claims$/i.test(path);

async function claimsIn(paths: readonly string[]): Promise<Claims> {
  const files: ClaimsFile[] = [];
  for (const name of new Set(paths)) {
    try {
      files.push({ name, text: await textAt(name) });
    } catch (error) {
      throw new UsageError(cannot('read', name, error));
    }
  }
  try {
    return readClaims(files);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

function claimsFilesIn(folder: string): string[] {
  return fs
    .readdirSync(folder)
    .filter(holdsClaims)
    .map((name) => join(folder, name));
}

/** Loads the reference first, since one that does not load would spoil the result for every machine. */
async function referenceAt(given: string, inputs: Set<string>): Promise<MachineFile> {
  const file = machineFileOf(given);
  const thread = new MachineThread({ file }, inputs);
  await thread.load().finally(() => thread.close());
  return file;
}

/** A search is deterministic, so if it gets stuck, a second search can report the inputs that led there. */
async function checkOn(thread: MachineThread, request: CheckRequest): Promise<CheckResult> {
  await thread.load();
  try {
    return await thread.call('check', request);
  } catch (error) {
    if (!(error instanceof Stuck)) throw new UsageError(messageOf(error));
    const { message, progress } = error;
    const { run = 0 } = progress;
    if (run > 0 && !request.stuck) return checkOn(thread, { ...request, stuck: { run, message } });
    return unchecked(request.claims.claims, finding('crash', 'unknown', message));
  }
}

/** Each machine has a process of its own, so that none sees another's globals or can end the command. */
async function checkOne(
  setup: ThreadSetup,
  request: CheckRequest,
  title: string,
  inputs: Set<string>,
): Promise<CheckResult> {
  const thread = new MachineThread(setup, inputs);
  return withProgress(title, () => thread.snapshots, checkOn(thread, request)).finally(() => thread.close());
}

function writeRuns(results: readonly CheckResult[], folder: string, rules: OutputRules): void {
  const runs = results.flatMap(({ path, findings }) => {
    const { dir, name } = parse(path ?? commandName());
    const machine = results.length > 1 ? join(dir, name) : name;
    return findings.flatMap(({ kind, line, scenario }) =>
      scenario ? { name: `${machine}-${line ? `line-${line}` : kind}`, scenario } : [],
    );
  });
  writeScenarios(scenarioFiles(folder, runs), rules);
  note(`Wrote ${count(runs.length, 'scenario')} to ${folder}`);
}

/** The command `check`. */
export async function checkMachines(
  files: readonly string[],
  options: CheckOptions,
  builtIn?: BuiltInMachine,
): Promise<void> {
  const { machine, limit, output } = options;
  const named = [
    ...new Set([...(machine === undefined ? [] : [machine]), ...files.filter((file) => !holdsClaims(file))]),
  ];
  if (options.like !== undefined && named.length === 0)
    throw new UsageError(
      `--like needs a machine to compare, as in: ${commandName()} check --like reference.ts oven.ts`,
    );
  const inputs = new Set<string>();
  const like = options.like === undefined ? undefined : await referenceAt(options.like, inputs);
  const machines = named.length > 0 ? named : [undefined];

  const nameOf = (given?: string | null): string => given ?? required(builtIn).title;

  const results: CheckResult[] = [];
  for (const [at, given] of machines.entries()) {
    const claimsFiles = [
      ...files.filter(holdsClaims),
      ...(options.examples ? claimsFilesIn(examplesFor(given, builtIn)) : []),
    ];
    for (const path of claimsFiles) inputs.add(path);
    const claims = await claimsIn(claimsFiles);
    const title = `${nameOf(given)}${machines.length > 1 ? ` (${at + 1} of ${machines.length})` : ''}`;
    const attempt = async (): Promise<CheckResult> => {
      const setup =
        given === undefined ? { workerFile: required(builtIn).workerFile } : { file: machineFileOf(given) };
      return checkOne(setup, { claims, like, limit }, title, inputs);
    };
    const result = await attempt().catch((error: unknown) => {
      if (machines.length === 1) throw error;
      return unchecked(claims.claims, finding('load', 'unknown', messageOf(error)));
    });
    results.push({ ...result, path: given ?? null });
  }

  if (options.json) printLines([toJson({ machines: results })]);
  else
    printLines(
      results.length > 1
        ? tableOf(results)
        : results.flatMap((result) => reportOn(result, nameOf(result.path), output)),
    );
  if (output !== undefined) writeRuns(results, output, { inputs, force: options.force });
  process.exitCode = EXIT_CODES[worstOf(results.map(({ verdict }) => verdict))];
}
