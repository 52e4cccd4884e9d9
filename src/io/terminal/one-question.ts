import { ReadStream } from 'node:tty';
import { isNo, isYes } from '../../game/replies.js';
import { askLine } from '../../statechart/node/ask-line.js';
import { note, stderr } from '../../statechart/node/output.js';
import { span, textOf } from '../../view/spans.js';
import { truncate } from '../../view/wrap.js';

/** Asks a question outside a game. Returns the index of the choice, or null when there was no answer. */
export async function choose(
  message: string,
  labels: readonly string[],
  isInLines: boolean,
): Promise<number | null> {
  if (isInLines) {
    for (const [at, label] of labels.entries()) note(`${at + 1}. ${label}`);
    return askLine(`${message} (1-${labels.length})`, (line) =>
      labels[Number(line) - 1] ? Number(line) - 1 : null,
    );
  }
  const width = (process.stderr.columns || 80) - 7;
  const choices = labels.map((label, value) => ({ value, name: textOf(truncate([span(label)], width)) }));
  // Inquirer gets a stream of its own, since it leaves its key parser attached to the stream.
  const input = new ReadStream(0);
  const ask = (await import('inquirer')).createPromptModule({ input, output: stderr() });
  const theme = { indexMode: 'number' } as const;
  // Inquirer rejects at Ctrl-C and at the end of input.
  return ask<{ at: number }>({ type: 'select', name: 'at', message, choices, pageSize: 14, theme })
    .then(
      ({ at }) => at,
      () => null,
    )
    .finally(() => input.destroy());
}

export async function confirm(message: string): Promise<boolean> {
  const means = (line: string): boolean | null =>
    line === '' || isYes(line) ? true : isNo(line) ? false : null;
  return (await askLine(`${message} (Y/n)`, means)) ?? false;
}
