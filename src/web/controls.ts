import { BACK, GIVE_UP, HINT, isSentAtOnce, QUIT } from '../machines/input.js';
import type { Prompt } from '../machines/prompts.js';
import type { Question } from '../view/question.js';
import { button, byId, element } from './dom.js';

interface Offer {
  readonly question: Question | null;
  readonly alphabet: readonly string[];
  readonly used: readonly string[];
}

/** The page's way to ask: a text field for the keyboard, and buttons that type for the mouse. */
export class Controls {
  readonly #field = byId<HTMLInputElement>('line');
  readonly #send: (line: string) => void;
  #prompt: Prompt | null = null;

  constructor(send: (line: string) => void) {
    this.#send = send;
    byId('answer').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#submit();
    });
    this.#field.addEventListener('input', (event) => {
      const isWhole = this.#prompt && isSentAtOnce(this.#field.value, this.#prompt);
      if (isWhole && !(event as InputEvent).isComposing) this.#submit();
    });
  }

  offer({ question, alphabet, used }: Offer): void {
    const { prompt = null, choices = [] } = question ?? {};
    this.#prompt = prompt;
    this.#field.disabled = prompt === null;
    this.#field.type = prompt?.kind === 'text' && prompt.entry === 'secret' ? 'password' : 'text';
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
    const hadFocus = byId('offers').contains(document.activeElement);
    byId('offers').replaceChildren(
      ...offers,
      ...(prompt ? [BACK, QUIT] : []).map((command) => types(command, '', command)),
    );
    if (hadFocus) this.focus();
  }

  focus(): void {
    (this.#field.disabled ? byId('restart') : this.#field).focus();
  }

  #submit(): void {
    this.#send(this.#field.value);
    this.#field.value = '';
  }
}
