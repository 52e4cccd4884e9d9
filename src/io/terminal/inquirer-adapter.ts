import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createPromptModule } from 'inquirer';
import type { Question } from '../../view/question.js';
import { guessPrompt } from './guess-prompt.js';
import { inquirerQuestion, type PromptArea } from './inquirer-questions.js';
import { isText, KEY, type Keyboard, type Keypress } from './keyboard.js';
import { menuPrompt } from './menu-prompt.js';
import type { TerminalScreen } from './screen.js';

interface Connections {
  readonly keyboard: Keyboard;
  readonly screen: TerminalScreen;
  readonly signal: AbortSignal;
}

/**
 * The line that was entered. If there is none: the key that ended the question (null if it was aborted), and
 * the keys typed before that.
 */
export type Answer = { line: string } | { key: Keypress | null; keys: readonly Keypress[] };

/** The keys that the terminal driver handles itself, and never passes to a prompt. */
const OWN_KEYS: readonly string[] = [KEY.escape, KEY.endOfInput, KEY.interrupt, KEY.suspend, KEY.redraw];

/** Inquirer ends the stream that it is given, so each prompt gets one of its own. */
function streamTo(screen: TerminalScreen): Writable {
  const write = (chunk: Buffer, _: string, done: () => void): void => {
    screen.write(String(chunk));
    done();
  };
  return Object.assign(new Writable({ write }), { columns: screen.size.width });
}

/** Asks one question through Inquirer, which is handed the keyboard's keys one at a time. */
export async function askInquirer(
  question: Question,
  area: PromptArea,
  { keyboard, screen, signal }: Connections,
): Promise<Answer> {
  const input = new PassThrough();
  const abort = new AbortController();
  const ask = createPromptModule({
    input,
    output: streamTo(screen),
    signal: abort.signal,
    clearPromptOnDone: true,
  });
  ask.registerPrompt('menu', menuPrompt);
  ask.registerPrompt('guess', guessPrompt);

  let searching: Promise<unknown> | undefined;
  const suggest: PromptArea['suggest'] = (typed) => {
    const found = area.suggest(typed);
    searching = found.then(() => nextTurn());
    return found;
  };
  const asked = { ...inquirerQuestion(question, { ...area, suggest }), name: 'line' };
  const answered = ask<{ line: string }>(asked as Parameters<typeof ask<{ line: string }>>[0]);
  let isOpen = true;
  const closed = Promise.allSettled([answered]).then(() => {
    isOpen = false;
  });

  const entry = question.prompt.kind === 'text' ? question.prompt.entry : null;
  const keys: Keypress[] = [];
  // The pause lets the prompt act on a key, and perhaps finish, before the next is taken from the queue.
  for (await nextTurn(); isOpen; await nextTurn()) {
    screen.flush();
    // Inquirer's search ignores an Enter that comes before its results.
    await searching;
    screen.flush();
    const key = await (entry === 'key' ? keyboard.readSingle(signal) : keyboard.read(signal));
    if (key === null || OWN_KEYS.includes(key.sequence)) {
      abort.abort();
      await closed;
      return { key, keys };
    }
    keys.push(key);
    input.emit('keypress', isText(key) ? key.sequence : undefined, key);
  }
  const { line } = await answered;
  // A prompt ends at the first line of a pasted list.
  const rest = entry === 'lines' && keyboard.wasPasted ? `\n${keyboard.readPasted()}`.trimEnd() : '';
  return { line: line + rest };
}
