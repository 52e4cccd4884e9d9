import type { Art } from '../game/preferences.js';
import type { Round } from '../game/round.js';
import type { Settings } from '../machines/settings.js';
import type { Catalogue } from './locales/en/index.js';
import { catalogueOf } from './locales/languages.js';

/** How a driver shows the game. */
export interface DisplayOptions {
  readonly art: Art;
  readonly screenReader: boolean;
  /** Whether a screen reader is given each letter's name in the spelling alphabet. */
  readonly spells?: boolean;
  /** Whether a key can be sent with no Enter. */
  readonly hasKeys?: boolean;
  readonly text: Catalogue;
  /** A word's par, if it is known by now. */
  readonly parOf?: ((round: Round) => number | undefined) | undefined;
}

/** Applies the picture and the language from the settings, which the menu may have changed. */
export const withDisplaySettings = (display: DisplayOptions, { art, ui }: Settings): DisplayOptions => ({
  ...display,
  art: art ?? display.art,
  text: catalogueOf(ui) ?? display.text,
});
