import { keyOf } from '../../game/entry.js';
import type { MenuPrompt, TextPrompt } from '../../machines/prompts.js';
import { widthOf } from '../../statechart/text.js';
import type { Catalogue } from '../../view/locales/en/index.js';
import { type Question, remarkOn } from '../../view/question.js';
import { choiceLabels, menuHeading } from '../../view/render.js';
import { span, textOf } from '../../view/spans.js';
import { truncate, wrap } from '../../view/wrap.js';
import { paint } from './colour.js';
import type { GuessConfig } from './guess-prompt.js';
import type { MenuConfig } from './menu-prompt.js';

/** A match in a search: the line that it stands for, and how it is shown. */
export interface Suggestion {
  readonly value: string;
  readonly name: string;
}

/** The room below the screen, and what a prompt needs to fill it. */
export interface PromptArea {
  readonly width: number;
  /** The rows under the prompt's own line. */
  readonly rows: number;
  readonly text: Catalogue;
  readonly cursor: string;
  suggest(typed: string): Promise<readonly Suggestion[]>;
}

const fitted = (label: string, width: number): string => textOf(truncate([span(label)], width));

function menuConfig(question: Question, prompt: MenuPrompt, area: PromptArea): MenuConfig {
  const { text, width, cursor } = area;
  const rows = choiceLabels(question).map((numbered, at) => {
    const isCut = widthOf(numbered) > width - 3;
    const more = isCut ? wrap([span(question.choices[at]?.summary ?? '')], width - 2).slice(0, 2) : [];
    return { id: question.choices[at]?.id ?? '', label: fitted(numbered, width - 3), more: more.map(textOf) };
  });
  const pageSize = Math.max(1, area.rows - rows.reduce((most, { more }) => Math.max(most, more.length), 0));
  const scroll = rows.length > pageSize ? ` ${text.screen.scroll(rows.length)}` : '';
  return {
    message: fitted(menuHeading(question.message + scroll), width - 2),
    prompt,
    rows,
    cursor,
    pageSize,
  };
}

function guessConfig(message: string, prompt: TextPrompt, { text, width }: PromptArea): GuessConfig {
  const remark: GuessConfig['remarkOn'] = (typed, isCut) =>
    wrap([span(remarkOn(typed, isCut, prompt, text), 'accent')], width - 2)
      .map((line) => ` ${paint(line)}`)
      .join('\n');
  return { message, prompt, remarkOn: remark };
}

function searchConfig(
  message: string,
  prompt: TextPrompt,
  { suggest, width, rows, cursor }: PromptArea,
): object {
  const source = async (typed = ''): Promise<Suggestion[]> => {
    const found = await suggest(typed);
    const whole = found.find(({ value }) => value === typed);
    // Enter takes the first line. Only a whole entry can be removed, but a part is worth searching for.
    const matches = found.filter(
      ({ value }) => typed && prompt.id === 'remove' && keyOf(value).includes(keyOf(typed)),
    );
    const first = whole ? [whole] : matches.length > 0 ? matches : [{ value: typed, name: typed }];
    return [...new Set([...first, ...found])].map(({ value, name }) => ({
      value,
      name: fitted(name, width - 3),
    }));
  };
  // An empty prefix would be left out, and the margin with it.
  const theme = { prefix: '\x1b[m', icon: { cursor }, style: { keysHelpTip: () => '' } };
  return { message, theme, source, pageSize: rows };
}

/** One of Inquirer's prompts, with its settings. None validates: judging an answer is the machine's job. */
export function inquirerQuestion(question: Question, area: PromptArea): object {
  const { prompt, message } = question;
  const theme = { prefix: '' };
  if (prompt.kind === 'menu') return { type: 'menu', ...menuConfig(question, prompt, area) };
  switch (prompt.entry) {
    case 'key':
    case 'character':
      return { type: 'guess', ...guessConfig(message, prompt, area) };
    case 'search':
      return { type: 'search', ...searchConfig(message, prompt, area) };
    case 'secret':
      return { type: 'password', message, theme, mask: true, toggleMask: false };
    default:
      return { type: 'input', message, theme, default: prompt.draft, prefill: 'editable' };
  }
}
