import { BACK, GIVE_UP, HINT, isSentAtOnce, QUIT } from '../../machines/input.js';
import type { Prompt } from '../../machines/prompts.js';
import type { Question } from '../../view/question.js';
import { button, byId, element } from '../dom.js';
import { keepTypingIn, replaceOffers } from '../run/pointer.js';

interface Offer {
  readonly question: Question | null;
  readonly alphabet: readonly string[];
  readonly used: readonly string[];
}

/** The page's way to ask: a text field for the keyboard, and buttons that type for the mouse. */
export class Controls {
  readonly #field = byId<HTMLInputElement>('line');
  readonly #onLine: (line: string) => void;
  #prompt: Prompt | null = null;
  /** The lines sent that have not been answered. What is typed meanwhile is for the next question. */
  #unanswered = 0;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
    keepTypingIn(this.#field);
    if (matchMedia('(pointer: fine)').matches) this.#field.focus();
    byId('answer').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#send(this.#field.value);
    });
    this.#field.addEventListener('input', (event) => {
      const isWhole = this.#prompt && isSentAtOnce(this.#field.value, this.#prompt);
      if (isWhole && !(event as InputEvent).isComposing) this.#send(this.#field.value);
    });
  }

  offer({ question, alphabet, used }: Offer): void {
    const { prompt = null, choices = [] } = question ?? {};
    const isSecret = prompt?.kind === 'text' && prompt.entry === 'secret';
    if (this.#unanswered === 0 || this.#field.type === 'password') this.#field.value = '';
    this.#unanswered = Math.max(0, this.#unanswered - 1);
    this.#prompt = prompt;
    this.#field.readOnly = prompt === null;
    this.#field.type = isSecret ? 'password' : 'text';
    this.#field.dataset.takesAnyKey = String(
      prompt?.kind === 'text' && !['guess', 'again'].includes(prompt.id),
    );
    const types = (line: string, className: string, ...label: (Node | string)[]): HTMLElement =>
      button(className, () => this.#send(line), ...label);
    const offers =
      prompt?.kind === 'menu'
        ? choices.map(({ id, summary }) => types(id, 'choice', id, element('span', '', summary)))
        : prompt?.event === 'GUESS'
          ? [
              ...alphabet.map((letter) =>
                types(letter, used.includes(letter) ? 'letter used' : 'letter', letter),
              ),
              element('div', 'break'),
              types(HINT, '', 'Hint'),
              types(GIVE_UP, '', 'Give up'),
            ]
          : (prompt?.answers ?? []).map((answer) => types(answer, '', answer));
    replaceOffers([...offers, ...(prompt ? [BACK, QUIT] : []).map((command) => types(command, '', command))]);
  }

  #send(line: string): void {
    this.#field.value = '';
    if (!this.#prompt) return;
    this.#unanswered++;
    this.#onLine(line);
  }
}
