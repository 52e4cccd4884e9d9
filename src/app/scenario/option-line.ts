import { unknown } from '../../statechart/scenario/syntax.js';
import { PLAY_OPTIONS, type PlayOptions, settingsOf, withOption } from '../options.js';

// Commander needs Node, but scenarios also run in a page. So this file splits an `options` line itself, and
// `withOption` parses each value.

const { player, ...IN_MEMORY } = PLAY_OPTIONS;

const KEYS = new Map(
  Object.entries(IN_MEMORY).map(([key, { flags }]) => [flags.replace(/ .*/, ''), key as keyof PlayOptions]),
);

/** Splits text into words, honouring quotes as a shell does. */
function wordsOf(text: string): string[] {
  const word = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
  if (text.replace(word, '').trim()) throw new Error('A quote is not closed.');
  return (text.match(word) ?? []).map((part) => part.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** Quotes a value so that `wordsOf` reads it back. */
export function quoteWord(text: string): string {
  return /^[\w-]+$/.test(text) ? text : `"${text.replaceAll('"', `"'"'"`)}"`;
}

/** Adds an `options` line to the options so far. */
export function readOptionLine(text: string, before: PlayOptions): PlayOptions {
  const words = wordsOf(text);
  let options = before;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [flag = '', attached] = word.split(/=(.*)/s);
    const key = KEYS.get(flag);
    if (!key)
      throw new Error(
        `${unknown('option', flag, [...KEYS.keys()])} A scenario runs in memory, so it takes no file, player or port.`,
      );
    const value = PLAY_OPTIONS[key].parse ? (attached ?? words.shift()) : true;
    if (value === undefined) throw new Error(`${flag} needs a value.`);
    options = withOption(options, key, value, flag);
  }
  // This throws if the options do not go together.
  settingsOf(options);
  return options;
}
