import type { GameFrame } from '../../app/frame.js';
import { byId, element } from '../dom.js';

export function showScreen({ screen, question }: GameFrame): void {
  const rows = screen.flatMap((line) => [
    ...line.map(({ text, style }) => element('span', style, text)),
    '\n',
  ]);
  byId('screen').replaceChildren(...rows);
  byId('question').textContent = question;
}
