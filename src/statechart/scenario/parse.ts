import { millisecondsIn } from '../duration.js';
import { messageOf } from '../plain.js';
import { commonChecks } from './checks.js';
import type { Action, Directive, Stage, Subject } from './subject.js';
import { contentsOf, firstWord, known, Malformed } from './syntax.js';

export type NumberedAction = Action & { readonly line: number };

function split(content: string): [name: string, rest: string] {
  if (content.startsWith('>')) return ['>', content.replace(/^> ?/, '')];
  const [word, rest] = firstWord(content);
  if (word !== 'not') return [word, rest];
  const [verb, object] = firstWord(rest);
  return [`not ${verb}`, object];
}

/** Reads lines for one run, in as many pieces as they come. */
export class Parser {
  readonly #stage: Stage;
  readonly #directives: Readonly<Record<string, Directive>>;
  #linesRead = 0;
  #hasBegun = false;

  constructor(subject: Subject, stage: Stage) {
    this.#stage = stage;
    this.#directives = {
      ...commonChecks(subject, stage),
      wait: (text) => ({ kind: 'wait', ms: millisecondsIn(text) }),
      ...stage.directives,
    };
  }

  /** Throws `Malformed`. */
  read(text: string): NumberedAction[] {
    const lines = contentsOf(text);
    const actions: NumberedAction[] = [];
    let next = 0;
    const takeRows = (): string[] => {
      const first = next;
      while (lines[next]?.startsWith('|')) next++;
      return lines.slice(first, next).map((row) => row.slice(1));
    };
    while (next < lines.length) {
      const content = lines[next++] ?? '';
      const line = this.#linesRead + next;
      try {
        if (content !== '' && !content.startsWith('#'))
          actions.push({ ...this.#actionOf(content, line, takeRows), line });
      } catch (error) {
        throw new Malformed(line, messageOf(error));
      }
    }
    this.#linesRead += lines.length;
    this.#stage.checkSetup?.();
    return actions;
  }

  #actionOf(content: string, line: number, takeRows: () => string[]): Action {
    if (content.startsWith('|')) throw new Error('A line that starts with | must follow "screen".');
    const [word, rest] = split(content);
    const name = Object.hasOwn(this.#directives, word)
      ? word
      : known('directive', word, Object.keys(this.#directives));
    const action = (this.#directives[name] as Directive)(rest, line, takeRows);
    if (action.kind === 'setup' && this.#hasBegun)
      throw new Error(`"${name}" must come before any input or check.`);
    this.#hasBegun ||= action.kind !== 'setup' && action.kind !== 'cue';
    return action;
  }
}
