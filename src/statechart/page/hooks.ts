import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Makes an object once, and renders again whenever it reports a change. */
export function useModel<Model>(make: (onChange: () => void) => Model): Model {
  const [, setChanges] = useState(0);
  const [model] = useState(() => make(() => setChanges((changes) => changes + 1)));
  return model;
}

/** Listens on the whole page in the capture phase. Events inside the editor are left to the editor. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Type]): void => {
      if (!(event.target instanceof Element && event.target.closest('.editor'))) listener(event);
    };
    addEventListener(type, hear, true);
    return () => removeEventListener(type, hear, true);
  });
}

/** Focuses a part of a screen that has just replaced another, so that the keyboard focus is not lost. */
export function useFocus<Whole extends HTMLElement>(selector: string): RefObject<Whole | null> {
  const whole = useRef<Whole>(null);
  useLayoutEffect(
    () => whole.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }),
    [],
  );
  return whole;
}
