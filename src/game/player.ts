import { hasControls } from './text.js';

/** This limit keeps any name short enough for a file name. */
export const LONGEST_NAME = 30;

export const isName = (name: string): boolean =>
  name !== '' && [...name].length <= LONGEST_NAME && !hasControls(name);
