import type { Reading, ReadOptions } from './layout.js';
import { declaredFormat, ownFormat } from './own-format.js';

export function recognise(text: string, _options: ReadOptions): Reading {
  return declaredFormat(text) ?? ownFormat(text, 'no other layout was recognised');
}
