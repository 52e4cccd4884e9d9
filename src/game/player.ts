import { hasControls } from './text.js';

/** No longer, so that any name makes a file's name. */
export const LONGEST_NAME = 30;

export const isName = (name: string): boolean =>
  name !== '' && [...name].length <= LONGEST_NAME && !hasControls(name);
