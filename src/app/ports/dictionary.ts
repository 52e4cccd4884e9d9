import { DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import type { Bank } from './bank.js';

const loaded: Partial<Record<'all' | 'familiar', Bank>> = {};

/**
 * `all` is what the solver knows. `familiar` is fit to deal: common base forms, and none that would stop a class.
 * A list is loaded when first asked for, so that an ordinary game never pays for it.
 */
export async function loadDictionary(list: keyof typeof loaded = 'all'): Promise<Bank> {
  const { default: words } = await import('#dictionary');
  loaded[list] ??= {
    name: { kind: 'dictionary' },
    entries: words[list].split('\n').map((word) => ({ word, clue: null, category: null })),
    language: DEFAULT_LANGUAGE,
    readOnly: { code: 'bank-read-only' },
  };
  return loaded[list];
}
