import * as v from 'valibot';
import { ART_NAMES, MAX_TIMER } from '../game/preferences.js';
import { RULE_SETS } from '../game/rules.js';
import { UI_LANGUAGES } from '../view/locales/languages.js';

/** The schema of a player's saved settings. */
export const PREFERENCES = v.object({
  rules: v.optional(
    v.pipe(
      v.picklist(RULE_SETS.map(({ name }) => name)),
      v.transform((name) => RULE_SETS.find((rules) => rules.name === name)),
    ),
  ),
  timer: v.nullish(v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_TIMER))),
  ui: v.nullish(v.picklist(UI_LANGUAGES)),
  art: v.nullish(v.picklist(ART_NAMES)),
});

export type Preferences = v.InferOutput<typeof PREFERENCES>;
