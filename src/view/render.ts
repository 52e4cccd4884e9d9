import { padded, widthOf } from '../statechart/text.js';
import { keysText, type Question } from './question.js';
import type { Screen } from './screen.js';
import { inAscii, type Line, span, textOf, withMarks } from './spans.js';

/** Joins the blocks that are not empty, with a blank line between. */
export function stack(...blocks: (readonly Line[])[]): Line[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, at) => (at ? [[], ...block] : block));
}

export function choiceLabels({ choices }: Question): string[] {
  const width = choices.reduce((most, { name, summary }) => Math.max(most, summary ? widthOf(name) : 0), 0);
  const digits = choices.reduce((most, { number }) => Math.max(most, String(number).length), 0);
  return choices.map(
    ({ number, name, summary }) =>
      span(`${String(number).padStart(digits)}. ${padded(name, width)}  ${summary}`.trimEnd()).text,
  );
}

export const menuHeading = (message: string): string => message.replace(/(?<!\?)$/, ':');

export function questionLines({ question, text }: Screen, mode: 'terminal' | 'lines'): Line[] {
  if (question === null) return [];
  const { prompt, message } = question;
  if (prompt.kind === 'text') return [[span(keysText(question, mode, text))], [span(message)]];
  return [[span(menuHeading(message))], ...choiceLabels(question).map((label) => [span(label.trimStart())])];
}

/** The screen as line mode prints it: nothing wrapped, one fact a line, and the prompt last. */
export function renderText(screen: Screen): string {
  const heading = screen.question ? [inAscii([span(screen.title)])] : [];
  const lines = stack(
    screen.banner,
    [...heading, [span(screen.score)], ...(screen.streak ? [[span(screen.streak)]] : [])],
    screen.picture.map(inAscii).filter((row) => textOf(row).trim()),
    screen.body.filter((line) => line.length > 0).flatMap(withMarks),
    screen.table,
    screen.messages,
    screen.roundPanel?.share.map(inAscii) ?? [],
    questionLines(screen, 'lines'),
  );
  return lines.map((line) => textOf(line).trimEnd()).join('\n');
}
