import { createPrompt, isEnterKey, useKeypress, useState } from '@inquirer/core';
import { span } from '../../view/spans.js';
import { paint } from './colour.js';

export interface KeyConfig {
  readonly message: string;
  isSentAtOnce(typed: string): boolean;
  /** What stands under the line, for what has been typed so far. */
  below(typed: string): string;
}

/** The prompt for a guess of one letter, which may need no Enter. It hands on just what was typed. */
export const keyPrompt = createPrompt<string, KeyConfig>(({ message, isSentAtOnce, below }, done) => {
  const [typed, setTyped] = useState('');
  useKeypress((key, { line }) => {
    if (isEnterKey(key)) done(typed);
    else if (isSentAtOnce(line)) done(line);
    else setTyped(line);
  });
  return [paint([span(` ${message}`, 'strong'), span(` ${typed}`)]), below(typed)];
});
