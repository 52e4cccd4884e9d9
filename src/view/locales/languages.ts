import { type Catalogue, en } from './en/index.js';

/** The languages of the screens. Each also has a bank in `banks`, and is loaded only when it is used. */
const CATALOGUES: Record<string, () => Promise<Catalogue>> = {
  en: async () => en,
  de: async () => (await import('./de/index.js')).de,
  es: async () => (await import('./es/index.js')).es,
  fr: async () => (await import('./fr/index.js')).fr,
  ru: async () => (await import('./ru/index.js')).ru,
  sv: async () => (await import('./sv/index.js')).sv,
};

export const UI_LANGUAGES = Object.keys(CATALOGUES);

export const catalogueFor = async (tag: string | null | undefined): Promise<Catalogue> =>
  CATALOGUES[tag ?? '']?.() ?? en;
