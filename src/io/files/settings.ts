import { join } from 'node:path';
import fs from 'fs-extra';
import * as v from 'valibot';
import { PREFERENCES, type Preferences } from '../../app/preferences.js';
import { keyOf } from '../../game/entry.js';
import { isName } from '../../game/player.js';
import { type Problem, ProblemError, reasonOf } from '../../game/problem.js';
import { dataFolder } from './bank/location.js';
import { fileError } from './file-errors.js';
import { readBytes } from './read-bytes.js';

const VERSION = 1;

const NAME = v.nullable(v.pipe(v.string(), v.check(isName)));

const FILE = v.object({
  format: v.literal(`hangman-settings ${VERSION}`),
  player: NAME,
  players: v.array(v.object({ name: NAME, ...PREFERENCES.entries })),
});

type Contents = Omit<v.InferOutput<typeof FILE>, 'format'>;

const isOf =
  (player: string | null) =>
  ({ name }: { name: string | null }): boolean =>
    keyOf(name ?? '') === keyOf(player ?? '');

const DAMAGED = new ProblemError({ code: 'damaged-settings' });

function parsed(bytes: Buffer): Contents {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw DAMAGED;
  }
  const [, version = ''] = /^hangman-settings (\d{1,9})$/.exec(Object(json).format) ?? [];
  if (Number(version) > VERSION) throw new ProblemError({ code: 'newer-format', facts: { version } });
  const read = v.safeParse(FILE, json);
  if (!read.success) throw DAMAGED;
  return read.output;
}

/** What the menus have been told: who played last, and each player's choices. Any trouble with it is only a note. */
export class SettingsFile {
  readonly #path = join(dataFolder(), 'settings.json');
  readonly #onNote: (note: Problem) => void;

  constructor(onNote: (note: Problem) => void) {
    this.#onNote = onNote;
  }

  /** That player's, or with none given, the last player's. */
  async recall(given?: string | null): Promise<Preferences & { player: string | null }> {
    const contents = await this.#read().catch((error: unknown) => {
      this.#onNote({
        code: 'settings-not-read',
        facts: { reason: reasonOf(fileError('read', this.#path, error)) },
      });
    });
    const player = given === undefined ? (contents?.player ?? null) : given;
    const { name, ...preferences } = contents?.players.find(isOf(player)) ?? {};
    return { ...preferences, player };
  }

  /** Keeps some of a player's choices, and with `isNext`, that the next game is theirs. */
  async keep(player: string | null, choices: Preferences, isNext: boolean): Promise<void> {
    try {
      // Read now, since another game may have written it.
      const old = await this.#read().catch((error: unknown) => {
        if (error !== DAMAGED) throw error;
        fs.renameSync(this.#path, `${this.#path}.damaged`);
        return this.#read();
      });
      const own = { name: player, ...old.players.find(isOf(player)), ...choices };
      const all = [...old.players.filter((one) => !isOf(player)(one)), own];
      const players = all.map((one) => ({ ...one, rules: one.rules?.name }));
      const file = { format: `hangman-settings ${VERSION}`, player: isNext ? player : old.player, players };
      fs.ensureDirSync(dataFolder());
      (await import('./safe-write.js')).writeSafely(this.#path, `${JSON.stringify(file, null, 2)}\n`);
    } catch (error) {
      this.#onNote({
        code: 'settings-not-kept',
        facts: { reason: reasonOf(fileError('write', this.#path, error)) },
      });
    }
  }

  async #read(): Promise<Contents> {
    return fs.existsSync(this.#path) ? parsed(await readBytes(this.#path)) : { player: null, players: [] };
  }
}
