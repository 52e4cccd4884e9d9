import type { VNode } from 'preact';
import type { Line } from '../../../view/spans.js';

/** A line of the view as a paragraph. A word or a clue may run the other way than the sentence around it. */
export function ParsedLine({ line, id }: { line: Line; id?: string }): VNode {
  return (
    <p id={id}>
      {line.map(({ text, style }) => (
        <bdi class={style}>{text}</bdi>
      ))}
    </p>
  );
}
