import type { VNode } from 'preact';
import type { FittedScreen } from '../../../app/frame.js';

export function GameScreen({ screen: { lines, columns } }: { screen: FittedScreen }): VNode {
  return (
    <pre id="screen" tabindex={0} aria-live="polite" style={{ '--columns': columns }}>
      {lines.map((line) => [line.map(({ text, style }) => <span class={style}>{text}</span>), '\n'])}
    </pre>
  );
}
