import { isatty } from 'node:tty';
import { baseLanguage } from '../../game/letters/letters.js';
import { UI_LANGUAGES } from '../../view/locales/languages.js';

/**
 * The system's languages, in POSIX's order. Windows sets none of these variables, so `Intl` is asked there.
 */
function systemLanguage({ LC_ALL, LC_MESSAGES, LANG, LANGUAGE = '' }: NodeJS.ProcessEnv): string[] {
  const locale =
    LC_ALL ||
    LC_MESSAGES ||
    LANG ||
    (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : 'C');
  return /^(C|POSIX)\b/.test(locale) ? [] : [...LANGUAGE.split(':'), locale];
}

/**
 * The language of the screens: `--ui`, HANGMAN_UI, or on a terminal the system's. Undefined means English.
 */
export function uiOf({ ui }: { ui?: string }): string | undefined {
  const told = ui ?? process.env.HANGMAN_UI;
  const wanted = told ? [told] : isatty(0) ? systemLanguage(process.env) : [];
  const found = wanted.map(baseLanguage).find((tag) => UI_LANGUAGES.includes(tag));
  return found === 'en' ? undefined : found;
}
