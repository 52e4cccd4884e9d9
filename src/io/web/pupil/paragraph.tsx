import type { VNode } from 'preact';
import type { Line } from '../../../view/spans.js';

/** Draws a line of the view. Each span is isolated, since a word may run right to left inside a sentence. */
export function Paragraph({ line, id }: { line: Line; id?: string }): VNode {
  return (
    <p id={id}>
      {line.map(({ text, style }) => (
        <bdi class={style}>{text}</bdi>
      ))}
    </p>
  );
}
