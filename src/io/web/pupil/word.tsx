import type { VNode } from 'preact';
import { hasLetter } from '../../../game/letters/letters.js';
import type { Catalogue } from '../../../view/locales/en/index.js';
import type { RoundView } from '../../../view/parts/round-view.js';
import { maskText } from '../../../view/parts/spoken-round.js';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** A longer word is broken, rather than made too small to read. */
const LONGEST_WHOLE = 26;
const ONE_ROW = 13;

/** A tile for each character, wrapped between words. After a loss, the letters that were never found are filled in. */
export function Word({
  roundView,
  text,
  lang,
}: {
  roundView: RoundView;
  text: Catalogue;
  lang: string;
}): VNode {
  const { position, characters, sample } = roundView;
  const words: VNode[][] = [[]];
  for (const [at, character] of characters.entries()) {
    const kind =
      position.slots[at] === null
        ? character
          ? 'filled'
          : 'blank'
        : hasLetter(character ?? '')
          ? 'found'
          : 'sign';
    if (character === ' ') words.push([]);
    else words.at(-1)?.push(<span class={kind}>{character}</span>);
  }
  const longest = Math.min(LONGEST_WHOLE, Math.max(...words.map(({ length }) => length)));
  // This many tiles to a row keeps the word's area about the same, whatever its length.
  const across = Math.max(longest, Math.min(characters.length, ONE_ROW), Math.sqrt(characters.length * 7));
  return (
    <div id="word" role="img" aria-label={maskText(position, text)}>
      <div lang={lang} dir={RIGHT_TO_LEFT.test(sample) ? 'rtl' : 'ltr'} style={{ '--across': across }}>
        {words.map((tiles) => (
          <div>{tiles}</div>
        ))}
      </div>
    </div>
  );
}
