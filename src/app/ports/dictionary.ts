import { DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import type { Bank } from './bank.js';

const loaded: Partial<Record<'common' | 'familiar', Bank>> = {};

/**
 * Loads `common`, the words that `hangman solve` knows, or `familiar`, the words fit to deal: common base forms with
 * nothing offensive. Loading waits for the first call, so that an ordinary game never pays for it.
 */
export async function loadDictionary(list: keyof typeof loaded = 'common'): Promise<Bank> {
  const { default: words } = await import('#dictionary');
  loaded[list] ??= {
    name: { kind: 'dictionary' },
    entries: words[list].split('\n').map((word) => ({ word, clue: null, category: null })),
    language: DEFAULT_LANGUAGE,
    readOnly: { code: 'bank-read-only' },
  };
  return loaded[list];
}
