import { PassThrough, type Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createPromptModule } from 'inquirer';
import { BACK } from '../../app/events.js';
import type { MenuPrompt, Prompt } from '../../view/prompts.js';
import { choiceLabels } from '../../view/render.js';
import { span, textOf, truncate, widthOf, wrap } from '../../view/spans.js';
import { type TextConfig, textPrompt } from './key-prompt.js';
import { KEY, type Keyboard } from './keyboard.js';

interface PromptPlace extends Pick<TextConfig, 'footer' | 'width' | 'suggest'> {
  readonly keyboard: Keyboard;
  readonly output: Writable;
  /** How many rows a menu's choices may take. */
  readonly menuRows: number;
}

/** A line for the machine (null at the end of input), or a key that is the terminal's business. */
export type Answer = { line: string | null } | { key: string };

const LINE_FOR_KEY: Record<string, string | null> = { [KEY.escape]: BACK, [KEY.endOfInput]: null };
const TERMINAL_KEYS: readonly string[] = [KEY.interrupt, KEY.suspend, KEY.redraw];

function menuQuestion(
  { message, choices, initial }: MenuPrompt,
  { width, menuRows, footer }: PromptPlace,
): object {
  const labels = choiceLabels(choices);
  const room = width - `> ${choices.length}. `.length - 1;
  const isCut = (label: string): boolean => widthOf(label) > room;
  // A summary that does not fit its row shows below the menu, which takes two rows.
  const pageSize = Math.max(1, menuRows - (labels.some(isCut) ? 2 : 0));
  const scrolls = choices.length > pageSize;
  return {
    type: 'select',
    message: scrolls ? `${message} (scroll for all ${choices.length})` : message,
    default: initial,
    pageSize,
    loop: !scrolls,
    choices: choices.map(({ name, summary }, at) => {
      const label = labels[at] ?? name;
      const description = isCut(label)
        ? wrap([span(summary)], width - 1)
            .slice(0, 2)
            .map(textOf)
            .join('\n')
        : undefined;
      return { value: name, name: textOf(truncate([span(label)], room)), description };
    }),
    theme: { prefix: '', indexMode: 'number', keybindings: [], style: { keysHelpTip: () => footer } },
  };
}

/** Asks one question through Inquirer, feeding it the keyboard's keys one at a time on a stream of its own. */
export async function askInquirer(prompt: Prompt, place: PromptPlace): Promise<Answer> {
  const { keyboard, output, footer, width, suggest } = place;
  const input = new PassThrough();
  const abort = new AbortController();
  const ask = createPromptModule({ input, output, signal: abort.signal, clearPromptOnDone: true });
  ask.registerPrompt('text', textPrompt);
  const question =
    prompt.kind === 'menu'
      ? menuQuestion(prompt, place)
      : { type: 'text', message: prompt.message, entry: prompt.entry, footer, width, suggest };

  let isOpen = true;
  const answered = ask<{ line: string }>({ ...question, name: 'line' } as Parameters<
    typeof ask<{ line: string }>
  >[0]);
  const closed = Promise.allSettled([answered]).then(() => {
    isOpen = false;
  });

  const fed: string[] = [];
  // The pause lets the prompt act on a key, and perhaps finish, before the next is taken from the queue.
  for (await nextTurn(); isOpen; await nextTurn()) {
    const key = await keyboard.read();
    const line = LINE_FOR_KEY[key];
    if (line === undefined && !TERMINAL_KEYS.includes(key)) {
      fed.push(key);
      input.write(key);
      continue;
    }
    abort.abort();
    await closed;
    if (line !== undefined) return { line };
    // The question will be asked again, and should then hold what was typed.
    keyboard.unread(fed);
    return { key };
  }
  return { line: (await answered).line };
}
