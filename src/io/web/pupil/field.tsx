import type { InputHTMLAttributes, RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../../statechart/page/button.js';

interface FieldProps
  extends Pick<InputHTMLAttributes, 'id' | 'lang' | 'placeholder' | 'aria-label' | 'autocapitalize'> {
  readonly field: RefObject<HTMLInputElement | null>;
  readonly button: string;
  readonly buttonClass?: string;
  onText(text: string): void;
}

/** A field and its button. It is no form, since learning platforms often show a page in a frame that blocks forms. */
export function Field({ field, button, buttonClass = '', onText, ...attributes }: FieldProps): VNode {
  // Preact would set the property, for which "off" is true.
  useLayoutEffect(() => field.current?.setAttribute('autocorrect', 'off'), []);
  const send = (): void => onText(field.current?.value ?? '');
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // The same key would otherwise press the button that gets the focus next.
    event.preventDefault();
    send();
  };
  return (
    <div class="row field">
      <input
        {...attributes}
        ref={field}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="send"
        onKeyDown={sendOnEnter}
      />
      <Button text={button} class={buttonClass} onClick={send} />
    </div>
  );
}
