import type { Driver } from '../../app/loop.js';
import type { Turn } from '../../app/session.js';
import { traceOf } from '../../statechart/trace.js';
import { inAscii } from '../../view/pictures.js';
import type { Prompt } from '../../view/prompts.js';
import { keysText, renderFitted } from '../../view/render.js';
import { scoreText } from '../../view/round-panel.js';
import { type Look, screenOf } from '../../view/screen.js';
import { type Line, span, wrap } from '../../view/spans.js';
import { fittedTrace } from '../../view/trace-lines.js';
import { paint } from './colour.js';
import { KEY, Keyboard } from './keyboard.js';
import { note, stdout } from './output.js';
import { TerminalScreen } from './screen.js';

interface TerminalSetup {
  readonly look: Look;
  readonly trace: boolean;
  /** A line that stays in the footer. */
  readonly standingNote: string | undefined;
  /** Gives a function that finds entries in the bank as it is now. */
  searcher(): Promise<(text: string, most: number) => readonly string[]>;
}

const SUGGESTIONS = 6;
const MENU_ROWS = 7;

function lacksUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale !== undefined && !/utf-?8/i.test(locale);
}

/** The driver for a real terminal: the view draws the screen, and Inquirer the prompt below it. */
export class Terminal implements Driver {
  readonly #setup: TerminalSetup;
  readonly #screen = new TerminalScreen(process.stdin, stdout());
  readonly #keyboard: Keyboard;
  #turn: Turn | undefined;
  #notes: string[] = [];
  #place = { footer: '', width: 0, menuRows: 0 };

  constructor(setup: TerminalSetup) {
    this.#setup = setup;
    this.#screen.open();
    this.#keyboard = new Keyboard(process.stdin);
    process.stdout.on('resize', () => this.#keyboard.press(KEY.redraw));
    process.on('exit', () => this.#leave());
    process.on('SIGTSTP', this.#onStopSignal);
    process.on('SIGCONT', () => {
      this.#screen.open();
      this.#keyboard.press(KEY.redraw);
    });
  }

  /** Standard error would be drawn over, so a note stands in the footer until the next answer. */
  note(text: string): void {
    this.#notes.push(text);
  }

  show(turn: Turn): void {
    this.#turn = turn;
    this.#draw();
  }

  async ask(prompt: Prompt): Promise<string | null> {
    // Loaded only now, so that the first screen does not wait for it.
    const { askInquirer } = await import('./inquirer-adapter.js');
    const search = prompt.kind === 'text' && prompt.entry === 'search' ? await this.#setup.searcher() : null;
    const suggest = (text: string): readonly string[] => search?.(text, SUGGESTIONS) ?? [];
    for (;;) {
      const answer = await askInquirer(prompt, {
        ...this.#place,
        keyboard: this.#keyboard,
        output: stdout(),
        suggest,
      });
      if ('line' in answer) {
        this.#notes = [];
        return answer.line;
      }
      if (answer.key === KEY.interrupt) process.exit(130);
      if (answer.key === KEY.suspend) this.#suspend();
      this.#draw();
    }
  }

  async close(): Promise<void> {
    this.#leave();
    process.stdin.destroy();
  }

  #draw(): void {
    if (!this.#turn?.prompt) return;
    const { snapshot, prompt, microsteps } = this.#turn;
    const { look, trace, standingNote } = this.#setup;
    const { width, height } = this.#screen.size;
    const notes = [standingNote ?? [], this.#notes].flat().map((text): Line => [span(text, 'accent')]);
    const footer = [[span(keysText(prompt, 'terminal'), 'dim')], ...notes].flatMap((line) =>
      wrap(line, width - 1),
    );
    if (trace) footer.push(...fittedTrace(traceOf(microsteps), width - 1));
    const answerRows =
      prompt.kind === 'menu'
        ? Math.min(prompt.choices.length, MENU_ROWS)
        : prompt.entry === 'search'
          ? SUGGESTIONS
          : 1;
    const room = height - footer.length - 2;
    const lines = renderFitted(screenOf(snapshot, look), { width, height: room - answerRows });
    const menuRows = Math.max(answerRows, room - lines.length);
    this.#place = { footer: footer.map(paint).join('\n'), width, menuRows };
    this.#screen.draw((lacksUnicode(process.env) ? lines.map(inAscii) : lines).map(paint));
  }

  readonly #onStopSignal = (): void => this.#keyboard.press(KEY.suspend);

  /** Raw mode keeps the terminal from stopping the job on Ctrl-Z, so this does: the whole group, as under npm. */
  #suspend(): void {
    if (process.platform === 'win32') return;
    this.#screen.close();
    process.off('SIGTSTP', this.#onStopSignal);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.#onStopSignal);
    this.#screen.open();
  }

  #leave(): void {
    if (!this.#screen.close()) return;
    for (const text of this.#notes) note(text);
    const snapshot = this.#turn?.snapshot;
    if (snapshot && !snapshot.output?.failure) stdout().write(`${scoreText(snapshot.context.score)}\n`);
  }
}
