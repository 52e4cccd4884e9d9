import { type Catalogue, en } from './en/index.js';
import { overEnglish, type Translation } from './translation.js';

/** Each also has a bank in `banks`, and is loaded only when it is used. */
export const TRANSLATIONS: Record<string, () => Promise<Translation>> = {
  de: async () => (await import('./de.js')).de,
  es: async () => (await import('./es.js')).es,
  fr: async () => (await import('./fr.js')).fr,
  ru: async () => (await import('./ru.js')).ru,
  sv: async () => (await import('./sv.js')).sv,
};

/** The languages of the screens. */
export const UI_LANGUAGES = ['en', ...Object.keys(TRANSLATIONS)];

export async function catalogueFor(tag: string | null | undefined): Promise<Catalogue> {
  const load = TRANSLATIONS[tag ?? ''];
  return load ? overEnglish(await load()) : en;
}
