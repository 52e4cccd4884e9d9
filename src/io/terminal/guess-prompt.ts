import { createPrompt, isEnterKey, useKeypress, useState } from '@inquirer/core';
import { isSentAtOnce, lineAfterKey } from '../../machines/input.js';
import type { TextPrompt } from '../../machines/prompts.js';
import { span } from '../../view/spans.js';
import { paint } from './colour.js';

export interface GuessConfig {
  readonly message: string;
  readonly prompt: TextPrompt;
  /** The remark to show under the line. `isCut` says that the last key was dropped. */
  remarkOn(typed: string, isCut: boolean): string;
}

/** Inquirer's prompt for a guess of one letter, which may need no Enter. */
export const guessPrompt = createPrompt<string, GuessConfig>(({ message, prompt, remarkOn }, done) => {
  const [typed, setTyped] = useState('');
  const [isCut, setCut] = useState(false);
  useKeypress((key, editor) => {
    if (isEnterKey(key)) return done(typed);
    const line = lineAfterKey(typed, editor.line, prompt);
    setCut(line !== editor.line);
    setTyped(line);
    if (isSentAtOnce(line, prompt)) done(line);
    else if (line !== editor.line) {
      editor.clearLine(0);
      editor.write(line);
    }
  });
  return [` ${paint([span(message, 'strong')])} ${typed}`, remarkOn(typed, isCut)];
});
