import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../button.js';
import { useListener } from '../hooks.js';
import type { Playback } from '../playback.js';

/** How many steps the timeline shows on each side of the current one. */
const REACH = 150;

interface TimelineProps extends Pick<Playback, 'frames' | 'index' | 'loop'> {
  onStep(index: number): void;
}

export function Timeline({ frames, index, loop, onStep }: TimelineProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const first = Math.max(0, index - REACH);
  const isLast = index >= frames.length - 1;
  const stepBy = (steps: number): void => onStep(index + steps);

  // These are the keys that a presenter's clicker sends.
  useListener('keydown', (event) => {
    const steps = { PageUp: -1, PageDown: 1 }[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    stepBy(steps);
  });
  useLayoutEffect(() => {
    const chip = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (!list.current || !chip) return;
    list.current.scrollLeft +=
      chip.getBoundingClientRect().right - list.current.getBoundingClientRect().right + 120;
    if (list.current.contains(document.activeElement)) chip.focus({ preventScroll: true });
  }, [index, frames.length]);

  return (
    <>
      <Button text="← Back" id="back" title="Page Up" disabled={index === 0} onClick={() => stepBy(-1)} />
      <Button text="Forward →" title="Page Down" disabled={isLast} onClick={() => stepBy(1)} />
      <ol id="timeline" aria-label="Timeline" ref={list}>
        {frames.slice(first, index + REACH).map(({ input }, at) => (
          <li key={first + at}>
            {first + at === loop && <b id="loop">again and again:</b>}
            <Button
              text={input}
              aria-current={first + at === index ? 'step' : undefined}
              onClick={() => onStep(first + at)}
            />
          </li>
        ))}
      </ol>
    </>
  );
}
