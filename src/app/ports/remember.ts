import type { Remembered } from '../../machines/ports.js';
import type { Settings } from '../../machines/settings.js';
import { catalogueFor, repliesOf } from '../../view/locales/languages.js';

/** The remember port's answer to a choice, and to the settings that come with it. A new language is loaded by then. */
export async function remembered(
  choice: Partial<Settings>,
  settings: Partial<Settings> = {},
): Promise<Remembered> {
  const { ui } = { ...choice, ...settings };
  return ui === undefined ? { settings } : { settings, replies: repliesOf(await catalogueFor(ui)) };
}
