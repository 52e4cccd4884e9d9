import { messageOf } from '../../game/text.js';
import { known } from '../../statechart/scenario/syntax.js';
import { PLAY_OPTIONS, type PlayOptions, settingsOf, withOption } from '../options.js';

const NOT_IN_MEMORY = [
  '--bank',
  '--encoding',
  '--separator',
  '--column',
  '--clue-column',
  '--sheet',
  '--builtin',
  '--record',
  '--force',
  '--watch',
  '--port',
  '--player',
  '--no-save',
];

const KEY_BY_FLAG = new Map(
  Object.entries(PLAY_OPTIONS).map(([key, { flags }]) => [
    flags.split(' ')[0] ?? '',
    key as keyof PlayOptions,
  ]),
);

/** Splits as a shell does, as far as quotes go. */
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
    if (NOT_IN_MEMORY.includes(flag))
      throw new Error(`A scenario runs in memory, so it cannot take ${flag}.`);
    const key = KEY_BY_FLAG.get(known('option', flag, [...KEY_BY_FLAG.keys()])) as keyof PlayOptions;
    const value = PLAY_OPTIONS[key].parse ? (attached ?? words.shift()) : true;
    if (value === undefined) throw new Error(`${flag} needs a value.`);
    try {
      options = withOption(options, key, value);
    } catch (error) {
      throw new Error(`${flag}: ${messageOf(error)}`);
    }
  }
  // Called for its check that the options go together.
  settingsOf(options);
  return options;
}
