import type { ComponentChildren, VNode } from 'preact';
import { isName } from '../../../game/player.js';
import { tidy } from '../../../game/text.js';
import { Button } from '../../../statechart/page/button.js';
import { useFocus } from '../../../statechart/page/hooks.js';
import type { Catalogue } from '../../../view/locales/en/index.js';

interface WelcomeProps {
  readonly title: string;
  readonly text: Catalogue;
  /** Those who have played in this browser. */
  readonly pupils: readonly string[];
  readonly children: ComponentChildren;
  onName(name: string): void;
  onNote(text: string): void;
}

export function Welcome({ title, text, pupils, children, onName, onNote }: WelcomeProps): VNode {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = tidy(String(new FormData(event.currentTarget as HTMLFormElement).get('name')));
    if (isName(name)) onName(name);
    else onNote(name ? text.notices['bad-name'] : text.page.name);
  };
  return (
    <main class="card" ref={useFocus<HTMLElement>('input')}>
      <h1 dir="auto">{title}</h1>
      <label for="name">{text.page.name}</label>
      <form onSubmit={submit}>
        <input id="name" name="name" dir="auto" autocomplete="off" spellcheck={false} />
        <button type="submit" class="main">
          {text.page.start}
        </button>
      </form>
      <div class="row" id="pupils">
        {pupils.map((name) => (
          <Button key={name} text={name} dir="auto" onClick={() => onName(name)} />
        ))}
      </div>
      {children}
    </main>
  );
}
