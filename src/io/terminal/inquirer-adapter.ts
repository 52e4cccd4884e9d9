import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { WriteStream } from 'node:tty';
import { createPromptModule } from 'inquirer';
import { graphemes } from '../../game/text.js';
import { choiceFor, isSentAtOnce } from '../../machines/input.js';
import type { MenuPrompt, TextPrompt } from '../../machines/prompts.js';
import type { Question } from '../../view/question.js';
import { type InquirerQuestion, menuQuestion, type Place, textQuestion } from './inquirer-questions.js';
import { keyPrompt } from './key-prompt.js';
import { isText, KEY, type Keyboard, type Keypress } from './keyboard.js';

interface Streams {
  readonly keyboard: Keyboard;
  readonly output: WriteStream;
  readonly signal: AbortSignal;
}

/** The line that was given. Else the key that ended the question, null if it was aborted, and the keys before it. */
export type Answer = { line: string } | { key: Keypress | null; keys: readonly Keypress[] };

/** Keys that are the terminal's business, and no prompt's. */
const OWN_KEYS: readonly string[] = [KEY.escape, KEY.endOfInput, KEY.interrupt, KEY.suspend, KEY.redraw];
const isOwn = ({ sequence }: Keypress): boolean => OWN_KEYS.includes(sequence);

/** Inquirer ends the stream that it is given, so each prompt gets one of its own. */
function lent(output: WriteStream, isHeard: () => boolean): Writable {
  const write = (chunk: Buffer, _: string, done: () => void): void => {
    if (isHeard()) output.write(chunk);
    done();
  };
  return Object.assign(new Writable({ write }), { columns: output.columns });
}

/** All that one key redraws goes out in one write, so nothing flickers. */
function holdForRedraw(output: WriteStream): void {
  output.cork();
  setImmediate(() => setImmediate(() => output.uncork()));
}

/** Runs one prompt on a stream of its own, feeding it a key at a time, until it is answered or a key `stops` it. */
async function run(
  question: InquirerQuestion,
  output: WriteStream,
  read: () => Promise<Keypress | null>,
  stops: (key: Keypress) => boolean,
): Promise<Answer> {
  const [input, abort] = [new PassThrough(), new AbortController()];
  const keys: Keypress[] = [];
  let sent: string | undefined;
  // A guess's prompt is on the screen already, and is drawn over once it has been answered.
  const isHeard = (): boolean => question.type !== 'key' || (keys.length > 0 && sent === undefined);
  const send = (line: string): void => {
    sent = line;
  };
  const ask = createPromptModule({
    input,
    output: lent(output, isHeard),
    signal: abort.signal,
    clearPromptOnDone: true,
  });
  ask.registerPrompt('key', keyPrompt);
  const answered = ask<{ line: string }>({ ...question, send, name: 'line' } as Parameters<
    typeof ask<{ line: string }>
  >[0]);
  let isOpen = true;
  const closed = Promise.allSettled([answered]).then(() => {
    isOpen = false;
  });

  // The pause lets the prompt act on a key, and perhaps finish, before the next is taken from the queue.
  for (await nextTurn(); isOpen; await nextTurn()) {
    const key = await read();
    holdForRedraw(output);
    if (key === null || isOwn(key) || stops(key)) {
      abort.abort();
      await closed;
      return { key, keys };
    }
    keys.push(key);
    input.emit('keypress', isText(key) ? key.sequence : undefined, key);
    if (sent === undefined) continue;
    setImmediate(() => abort.abort());
    return { line: sent };
  }
  return answered;
}

/**
 * Inquirer gets the arrows, and text is kept from it: its `select` would jump to whatever starts with
 * the first letter. What is typed is shown, and is the line, just as in line mode.
 */
async function askMenu(
  prompt: MenuPrompt,
  question: Question,
  place: Place,
  streams: Streams,
): Promise<Answer> {
  const { keyboard, output, signal } = streams;
  let [typed, highlighted] = ['', prompt.initial];
  for (;;) {
    const select = menuQuestion(question, place, typed, highlighted);
    const answer = await run(
      select,
      output,
      () => keyboard.read(signal),
      (key) => typed !== '' || isText(key),
    );
    if ('line' in answer) return answer;
    const { key, keys } = answer;
    if (key === null || isOwn(key)) return { key, keys: typed ? [{ sequence: typed }] : keys };
    if (key.sequence === KEY.enter) return { line: typed };
    if (isText(key)) typed += key.sequence;
    else if (key.name === 'backspace') typed = graphemes(typed).slice(0, -1).join('');
    else {
      typed = '';
      keyboard.unread([key]);
    }
    highlighted = choiceFor(typed, prompt)?.id ?? highlighted;
  }
}

async function askText(prompt: TextPrompt, message: string, place: Place, streams: Streams): Promise<Answer> {
  const { keyboard, output, signal } = streams;
  let searching: Promise<unknown> | undefined;
  let pasted = '';
  const suggest: Place['suggest'] = (text) => {
    const found = place.suggest(text);
    searching = found.then(() => nextTurn());
    return found;
  };
  const read = async (): Promise<Keypress | null> => {
    // Inquirer's search ignores an Enter that comes before its results.
    await searching;
    const key = await keyboard.read(signal);
    if (!key?.isPasted) return key;
    if (prompt.entry === 'lines' && key.sequence === KEY.enter)
      pasted = `\n${keyboard.readPasted()}`.trimEnd();
    if (prompt.entry !== 'key' || !isText(key)) return key;
    keyboard.unread(graphemes(key.sequence).map((sequence) => ({ sequence })));
    return read();
  };

  if (prompt.entry === 'key') {
    // A key that is a whole answer leaves no line to edit.
    await nextTurn();
    const key = await read();
    if (key === null) return { key, keys: [] };
    if (isText(key) && isSentAtOnce(key.sequence, prompt)) {
      holdForRedraw(output);
      return { line: key.sequence };
    }
    keyboard.unread([key]);
  }
  const question = textQuestion(prompt, message, { ...place, suggest });
  // These two have no room for a footer, so it is drawn first.
  if (question.type === 'input' || question.type === 'password')
    output.write(
      `\r\n\r\n${place.footer.replaceAll('\n', '\r\n')}\x1b[${place.footer.split('\n').length + 1}F`,
    );
  const answer = await run(question, output, read, () => false);
  return 'line' in answer ? { line: answer.line + pasted } : answer;
}

/** Asks one question through Inquirer. */
export function askInquirer(question: Question, place: Place, streams: Streams): Promise<Answer> {
  const { prompt, message } = question;
  return prompt.kind === 'menu'
    ? askMenu(prompt, question, place, streams)
    : askText(prompt, message, place, streams);
}
