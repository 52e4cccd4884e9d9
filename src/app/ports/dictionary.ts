import { DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import type { Bank } from './bank.js';

let dictionary: Promise<Bank> | undefined;
let familiarWords: Promise<Bank> | undefined;

/** A list is loaded when first asked for, so that an ordinary game never pays for it. */
async function load(list: 'all' | 'familiar'): Promise<Bank> {
  const { default: words } = await import('#dictionary');
  return {
    name: { kind: 'dictionary' },
    entries: words[list].split('\n').map((word) => ({ word, clue: null, category: null })),
    language: DEFAULT_LANGUAGE,
    readOnly: { code: 'bank-read-only' },
  };
}

/** The large dictionary: all that the solver knows. */
export function loadDictionary(): Promise<Bank> {
  dictionary ??= load('all');
  return dictionary;
}

/** The part of the dictionary that is fit to deal: common base forms, and none that would stop a class. */
export function loadFamiliarWords(): Promise<Bank> {
  familiarWords ??= load('familiar');
  return familiarWords;
}
