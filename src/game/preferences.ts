export const ART_NAMES = ['gallows', 'balloons', 'none'] as const;
export type Art = (typeof ART_NAMES)[number];
export const DEFAULT_ART: Art = 'gallows';

/** The languages of the screens, each by its own name. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ru: 'Русский',
  sv: 'Svenska',
};

/** The seconds for a guess that the menu offers. */
export const TIMERS = [5, 10, 20, 30, 60];

export const MAX_TIMER = 600;
