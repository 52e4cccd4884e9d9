import { type Reverse, readPlaces } from './reverse.js';
import { tidy } from './text.js';

type ReplyKind = 'yes' | 'no' | 'undo';

/** The few words that the machine understands in free text, in lower case. */
export interface Replies extends Readonly<Record<ReplyKind, readonly string[]>> {
  /** What the menus call their choices, by id. */
  readonly names?: Readonly<Record<string, string>>;
}

const IN_ANY_LANGUAGE: Replies = {
  yes: ['y', 'yes', 'j', 'ja'],
  no: ['n', 'no', 'nej'],
  undo: ['u', 'undo'],
};

const means =
  (reply: ReplyKind) =>
  (text: string, own: Replies | null = null): boolean =>
    [...IN_ANY_LANGUAGE[reply], ...(own?.[reply] ?? [])].includes(tidy(text).toLowerCase());

export const isYes = means('yes');
export const isNo = means('no');
export const isUndo = means('undo');

export function replyIn(text: string, game: Reverse, own: Replies | null): ReturnType<typeof readPlaces> {
  if (isUndo(text, own)) return { problem: { code: 'nothing-to-undo' } };
  return isNo(text, own) ? { places: [] } : readPlaces(text, game);
}
