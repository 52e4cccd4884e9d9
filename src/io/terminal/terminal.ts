import type { ReadStream, WriteStream } from 'node:tty';
import type { Driver, Turn } from '../../app/session.js';
import { BACK, choiceFor, QUIT } from '../../machines/input.js';
import type { Prompt } from '../../machines/prompts.js';
import { traceOf } from '../../statechart/trace.js';
import { compose } from '../../view/compose.js';
import { keysText, type Question } from '../../view/question.js';
import { type Look, screenOf } from '../../view/screen.js';
import { inAscii, type Line, span, widthOf, wrap } from '../../view/spans.js';
import { fittedTrace } from '../../view/trace-lines.js';
import { paint } from './colour.js';
import { guessRows, isGuessPrompt, type Place, type Suggestion } from './inquirer-questions.js';
import { KEY, Keyboard, type Keypress } from './keyboard.js';
import type { RunningClock } from './running-clock.js';
import { TerminalScreen } from './screen.js';

export interface TerminalSetup {
  readonly input: ReadStream;
  readonly output: WriteStream;
  readonly look: Look;
  readonly isAscii: boolean;
  readonly trace: boolean;
  /** A line that stays in the footer. */
  readonly standingNote: string | undefined;
  suggest(prompt: Prompt['id'], typed: string, most: number): Promise<readonly Suggestion[]>;
  readonly clock?: RunningClock;
  /** Called before each question, once all its code is there. */
  onLoaded?(): void;
  /** What Ctrl-C and Ctrl-Z do. Raw mode keeps the terminal from doing it. */
  interrupt(): void;
  suspend(): void;
}

const SUGGESTIONS = 6;
const MENU_ROWS = 10;

/** A port that answers sooner than this needs no sign that it is working. */
const WORKING_MS = 150;

/** How long Ctrl-C lets the keys that were typed before it take effect. */
const INTERRUPT_WAIT_MS = 100;

function answerRowsOf(prompt: Prompt, room: number): number {
  if (prompt.kind === 'menu') return Math.min(prompt.choices.length, MENU_ROWS, Math.max(3, room - 3));
  return prompt.entry === 'search' ? Math.min(SUGGESTIONS + 2, Math.max(3, room - 1)) : 1;
}

/** The driver for a real terminal: the view draws the screen, and Inquirer the prompt below it. */
export class Terminal implements Driver {
  readonly screen: TerminalScreen;
  readonly #setup: TerminalSetup;
  readonly #keyboard: Keyboard;
  #shown: { question: Question; place: Place } | undefined;
  #notes: { text: string; burst: number }[] = [];
  /** What had been typed when a question was aborted. */
  #draft: { id: Prompt['id']; keys: readonly Keypress[] } | undefined;
  /** The burst of keys that last gave an answer in free text. */
  #textBurst = -1;
  #isAsking = false;
  #adapter: typeof import('./inquirer-adapter.js') | undefined;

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

  /** Standard error would be drawn over, so a note stands in the footer until an answer that comes after it. */
  note(text: string): void {
    if (!this.notes.includes(text)) this.#notes.push({ text, burst: this.#keyboard.burst });
  }

  press(sequence: string): void {
    this.#keyboard.press({ sequence });
  }

  /** Shows that the work is going on, if it takes long and no question is open. */
  async during<Value>(work: Promise<Value>): Promise<Value> {
    let ticks = 0;
    const { working } = this.#setup.look.text.screen;
    const timer = setInterval(() => {
      if (!this.#isAsking)
        this.screen.drawRow(paint([span(` ${working}${'.'.repeat((ticks++ % 3) + 1)}`, 'dim')]));
    }, WORKING_MS);
    return work.finally(() => clearInterval(timer));
  }

  show(turn: Turn): void {
    const { look, trace, standingNote, isAscii, suggest, clock } = this.#setup;
    const screen = screenOf(turn.snapshot, look);
    const { question, text } = screen;
    if (!question) return;
    const { width, height } = this.screen.size;
    const notes = [standingNote ?? [], this.notes].flat().map((note): Line => [span(note, 'accent')]);
    const keys = [span(keysText(question, 'terminal', text), 'dim')];
    const footer = [keys, ...notes].flatMap((line) => wrap(line, width - 2));
    if (trace) footer.push(...fittedTrace(traceOf(turn), width - 2));
    const room = height - footer.length - 2;
    const answerRows = answerRowsOf(question.prompt, room);
    const lines = compose(screen, { width, height: room - answerRows }, clock?.secondsLeft);
    const menuRows = Math.max(answerRows, room - lines.length);
    this.#shown = {
      question,
      place: {
        text,
        isAscii,
        footer: footer.map((line) => ` ${paint(line)}`).join('\n'),
        width,
        menuRows,
        // The screen already says why a bank cannot be read.
        suggest: (typed) => suggest(question.prompt.id, typed, SUGGESTIONS).catch(() => []),
      },
    };
    this.screen.draw((isAscii ? lines.map(inAscii) : lines).map(paint));
  }

  async ask(turn: Turn, signal: AbortSignal): Promise<string | null> {
    // Loaded only now, so that the first screen does not wait for it.
    this.#adapter ??= await import('./inquirer-adapter.js');
    const { askInquirer } = this.#adapter;
    this.#setup.onLoaded?.();
    const [keyboard, { output, interrupt, suspend }] = [this.#keyboard, this.#setup];
    for (; this.#shown; this.show(turn)) {
      const { question, place } = this.#shown;
      if (this.#draft?.id === question.prompt.id) keyboard.unread(this.#draft.keys);
      this.#draft = undefined;
      this.#isAsking = true;
      if (isGuessPrompt(question.prompt)) {
        // Inquirer takes as long to open a prompt as all the rest of a move, so the player does not wait for it.
        const [line, below] = guessRows(question.prompt, question.message, place);
        this.screen.drawPrompt(line, widthOf(` ${question.message} `), below);
        this.screen.flush();
      }
      const answer = await askInquirer(question, place, { keyboard, output, signal });
      this.#isAsking = false;
      if ('line' in answer) {
        if (this.#accepts(answer.line, question.prompt)) return answer.line;
        continue;
      }
      const key = answer.key?.sequence;
      if (key === KEY.escape || key === KEY.endOfInput) {
        this.#dropSeenNotes();
        return key === KEY.escape ? BACK : QUIT;
      }
      this.#draft = { id: question.prompt.id, keys: answer.keys };
      if (key === undefined) break;
      if (key === KEY.interrupt) interrupt();
      if (key === KEY.suspend) suspend();
    }
    return null;
  }

  #dropSeenNotes(): void {
    this.#notes = this.#notes.filter(({ burst }) => burst === this.#keyboard.burst);
  }

  /** A line that was pasted, or came at once with an answer in free text, may be meant as text: it destroys nothing. */
  #accepts(line: string, prompt: Prompt): boolean {
    const { burst, wasPasted } = this.#keyboard;
    this.#dropSeenNotes();
    if (prompt.kind === 'text' && prompt.event === 'ANSWER') this.#textBurst = burst;
    const choice =
      prompt.kind === 'menu' && (wasPasted || burst === this.#textBurst)
        ? choiceFor(line, prompt)
        : undefined;
    if (choice?.destroys) this.note(this.#setup.look.text.keys.notAhead(choice.id));
    return !choice?.destroys;
  }
}
