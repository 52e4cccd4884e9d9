import type { VNode } from 'preact';
import type { GameFrame } from '../../../app/frame.js';

export function GameScreen({ frame }: { frame: GameFrame }): VNode {
  return (
    <pre id="screen" tabindex={0} aria-live="polite">
      {frame.screen.map((line) => [line.map(({ text, style }) => <span class={style}>{text}</span>), '\n'])}
    </pre>
  );
}
