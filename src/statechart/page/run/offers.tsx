import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useListener } from '../hooks.js';

/** The buttons that send an input. They change with every input, which neither the keyboard nor the mouse expects. */
export function Offers({ children }: { children: ComponentChildren }): VNode {
  const panel = useRef<HTMLDivElement>(null);

  // A button that goes hands the focus to the first.
  const focused = panel.current?.querySelector<HTMLElement>(':focus');
  useLayoutEffect(() => {
    const heir = focused?.isConnected === false ? panel.current?.querySelector('button') : focused;
    heir?.focus({ preventScroll: true });
  });

  // The second click of a double-click would hit a button that nobody chose, or send an empty field.
  // It is dropped, unless it hits the same one, and that may be pressed again and again.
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
