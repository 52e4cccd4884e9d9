import { createPrompt, isEnterKey, useKeypress, useState } from '@inquirer/core';

export interface KeyConfig {
  isSentAtOnce(typed: string): boolean;
  /** The line and what stands under it, for what has been typed so far. */
  rowsFor(typed: string): [line: string, below: string];
  /** Is told the answer at once, where `done` would first take the prompt down. */
  send(line: string): void;
}

/** The prompt for a guess of one letter, which may need no Enter. It hands on just what was typed. */
export const keyPrompt = createPrompt<string, KeyConfig>(({ isSentAtOnce, rowsFor, send }) => {
  const [typed, setTyped] = useState('');
  useKeypress((key, { line }) => {
    if (isEnterKey(key)) send(typed);
    else if (isSentAtOnce(line)) send(line);
    else setTyped(line);
  });
  return rowsFor(typed);
});
