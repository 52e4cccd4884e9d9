import { LANGUAGE_NAMES } from '../../game/preferences.js';
import type { Replies } from '../../game/replies.js';
import { type Catalogue, en } from './en/index.js';
import { overEnglish, type Translation } from './translation.js';

/** Each also has a bank in `banks`, and is loaded only when it is used. */
export const TRANSLATIONS: Record<Exclude<keyof typeof LANGUAGE_NAMES, 'en'>, () => Promise<Translation>> = {
  de: async () => (await import('./de.js')).de,
  es: async () => (await import('./es.js')).es,
  fr: async () => (await import('./fr.js')).fr,
  ru: async () => (await import('./ru.js')).ru,
  sv: async () => (await import('./sv.js')).sv,
};

export const UI_LANGUAGES = Object.keys(LANGUAGE_NAMES);

const loaded = new Map([['en', en]]);

export async function catalogueFor(tag: string | null | undefined): Promise<Catalogue> {
  const [, load] = Object.entries(TRANSLATIONS).find(([one]) => one === tag) ?? [];
  if (tag && load && !loaded.has(tag)) loaded.set(tag, overEnglish(await load()));
  return catalogueOf(tag) ?? en;
}

/**
 * A catalogue that `catalogueFor` has already loaded. The remember port loads it when the language changes.
 */
export const catalogueOf = (tag: string | null | undefined): Catalogue | undefined => loaded.get(tag ?? '');

/** The words of a catalogue that the machine understands. */
export const repliesOf = ({ replies, names }: Catalogue): Replies => ({ ...replies, names });
