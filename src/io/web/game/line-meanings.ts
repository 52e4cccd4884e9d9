import { firstWord } from '../../../statechart/scenario/syntax.js';

/**
 * Describes a scenario's setup and port lines in a player's words. Null means that a line is not worth
 * describing.
 */
const MEANINGS: Record<string, (text: string) => string | null> = {
  options: (text) =>
    text === '--evil' ? 'the evil keeper, who is turned on under rules' : `the option ${text}`,
  start: (text) => `starting as "hangman ${text}" does`,
  deal: (text) => `the word "${text.replace(/ \(.*/, '')}"${text.includes('(') ? ', which has a clue' : ''}`,
  round: (text) => (text.includes('"isDailyDone":true') ? 'a daily word that has been played' : null),
  record: (text) =>
    text.includes('"waiting":"') ? 'a round that was left in the record' : 'a record of rounds',
  bank: (text) => (text.includes('"editable":false') ? 'a bank that is read-only' : null),
  fail: (port) => `a failure of the ${port} port`,
  advice: (text) => (text.startsWith('-') ? 'a solver with no letter left' : null),
  found: (text) =>
    `a search that finds ${text === '[]' ? 'nothing' : text.includes('","') ? 'several entries' : 'one entry'}`,
  opened: (text) => (text ? 'a list that can be read in several ways' : 'a list that opens'),
};

export function meaningOf(line: string): string | null {
  const [name, text] = firstWord(line);
  return MEANINGS[name]?.(text) ?? null;
}
