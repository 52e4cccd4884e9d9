import { type Guess, readGuess } from '../game/guess.js';
import { lettersOf } from '../game/letters/letters.js';
import { type Reason, reasonOf } from '../game/problem.js';
import { type Context, required, roundOf, takesWords } from './context.js';

// These functions build the `params` of guards and actions. XState checks the type of each against the event
// of its transition.

export const text = ({ event }: { event: { text: string } }): string => event.text;

export function guess({
  context,
  event,
}: {
  context: Context;
  event: { text: string; isWhole?: boolean };
}): Guess {
  const round = roundOf(context);
  // A mistyped command must not cost a life.
  const isWord = (): boolean =>
    !event.text.trim().startsWith('/') && lettersOf(event.text).length > round.rules.lettersPerGuess;
  const isWhole = event.isWhole || (takesWords(context) && isWord());
  return readGuess(event.text, round, { isWhole, isOneAlphabet: context.settings.oneAlphabet });
}

export const heldGuess = ({ context }: { context: Context }): Guess => required(context.heldGuess, 'a guess');

export const output = <Output>({ event }: { event: { output: Output } }): Output => event.output;

export const reason = ({ event }: { event: { error: unknown } }): Reason => reasonOf(event.error);

export const pasted = ({ event }: { event: { isPasted?: boolean } }): boolean => event.isPasted ?? false;
