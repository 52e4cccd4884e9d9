import { firstWord } from '../../statechart/scenario/syntax.js';

/** A scenario's setup and port lines, as a player would put them. Null is not worth saying. */
const MEANINGS: Record<string, (text: string) => string | null> = {
  options: (text) => `the option ${text}`,
  start: (text) => `starting as "hangman ${text}" does`,
  deal: (text) => `the word "${text.replace(/ \(.*/, '')}"${text.includes('(') ? ', which has a clue' : ''}`,
  evil: () => 'the evil keeper, who is turned on under rules',
  round: () => 'a daily word that has been played',
  record: () => 'a round that was left in the record',
  bank: () => 'a bank that is read-only',
  fail: (port) => `a ${port} port that fails`,
  advice: (text) => (text.startsWith('-') ? 'a solver with no letter left' : null),
  saved: (outcome) => (outcome === 'removed' ? 'a word that was removed' : null),
  found: (text) =>
    text.includes(',') ? 'a search that finds several entries' : 'a search that finds one entry',
  opened: (text) => (text ? 'a list that can be read in several ways' : 'a list that opens'),
};

export function meaningOf(line: string): string | null {
  const [name, text] = firstWord(line);
  return MEANINGS[name]?.(text) ?? null;
}
