export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Kind;
}

/** Strings become text nodes. No markup is ever made from a word, a clue or a scenario. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function button(
  className: string,
  onClick: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const made = element('button', className, ...children);
  made.type = 'button';
  made.addEventListener('click', onClick);
  return made;
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener('click', action);
}

/** Reads the JSON that the command put into the page. */
export function pageData<Data>(): Data {
  return JSON.parse(byId('data').textContent ?? '') as Data;
}

export function say(status: string): void {
  byId('status').textContent = status;
}
