import fs from 'fs-extra';
import * as v from 'valibot';
import { PREFERENCES, type Preferences } from '../../app/preferences.js';
import { keyOf } from '../../game/entry.js';
import { isName } from '../../game/player.js';
import { type OnNote, type Problem, ProblemError } from '../../game/problem.js';
import { followLinks, freeName } from '../../statechart/node/files/paths.js';
import { readBytes } from '../../statechart/node/files/read-bytes.js';
import { dataFolder, makeFolder, settingsPath } from './data-folder.js';
import { fileProblem } from './file-errors.js';

const VERSION = 1;
const FORMAT = `hangman-settings ${VERSION}`;

const NAME = v.nullable(v.pipe(v.string(), v.check(isName)));

/** Values are checked one at a time, as they are used, so that a bad one costs no other and stays in the file. */
const FILE = v.looseObject({
  format: v.literal(FORMAT),
  player: v.optional(v.unknown(), null),
  players: v.array(v.unknown()),
});

type Contents = v.InferOutput<typeof FILE>;

const BLANK: Contents = { format: FORMAT, player: null, players: [] };

const isOf =
  (player: string | null) =>
  (entry: unknown): entry is Record<string, unknown> =>
    v.is(v.object({ name: NAME }), entry) && keyOf(entry.name ?? '') === keyOf(player ?? '');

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

/**
 * The saved settings: who played last, and each player's choices. A failure is reported, and never thrown.
 */
export class SettingsFile {
  readonly #path = settingsPath();
  readonly #onNote: OnNote;

  constructor(onNote: OnNote) {
    this.#onNote = onNote;
  }

  /** The settings of the given player, or else of the player who played last. */
  async recall(given?: string | null): Promise<Preferences & { player: string | null }> {
    const contents = await this.#read().catch((error: unknown) => {
      this.#onNote({ code: 'settings-not-read', facts: { reason: fileProblem('read', this.#path, error) } });
      return BLANK;
    });
    const player = given === undefined ? (this.#checked('player', NAME, contents.player) ?? null) : given;
    const own = contents.players.find(isOf(player));
    const values = Object.entries(PREFERENCES.entries).map(([name, schema]) => [
      name,
      this.#checked(name, schema, own?.[name]),
    ]);
    return { ...Object.fromEntries(values), player };
  }

  /** Saves some of a player's choices. With `isNext`, the next game also starts as that player. */
  async keep(player: string | null, { rules, ...others }: Preferences, isNext: boolean): Promise<void> {
    const choices = { ...(rules && { rules: rules.name }), ...others };
    try {
      const [{ withLock }, { writeSafely }] = await Promise.all([
        import('./lock.js'),
        import('../../statechart/node/files/safe-write.js'),
      ]);
      makeFolder(dataFolder());
      await withLock(followLinks(this.#path), async () => {
        const old = await this.#read().catch((error: unknown) => this.#setAside(error));
        const own = { name: player, ...old.players.find(isOf(player)), ...choices };
        const players = [...old.players.filter((one) => !isOf(player)(one)), own];
        const file = { ...old, player: isNext ? player : old.player, players };
        writeSafely(this.#path, `${JSON.stringify(file, null, 2)}\n`);
      });
    } catch (error) {
      this.#onNote({ code: 'settings-not-kept', facts: { reason: fileProblem('write', this.#path, error) } });
    }
  }

  async #read(): Promise<Contents> {
    return fs.existsSync(this.#path) ? parsed(await readBytes(this.#path)) : BLANK;
  }

  #checked<Schema extends v.GenericSchema>(
    name: string,
    schema: Schema,
    value: unknown,
  ): v.InferOutput<Schema> | undefined {
    const { success, output } = v.safeParse(schema, value);
    if (success) return output;
    const reason: Problem = { code: 'bad-setting', facts: { name } };
    this.#onNote({ code: 'about-file', facts: { name: this.#path, reason } });
    return undefined;
  }

  /** Moves a damaged file out of the way, so that a new one can begin. */
  #setAside(error: unknown): Contents {
    if (error !== DAMAGED) throw error;
    fs.renameSync(this.#path, freeName(`${this.#path}.damaged`));
    return BLANK;
  }
}
