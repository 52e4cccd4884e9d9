import type { Remembered } from '../../machines/ports.js';
import type { Settings } from '../../machines/settings.js';
import { catalogueFor, repliesOf } from '../../view/locales/languages.js';

/** Builds the remember port's answer. If the language changed, this loads its catalogue first. */
export async function remembered(
  choice: Partial<Settings>,
  settings: Partial<Settings> = {},
): Promise<Remembered> {
  const { ui } = { ...choice, ...settings };
  return ui === undefined ? { settings } : { settings, replies: repliesOf(await catalogueFor(ui)) };
}
