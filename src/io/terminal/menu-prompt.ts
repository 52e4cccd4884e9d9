import {
  createPrompt,
  isDownKey,
  isEnterKey,
  isUpKey,
  useKeypress,
  usePagination,
  useState,
} from '@inquirer/core';
import { choiceFor } from '../../machines/input.js';
import type { MenuPrompt } from '../../machines/prompts.js';
import { span } from '../../view/spans.js';
import { paint } from './colour.js';

export interface MenuConfig {
  readonly message: string;
  readonly prompt: MenuPrompt;
  /** One for each choice. `more` shows below the menu while the cursor is on it. */
  readonly rows: readonly { readonly id: string; readonly label: string; readonly more: readonly string[] }[];
  readonly cursor: string;
  readonly pageSize: number;
}

/**
 * Inquirer's prompt for a menu. The answer is what was typed, as in line mode, or else the choice under the cursor.
 * The stock `select` would jump to whatever starts with a typed letter, so stray text could choose from it.
 */
export const menuPrompt = createPrompt<string, MenuConfig>((config, done) => {
  const { message, prompt, rows, cursor, pageSize } = config;
  const indexOf = (id: MenuPrompt['initial']): number => rows.findIndex((one) => one.id === id);
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(Math.max(0, indexOf(prompt.initial)));
  useKeypress((key, editor) => {
    if (isEnterKey(key)) return done(typed || (rows[active]?.id ?? ''));
    const step = Number(isDownKey(key, [])) - Number(isUpKey(key, []));
    if (step !== 0) editor.clearLine(0);
    const named = indexOf(choiceFor(editor.line, prompt)?.id);
    setTyped(editor.line);
    setActive(named >= 0 ? named : (active + step + rows.length) % rows.length);
  });
  const page = usePagination({
    items: rows,
    active,
    pageSize,
    loop: false,
    renderItem: ({ item, isActive }) =>
      paint([isActive ? span(`${cursor} ${item.label}`, 'accent') : span(`  ${item.label}`)]),
  });
  const more = (rows[active]?.more ?? []).map((row) => paint([span(` ${row}`, 'accent')]));
  return [` ${paint([span(message, 'strong')])} ${typed}`, [page, ...more].join('\n')];
});
