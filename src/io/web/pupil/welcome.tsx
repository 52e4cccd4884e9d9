import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isName } from '../../../game/player.js';
import { tidy } from '../../../game/text.js';
import { Button } from '../../../statechart/page/button.js';
import { useFocus } from '../../../statechart/page/hooks.js';
import type { Catalogue } from '../../../view/locales/en/index.js';
import { Field } from './field.js';

interface WelcomeProps {
  readonly title: string;
  readonly text: Catalogue;
  /** Those who have played in this browser. */
  readonly pupils: readonly string[];
  readonly children: ComponentChildren;
  onName(name: string): void;
  onRemove(name: string): void;
  onNote(text: string): void;
}

export function Welcome({ title, text, pupils, children, onName, onRemove, onNote }: WelcomeProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const submit = (typed: string): void => {
    const name = tidy(typed);
    if (isName(name)) onName(name);
    else onNote(name ? text.notices['bad-name'] : text.page.name);
  };
  return (
    <main class="card" ref={useFocus<HTMLElement>('input')}>
      <h1 dir="auto">{title}</h1>
      <label for="name">{text.page.name}</label>
      <Field id="name" field={field} button={text.page.start} buttonClass="main" onText={submit} />
      <div class="row" id="pupils">
        {pupils.map((name) => (
          <span key={name}>
            <Button text={name} dir="auto" onClick={() => onName(name)} />
            <Button text="×" aria-label={text.page.remove(name)} onClick={() => onRemove(name)} />
          </span>
        ))}
      </div>
      {children}
    </main>
  );
}
