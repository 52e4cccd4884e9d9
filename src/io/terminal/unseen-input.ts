import { graphemes } from '../../game/text.js';
import { QUIT } from '../../machines/input.js';

function suspend(): void {
  if (process.platform === 'win32') return;
  process.stdin.setRawMode(false);
  process.kill(0, 'SIGTSTP');
  process.stdin.setRawMode(true);
}

/**
 * Line editing for a hidden answer. Node can turn echo off only with raw mode, which also turns off the
 * terminal's own line editing.
 */
export function editUnseen(typed: string, keys: string): string {
  let text = typed;
  for (const key of keys.replace(/\r\n?/g, '\n')) {
    const lineStart = text.lastIndexOf('\n') + 1;
    const done = text.slice(0, lineStart);
    const line = text.slice(lineStart);
    if (key === '\x03') process.exit(130);
    else if (key === '\x1a') suspend();
    else if (key === '\x04') text = `${done}${QUIT}\n`;
    else if (key === '\x15') text = done;
    else if (key === '\x7f' || key === '\b') text = done + graphemes(line).slice(0, -1).join('');
    else text += key;
  }
  return text;
}
