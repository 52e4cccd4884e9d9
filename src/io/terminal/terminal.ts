import type { ReadStream, WriteStream } from 'node:tty';
import type { Driver, Turn } from '../../app/session.js';
import { BACK, PASTED, QUIT } from '../../machines/input.js';
import type { Prompt } from '../../machines/prompts.js';
import type { RunningClock } from '../../statechart/run/running-clock.js';
import { traceOf } from '../../statechart/run/trace.js';
import { compose } from '../../view/compose.js';
import type { DisplayOptions } from '../../view/display-options.js';
import { fittedTrace } from '../../view/fitted.js';
import { keysText, type Question } from '../../view/question.js';
import { screenOf } from '../../view/screen.js';
import { inAscii, type Line, span } from '../../view/spans.js';
import { wrap } from '../../view/wrap.js';
import { paint } from './colour.js';
import type { PromptArea, Suggestion } from './inquirer-questions.js';
import { KEY, Keyboard, type Keypress } from './keyboard.js';
import { TerminalScreen } from './screen.js';

export interface TerminalSetup {
  readonly input: ReadStream;
  readonly output: WriteStream;
  readonly display: DisplayOptions;
  readonly isAscii: boolean;
  readonly trace: boolean;
  /** A line that stays in the footer. */
  readonly pinnedNote: string | undefined;
  suggest(prompt: Prompt['id'], typed: string, most: number): Promise<readonly Suggestion[]>;
  readonly clock?: RunningClock;
  /** These handle Ctrl-C and Ctrl-Z, which the terminal does not act on in raw mode. */
  interrupt(): void;
  suspend(): void;
}

const SUGGESTIONS = 6;
const MENU_ROWS = 12;

/** A port that answers sooner than this needs no sign that it is working. */
const WORKING_MS = 150;

/** How long Ctrl-C lets the keys that were typed before it take effect. */
const INTERRUPT_WAIT_MS = 100;

/** The rows that a prompt is given under its own line, of the `room` that it shares with the screen. */
function rowsFor(prompt: Prompt, room: number): number {
  if (prompt.kind === 'menu') return Math.min(prompt.choices.length, MENU_ROWS, Math.max(3, room - 3));
  return prompt.entry === 'search' ? Math.min(SUGGESTIONS + 1, Math.max(2, room - 2)) : 1;
}

/** The driver for a real terminal: the view draws the screen, and Inquirer its prompt below it. */
export class Terminal implements Driver {
  readonly screen: TerminalScreen;
  readonly #setup: TerminalSetup;
  readonly #keyboard: Keyboard;
  #shown: { question: Question; area: PromptArea } | undefined;
  #notes: { text: string; burst: number }[] = [];
  /** What had been typed when a question was aborted. */
  #draft: { id: Prompt['id']; keys: readonly Keypress[] } | undefined;
  /** The burst of keys that last gave an answer in free text. */
  #textBurst = -1;
  #isAsking = false;

  constructor(setup: TerminalSetup) {
    this.#setup = setup;
    this.screen = new TerminalScreen(setup.input, setup.output);
    this.screen.open();
    this.#keyboard = new Keyboard(setup.input, () => setTimeout(setup.interrupt, INTERRUPT_WAIT_MS).unref());
    setup.output.on('resize', () => this.press(KEY.redraw));
    if (setup.clock) setup.clock.onSecond = () => this.press(KEY.redraw);
  }

  /** The notes that are still on show. */
  get notes(): string[] {
    return this.#notes.map(({ text }) => text);
  }

  /** Shows a note in the footer, since standard error would be drawn over. It stays until the next answer. */
  note(text: string): void {
    if (!this.notes.includes(text)) this.#notes.push({ text, burst: this.#keyboard.burst });
  }

  press(sequence: string): void {
    this.#keyboard.press({ sequence });
  }

  /** Shows that the work is going on, if it takes long and no question is open. */
  async during<Value>(work: Promise<Value>): Promise<Value> {
    let ticks = 0;
    const { working } = (this.#shown?.area ?? this.#setup.display).text.screen;
    const timer = setInterval(() => {
      if (!this.#isAsking)
        this.screen.drawRow(paint([span(` ${working}${'.'.repeat((ticks++ % 3) + 1)}`, 'dim')]));
    }, WORKING_MS);
    return work.finally(() => clearInterval(timer));
  }

  show(turn: Turn): void {
    const { display, trace, pinnedNote, isAscii, suggest, clock } = this.#setup;
    const screen = screenOf(turn.snapshot, display);
    const { question, text } = screen;
    if (!question) return;
    const { width, height } = this.screen.size;
    const notes = [pinnedNote ?? [], this.notes].flat().map((note): Line => [span(note, 'accent')]);
    const keys = [span(keysText(question, 'terminal', text), 'dim')];
    const footer = [keys, ...notes].flatMap((line) => wrap(line, width - 2));
    if (trace) footer.push(...fittedTrace(traceOf(turn), width - 2));
    const room = height - footer.length - 2;
    const lines = compose(
      screen,
      { width, height: room - rowsFor(question.prompt, room) },
      clock?.secondsLeft,
    );
    const rows = [...(isAscii ? lines.map(inAscii) : lines), ...footer.map((line) => [span(' '), ...line])];
    this.screen.draw(rows.map(paint));
    const area: PromptArea = {
      width,
      rows: Math.max(rowsFor(question.prompt, room), room - lines.length),
      text,
      cursor: isAscii ? '>' : '❯',
      // The screen already says why a bank cannot be read.
      suggest: (typed) => suggest(question.prompt.id, typed, SUGGESTIONS).catch(() => []),
    };
    this.#shown = { question, area };
    // The first screen need not wait for Inquirer to load.
    if (!turn.before) this.screen.flush();
  }

  /** Escape answers `/back`, and Ctrl-D `/quit`. After any other of the driver's own keys, it asks again. */
  async ask(turn: Turn, signal: AbortSignal): Promise<string | null> {
    const { askInquirer } = await import('./inquirer-adapter.js');
    const keyboard = this.#keyboard;
    for (; this.#shown; this.show(turn)) {
      const { question, area } = this.#shown;
      if (this.#draft?.id === question.prompt.id) keyboard.unread(this.#draft.keys);
      this.#draft = undefined;
      this.#isAsking = true;
      const answer = await askInquirer(question, area, { keyboard, screen: this.screen, signal });
      this.#isAsking = false;
      if ('line' in answer) return this.#answered(this.#marked(answer.line, question.prompt));
      const key = answer.key?.sequence;
      if (key === KEY.escape) return this.#answered(BACK);
      if (key === KEY.endOfInput) return this.#answered(QUIT);
      this.#draft = { id: question.prompt.id, keys: answer.keys };
      if (key === undefined) break;
      if (key === KEY.interrupt) this.#setup.interrupt();
      if (key === KEY.suspend) this.#setup.suspend();
    }
    return null;
  }

  #answered(line: string): string {
    this.#notes = this.#notes.filter(({ burst }) => burst === this.#keyboard.burst);
    return line;
  }

  /**
   * Marks a menu choice as pasted if it was, or if it came in one burst with free text. That is how a paste
   * looks on a terminal that does not mark pastes.
   */
  #marked(line: string, prompt: Prompt): string {
    const { burst, wasPasted } = this.#keyboard;
    if (prompt.kind === 'text' && prompt.event === 'ANSWER') this.#textBurst = burst;
    const isPasted = prompt.kind === 'menu' && (wasPasted || burst === this.#textBurst);
    return isPasted ? `${PASTED} ${line}` : line;
  }
}
