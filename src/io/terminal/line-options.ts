import { isDumbTerminal } from '../../statechart/node/output.js';

export type LineOptions = Partial<Record<'plain' | 'screenReader' | 'spell' | 'json', boolean>>;

/** Whether output should only be appended, even on a terminal. */
export function wantsLines({ plain, screenReader, spell, json }: LineOptions): boolean {
  return Boolean(plain || screenReader || spell || json) || isDumbTerminal();
}
