import { type Reverse, readPlaces } from '../game/reverse.js';

// The few words that the machine understands in free text.

const YES = ['y', 'yes', 'j', 'ja'];
const NO = ['n', 'no', 'nej'];
const UNDO = ['u', 'undo'];

const isOneOf =
  (words: readonly string[]) =>
  (text: string): boolean =>
    words.includes(text.trim().toLowerCase());

export const isYes = isOneOf(YES);
export const isNo = isOneOf(NO);
export const isUndo = isOneOf(UNDO);

export const replyIn = (text: string, game: Reverse): ReturnType<typeof readPlaces> =>
  isUndo(text)
    ? { problem: { code: 'nothing-to-undo' } }
    : isNo(text)
      ? { places: [] }
      : readPlaces(text, game);
