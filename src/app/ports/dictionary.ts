import { DEFAULT_LANGUAGE } from '../../game/letters.js';
import type { Bank } from './bank.js';

let dictionary: Promise<Bank> | undefined;

/** The large dictionary, loaded when first asked for so that an ordinary game never pays for it. */
export function loadDictionary(): Promise<Bank> {
  dictionary ??= import('#dictionary').then(({ default: words }) => ({
    name: { kind: 'dictionary' },
    entries: words.split('\n').map((word) => ({ word, clue: null, category: null })),
    language: DEFAULT_LANGUAGE,
    readOnly: { code: 'bank-read-only' },
  }));
  return dictionary;
}
