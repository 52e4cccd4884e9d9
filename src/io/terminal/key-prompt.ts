import {
  createPrompt,
  isDownKey,
  isEnterKey,
  isTabKey,
  isUpKey,
  useKeypress,
  useState,
} from '@inquirer/core';
import { graphemes } from '../../game/text.js';
import { GIVE_UP, ONE_CHARACTER_NOTE, type TextPrompt } from '../../view/prompts.js';
import { type Line, span, truncate, wrap } from '../../view/spans.js';
import { paint } from './colour.js';

export interface TextConfig {
  readonly message: string;
  readonly entry: TextPrompt['entry'];
  readonly footer: string;
  readonly width: number;
  /** Entries that contain the text, for a search. */
  readonly suggest: (text: string) => readonly string[];
}

interface Typed {
  readonly text: string;
  /** What was typed before the arrows replaced it with a suggestion. */
  readonly query: string;
  readonly wasCut: boolean;
}

/** What the prompt holds once the line editor has taken a key. */
function held(line: string, entry: TextConfig['entry']): Typed {
  if (entry !== 'key' && entry !== 'character') return { text: line, query: line, wasCut: false };
  const characters = graphemes(line.trim());
  const text = (entry === 'key' ? characters.at(-1) : characters[0]) ?? '';
  return { text, query: text, wasCut: entry === 'character' && characters.length > 1 };
}

/** An Inquirer prompt for everything but menus. It shapes how text is typed, and never judges it. */
export const textPrompt = createPrompt<string, TextConfig>(
  ({ message, entry, footer, width, suggest }, done) => {
    const [typed, setTyped] = useState<Typed>({ text: '', query: '', wasCut: false });
    const suggestions = entry === 'search' ? suggest(typed.query) : [];
    const chosen = suggestions.indexOf(typed.text);

    useKeypress((key, readline) => {
      if (isEnterKey(key)) return done(typed.text);
      const step = isUpKey(key, []) ? -1 : Number(isDownKey(key, []) || isTabKey(key));
      const suggestion =
        step === 0
          ? undefined
          : suggestions.at((Math.max(chosen, step < 0 ? 0 : -1) + step) % suggestions.length);
      const next = suggestion
        ? { ...typed, text: suggestion }
        : held(readline.line.replaceAll('\t', ' '), entry);
      if (next.text !== readline.line) {
        readline.clearLine(0);
        readline.write(next.text);
      }
      setTyped(next);
      // Giving up takes an Enter too, so that one stray key cannot end a round.
      if (entry === 'key' && next.text !== '' && next.text !== GIVE_UP) done(next.text);
    });

    const remark = typed.wasCut
      ? ONE_CHARACTER_NOTE
      : entry === 'key' && typed.text === GIVE_UP
        ? 'Enter gives up.'
        : '';
    const below: Line[] = [
      ...suggestions.map((word, at) =>
        truncate([at === chosen ? span(`> ${word}`, 'accent') : span(`  ${word}`)], width),
      ),
      ...wrap([span(remark, 'accent')], width),
    ];
    return [
      paint([
        span(message, 'strong'),
        span(` ${entry === 'secret' ? '*'.repeat(typed.text.length) : typed.text}`),
      ]),
      [...below.map(paint), footer].join('\n'),
    ];
  },
);
