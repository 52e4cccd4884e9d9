import type { RuleSetName } from '../../game/rules.js';
import { requireText } from '../../game/text.js';
import type { Machine } from '../../machines/hangman.js';
import { STARTS, type Start } from '../../machines/plan.js';
import { catalogueFor } from '../../view/locales/languages.js';
import { lineScreen } from '../line-screen.js';
import { displayOf, inputOf, PLAY_OPTIONS, type PlayOptions, withOption } from '../options.js';
import { bankFrom, memoryPorts } from '../ports/in-memory.js';
import { startGame } from '../session.js';
import { type Step, stepOf } from '../step.js';

/** The command line's play options, in camel case, and three of the library's own. */
export interface GameOptions {
  /** The word bank, in our format. Empty by default. */
  words?: string;
  /** The command to begin as. The default is `menu`. */
  start?: Start;
  /** A variant, such as `hangmanMachine.provide({ guards })`. */
  machine?: Machine;
  rules?: RuleSetName | (string & {});
  lives?: number | 'unlimited';
  word?: string | readonly string[];
  category?: string | readonly string[];
  length?: number | string;
  difficulty?: 'easy' | 'medium' | 'hard';
  dictionary?: boolean;
  evil?: boolean;
  /** Seconds for each guess, on the real clock. */
  timer?: number;
  /** The most words of a practice. */
  count?: number;
  wholeWords?: boolean;
  /** The day of the daily word. Fixed by default. */
  date?: string;
  /** Fixed by default, so that runs repeat. */
  seed?: string | number;
  lang?: string;
  exact?: boolean;
  oneAlphabet?: boolean;
  /** The language of the screens. */
  ui?: string;
  art?: 'gallows' | 'balloons' | 'none';
  screenReader?: boolean;
  spell?: boolean;
  /** Adds `trace` to each step. */
  trace?: boolean;
}

export interface Game {
  /** The latest step, whatever caused it: what `--json` would have printed last. */
  readonly step: Step;
  /** The screen as line mode prints it. */
  readonly screen: string;
  /** Takes one line of input. Rejects once the program has ended. */
  send(line: string): Promise<Step>;
}

function parsed(given: Record<string, unknown>): PlayOptions {
  let options: PlayOptions = {};
  for (const [key, values] of Object.entries(given)) {
    if (!Object.hasOwn(PLAY_OPTIONS, key))
      throw new Error(
        `${key}: There is no such option. Choose from: ${Object.keys(PLAY_OPTIONS).join(', ')}.`,
      );
    for (const value of [values ?? []].flat()) options = withOption(options, key as keyof PlayOptions, value);
  }
  return options;
}

/**
 * Starts a game in memory.
 *
 * @example
 * const game = await createGame({ start: 'play', word: 'cat' });
 * (await game.send('a')).mask; // '_ a _'
 */
export async function createGame({
  words = '',
  start = 'menu',
  machine,
  ...rest
}: GameOptions = {}): Promise<Game> {
  if (!STARTS.includes(start)) throw new Error(`start: Choose from: ${STARTS.join(', ')}.`);
  requireText(words, 'words');
  const options = parsed(rest);
  const { trace = false } = options;
  const text = await catalogueFor(options.ui);
  const input = inputOf(options, start, text);
  const bank = bankFrom(words, (line, message) => new Error(`words, line ${line}: ${message}`));
  const session = await startGame(input, memoryPorts(bank, options), { machine, traces: trace });
  return {
    get step() {
      return stepOf(session.turn, trace, text);
    },
    get screen() {
      return lineScreen(session.turn, displayOf(options, text));
    },
    async send(line) {
      requireText(line, 'The line');
      return stepOf(await session.send(line), trace, text);
    },
  };
}
