import { isSentAtOnce } from '../../machines/input.js';
import type { MenuPrompt, Prompt, TextPrompt } from '../../machines/prompts.js';
import type { Catalogue } from '../../view/locales/en/index.js';
import { type Question, remarkOn } from '../../view/question.js';
import { choiceLabels } from '../../view/render.js';
import { span, textOf, truncate, widthOf, wrap } from '../../view/spans.js';
import { paint } from './colour.js';
import type { KeyConfig } from './key-prompt.js';

/** A match in a search: the line that it stands for, and how it is shown. */
export interface Suggestion {
  readonly value: string;
  readonly name: string;
}

/** Where a question is asked. */
export interface Place {
  readonly text: Catalogue;
  readonly isAscii: boolean;
  readonly footer: string;
  readonly width: number;
  /** How many rows a menu's choices may take. */
  readonly menuRows: number;
  suggest(text: string): Promise<readonly Suggestion[]>;
}

/** One of Inquirer's prompts, with its settings. */
export interface InquirerQuestion {
  readonly type: 'select' | 'input' | 'password' | 'search' | 'key';
  readonly message: string;
  readonly [setting: string]: unknown;
}

/** `input` and `password` put a space after an empty prefix. The others get the same margin from one that only looks empty. */
function themeFor({ footer, isAscii }: Place, prefix = '\x1b[m'): object {
  return {
    prefix,
    keybindings: [],
    icon: { cursor: isAscii ? '>' : '❯' },
    style: { keysHelpTip: () => footer },
  };
}

const fitted = (label: string, width: number): string => textOf(truncate([span(label)], width));

/** `typed` stands after the menu's name, and `highlighted` is the id that the cursor starts on. */
export function menuQuestion(
  question: Question,
  place: Place,
  typed: string,
  highlighted: MenuPrompt['initial'],
): InquirerQuestion {
  const [{ message, choices }, { text, width, menuRows }] = [question, place];
  const labels = choiceLabels(question);
  const room = width - `> ${choices.length}. `.length - 1;
  const isCut = (label: string): boolean => widthOf(label) > room;
  // A summary that does not fit its row shows below the menu, which takes two rows.
  const pageSize = Math.max(1, menuRows - (labels.some(isCut) ? 2 : 0));
  const scrolls = choices.length > pageSize;
  const title = scrolls ? `${message} ${text.screen.scroll(choices.length)}` : message;
  return {
    type: 'select',
    message: fitted(typed ? `${message}: ${typed}` : title, width - 2),
    default: highlighted,
    pageSize,
    loop: !scrolls,
    choices: choices.map(({ id, summary }, at) => {
      const label = labels[at] ?? id;
      const rows = isCut(label) ? wrap([span(summary)], width - 1).slice(0, 2) : [];
      return { value: id, name: fitted(label, room), description: rows.map(textOf).join('\n') };
    }),
    theme: { ...themeFor(place), indexMode: 'number' },
  };
}

/** No question validates: judging an answer is the machine's job. */
export function textQuestion(prompt: TextPrompt, message: string, place: Place): InquirerQuestion {
  const { width, suggest } = place;
  const theme = themeFor(place, '');
  if (prompt.entry === 'secret') return { type: 'password', message, theme, mask: true, toggleMask: false };
  if (prompt.entry === 'line' || prompt.entry === 'lines')
    return { type: 'input', message, theme, default: prompt.draft, prefill: 'editable' };
  if (prompt.entry === 'search') {
    // What was typed comes first, so that Enter never takes an entry that it is only a part of.
    const source = async (typed = ''): Promise<Suggestion[]> => {
      const found = await suggest(typed);
      const first = found.find(({ value }) => value === typed) ?? { value: typed, name: typed };
      return [...new Set([first, ...found])].map(({ value, name }) => ({
        value,
        name: fitted(name, width - 3),
      }));
    };
    return { type: 'search', message, theme: themeFor(place), source, pageSize: place.menuRows - 1 };
  }
  const config: Omit<KeyConfig, 'send'> = {
    isSentAtOnce: (typed) => isSentAtOnce(typed, prompt),
    rowsFor: (typed) => guessRows(prompt, message, place, typed),
  };
  return { type: 'key', message, ...config };
}

/** Whether it is asked by our own prompt, whose empty form is drawn with the screen. */
export const isGuessPrompt = (prompt: Prompt): prompt is TextPrompt =>
  prompt.kind === 'text' && (prompt.entry === 'key' || prompt.entry === 'character');

export function guessRows(
  prompt: TextPrompt,
  message: string,
  { text, width, footer }: Place,
  typed = '',
): [line: string, below: string] {
  const remark = wrap([span(remarkOn(typed, prompt, text), 'accent')], width - 2).map(
    (line) => ` ${paint(line)}`,
  );
  return [paint([span(` ${message}`, 'strong'), span(` ${typed}`)]), [...remark, footer].join('\n')];
}
