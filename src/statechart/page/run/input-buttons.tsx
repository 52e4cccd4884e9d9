import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useListener } from '../hooks.js';

/** The buttons that send an input. They change after each input, so focus and double-clicks need care. */
export function InputButtons({ children }: { children: ComponentChildren }): VNode {
  const panel = useRef<HTMLDivElement>(null);

  // If the focused button disappears, the first button takes the focus.
  const focused = panel.current?.querySelector<HTMLElement>(':focus');
  useLayoutEffect(() => {
    const heir = focused?.isConnected === false ? panel.current?.querySelector('button') : focused;
    heir?.focus({ preventScroll: true });
  });

  // The second click of a double-click would hit a button that nobody chose, or send an empty field.
  // It is dropped, unless it hits the same button and that button may be pressed repeatedly.
  const firstClicked = useRef<Element>(null);
  useListener('click', (event) => {
    const clicked = (event.target as Element).closest('#offers button, #answer button');
    if (event.detail <= 1) firstClicked.current = clicked;
    else if (firstClicked.current && !(clicked === firstClicked.current && clicked.matches('.repeats'))) {
      event.preventDefault();
      event.stopPropagation();
    }
  });

  return (
    <div id="offers" class="buttons" ref={panel}>
      {children}
    </div>
  );
}
