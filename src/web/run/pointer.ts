import { byId } from '../dom.js';

/**
 * The buttons change with every input, so the second click of a double-click would hit one that nobody chose.
 * It is dropped, unless it hits one with the same text that may be pressed again and again.
 */
export function ignoreSecondClicks(): void {
  let first: string | null | undefined;
  const onClick = (event: MouseEvent): void => {
    const pressed = (event.target as Element).closest('#offers button');
    if (event.detail <= 1) first = pressed?.textContent;
    else if (first !== undefined && !(pressed?.textContent === first && pressed.matches('.repeats'))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener('click', onClick, { capture: true });
}

/** After a click with the mouse, and at any letter typed elsewhere, typing goes to the field and not to a button. */
export function keepTypingIn(field: HTMLElement): void {
  const isElsewhere = (target: EventTarget | null): boolean =>
    !(target as Element).closest('input:not([type=checkbox]), select');
  document.addEventListener('click', (event) => {
    const isByMouse = event.detail > 0 && (event as PointerEvent).pointerType !== 'touch';
    const isSelecting = getSelection()?.isCollapsed === false && !(event.target as Element).closest('button');
    if (isByMouse && !isSelecting && isElsewhere(event.target)) field.focus({ preventScroll: true });
  });
  document.addEventListener('keydown', ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey && isElsewhere(target))
      field.focus({ preventScroll: true });
  });
}

/** Replaces the buttons. One that had the keyboard's focus hands it to its like, or else to the first. */
export function replaceOffers(offers: readonly HTMLElement[]): void {
  const panel = byId('offers');
  const focused = panel.contains(document.activeElement) ? document.activeElement : null;
  panel.replaceChildren(...offers);
  if (!focused?.matches('button')) return;
  const buttons = [...panel.querySelectorAll('button')];
  (buttons.find(({ textContent }) => textContent === focused.textContent) ?? buttons[0])?.focus({
    preventScroll: true,
  });
}
