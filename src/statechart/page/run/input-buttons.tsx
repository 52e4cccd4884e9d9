import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useListener } from '../hooks.js';

/** Clicks on one choice that are further apart than this are meant one by one. */
const DOUBLE_CLICK_MS = 250;

/**
 * Drops the second click of a double click on an input's button, unless that button has the class `repeats`.
 * It also drops a quick click on a button that has taken the place of the one that was meant.
 */
export function useSingleClicks(): void {
  const last = useRef<{ button: Element | null; text: string | undefined; time: number }>(null);
  useListener('click', (event) => {
    const button = (event.target as Element).closest('#offers button, #answer button, #clock button');
    const before = last.current;
    const now = { button, text: button?.textContent, time: event.timeStamp };
    const isSame = button === before?.button && now.text === before.text;
    const isSlow = isSame && now.time - before.time > DOUBLE_CLICK_MS;
    const isMeant = isSame && button?.matches(isSlow ? '.repeats, .choice' : '.repeats');
    if (event.detail <= 1 || !before?.button || isMeant) last.current = now;
    else {
      event.preventDefault();
      event.stopPropagation();
    }
  });
}

/** The buttons that send an input. They change after each input, so if the focused one goes, the first takes the focus. */
export function InputButtons({ children }: { children: ComponentChildren }): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const focused = panel.current?.querySelector<HTMLElement>(':focus');
  useLayoutEffect(() => {
    const heir = focused?.isConnected === false ? panel.current?.querySelector('button') : focused;
    heir?.focus({ preventScroll: true });
  });
  return (
    <div id="offers" class="buttons" ref={panel}>
      {children}
    </div>
  );
}
