import { messageOf, requireText } from '../../game/text.js';
import { hangmanMachine, type Machine } from '../../machines/hangman.js';
import { ManualClock } from '../../statechart/clock.js';
import { takenIn } from '../../statechart/coverage.js';
import { labelOf } from '../../statechart/structure.js';
import { catalogueFor } from '../../view/locales/languages.js';
import { lineScreen } from '../line-screen.js';
import { inputOf, lookOf } from '../options.js';
import { memoryPorts } from '../ports/in-memory.js';
import { type Session, startGame, type Turn } from '../session.js';
import { type Step, stepOf } from '../step.js';
import { Script } from './answers.js';
import type { Difference } from './checks.js';
import { Malformed } from './malformed.js';
import { linesOf, parseScenario, type Scenario } from './parse.js';

interface Problem {
  readonly line: number;
  /** What is wrong, over as many lines as it takes. */
  readonly message: string;
}

export interface ScenarioResult {
  readonly status: 'passed' | 'failed' | 'malformed';
  /** Null when it passed. A run stops at its first problem. */
  readonly problem: Problem | null;
}

interface FullResult extends ScenarioResult {
  /** The ids of the transitions taken. */
  readonly taken: ReadonlySet<string>;
  /** The text, with its `screen` blocks rewritten if that was asked for. */
  readonly text: string;
}

const RECENT_TRANSITIONS = 5;

/** A port that failed, as the deal does on an empty bank, is the likely cause of a failed check. */
function failureIn({ notice }: Step): string | undefined {
  return notice?.code.endsWith('-failed') ? `notice:   ${notice.text}` : undefined;
}

function report({ expected, found }: Difference, recent: readonly string[], hint?: string): string {
  const block = (text: string): string =>
    text.includes('\n') ? text.replace(/^/gm, '\n  | ').replaceAll('\n\n', '\n') : ` ${text}`;
  const [wanted, shown] = [expected.split('\n'), found.split('\n')];
  const row = [...shown, ''].findIndex((line, at) => line !== wanted[at]) + 1;
  const where = wanted.length > 1 ? [`the screen differs from row ${row}`] : [];
  return [
    ...where,
    `expected:${block(expected)}`,
    `found:   ${block(found)}`,
    ...(hint ? [hint] : []),
    'last transitions:',
    ...recent,
  ]
    .join('\n')
    .replace(/(?<! ) +$/gm, '');
}

/** Replaces the `|` lines after the `screen` at `index`, keeping its indentation and line ends. */
function rewriteBlock(lines: string[], index: number, length: number, screen: string): void {
  const head = lines[index] ?? '';
  const [indent] = /^[ \t]*/.exec(length > 0 ? (lines[index + 1] ?? '') : head) ?? [];
  const [lineEnd = '\n'] = /\r\n|\r|\n/.exec(head + lines[0]) ?? [];
  const [lastEnd] = /[\r\n]*$/.exec(lines[index + length] ?? '') ?? [];
  const rows = screen.split('\n').map((row) => `${indent}| ${row}`.trimEnd());
  // The old rows become empty rather than go, so that later lines keep their numbers.
  lines.fill('', index, index + length + 1);
  lines[index] = [head.replace(/[\r\n]+$/, ''), ...rows].join(lineEnd) + lastEnd;
}

async function play(
  scenario: Scenario,
  machine: Machine,
  taken: Set<string>,
  update: string[] | null,
): Promise<Problem | null> {
  const { options, start, bank, actions } = scenario;
  const [script, clock] = [new Script(), new ManualClock()];
  const text = await catalogueFor(options.ui);
  let recent: string[] = [];
  const follow = (turn: Turn): void => {
    for (const transition of takenIn(turn)) {
      taken.add(transition.id);
      const row = `  ${transition.source ?? 'anywhere'}: ${labelOf(transition)} -> ${transition.target ?? 'stays'}`;
      recent = [...recent, row].slice(-RECENT_TRANSITIONS);
    }
  };

  let session: Session | undefined;
  for (const action of actions) {
    const { line } = action;
    if (action.kind === 'cue') {
      action.cue(script);
      continue;
    }
    try {
      // Started only now, so that the lines above can speak for the ports that it calls at once.
      if (!session) {
        session = await startGame(inputOf(options, start, text), memoryPorts(bank, options), {
          machine,
          clock,
          intercept: (ports) => script.over(ports),
        });
        session.subscribe({ next: follow });
      }
      const { turn } = session;
      if (action.kind === 'wait') {
        await clock.advance(action.ms, () => session?.settled());
        continue;
      }
      if (action.kind === 'input') {
        if (turn.snapshot.status !== 'active')
          return {
            line,
            message: report(
              { expected: 'a program waiting for input', found: 'the program has ended' },
              recent,
            ),
          };
        await session.send(action.text);
        continue;
      }
      const screen = (): string => lineScreen(turn, lookOf(options, text));
      const difference = action.check(stepOf(turn, false, text), screen);
      if (difference && update && action.block !== undefined)
        rewriteBlock(update, line - 1, action.block, screen());
      else if (difference) {
        const hint = action.block === 0 ? 'to fill it in: hangman test --update' : failureIn(stepOf(turn));
        return { line, message: report(difference, recent, hint) };
      }
    } catch (error) {
      return { line, message: report({ expected: 'a machine that runs', found: messageOf(error) }, recent) };
    }
  }
  return null;
}

export async function runFully(text: string, machine: Machine, updatesScreens: boolean): Promise<FullResult> {
  const taken = new Set<string>();
  try {
    const scenario = parseScenario(text, machine);
    const lines = linesOf(text);
    const problem = await play(scenario, machine, taken, updatesScreens ? lines : null);
    return { status: problem ? 'failed' : 'passed', problem, taken, text: lines.join('') };
  } catch (error) {
    const problem = { line: error instanceof Malformed ? error.line : 1, message: messageOf(error) };
    return { status: 'malformed', problem, taken, text };
  }
}

/**
 * Runs the text of a `.scenario` file in memory. It reports a problem rather than throwing.
 *
 * @example
 * (await runScenario('options --word cat\n> play\nstate playing')).status; // 'passed'
 */
export async function runScenario(
  text: string,
  options: { machine?: Machine } = {},
): Promise<ScenarioResult> {
  requireText(text, 'The scenario');
  const { status, problem } = await runFully(text, options.machine ?? hangmanMachine, false);
  return { status, problem };
}
