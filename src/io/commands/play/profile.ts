import type { PlayOptions } from '../../../app/options.js';
import type { OnNote } from '../../../game/problem.js';
import { DEFAULT_RULES } from '../../../game/rules.js';
import type { Settings } from '../../../machines/settings.js';
import type { SettingsFile } from '../../files/settings.js';
import { uiOf } from '../ui-language.js';

type Chosen = Required<Pick<Settings, 'rules' | 'timer' | 'ui' | 'art' | 'player'>>;
type Given = Pick<PlayOptions, keyof Chosen> & { noSave?: boolean };

const REMEMBERED = ['rules', 'timer', 'ui', 'art'];

/**
 * The current player and settings. The command line's options win over saved settings, and those over
 * defaults.
 */
export class Profile {
  now: Chosen;
  readonly #given: Given;
  readonly #file: SettingsFile | undefined;

  private constructor(given: Given, file: SettingsFile | undefined) {
    this.#given = given;
    this.#file = file;
    this.now = this.#over({ player: given.player ?? null });
  }

  /** Only a terminal has remembered settings, so that a script runs the same for everyone. */
  static async open(given: Given, onNote: OnNote): Promise<Profile> {
    const file = process.stdin.isTTY
      ? new (await import('../../files/settings.js')).SettingsFile(onNote)
      : undefined;
    const profile = new Profile(given, file);
    if (file) profile.now = profile.#over(await file.recall(given.player));
    return profile;
  }

  /** Applies and saves a choice from a menu. Returns the new player's settings, if the player changed. */
  async choose(choice: Partial<Settings>): Promise<Partial<Settings>> {
    const { player } = choice;
    const kept = Object.fromEntries(Object.entries(choice).filter(([key]) => REMEMBERED.includes(key)));
    const own = player === undefined ? undefined : await this.#file?.recall(player);
    this.now = own
      ? this.#over(own)
      : { ...this.now, ...kept, player: player === undefined ? this.now.player : player };
    if (!this.#given.noSave && (own || Object.keys(kept).length > 0))
      await this.#file?.keep(this.now.player, kept, own !== undefined);
    const { player: _, ...theirs } = this.now;
    return own ? theirs : {};
  }

  #over(remembered: Partial<Chosen> & Pick<Chosen, 'player'>): Chosen {
    const given = this.#given;
    return {
      rules: given.rules ?? remembered.rules ?? DEFAULT_RULES,
      timer: given.timer ?? remembered.timer ?? null,
      ui: uiOf({ ui: given.ui ?? remembered.ui ?? undefined }) ?? null,
      art: given.art ?? remembered.art ?? null,
      player: remembered.player,
    };
  }
}
