import type { PageContent } from '../../../app/page-content.js';
import { isName } from '../../../game/player.js';
import { ProblemError, reasonOf } from '../../../game/problem.js';
import { parseRecord } from '../../../game/record/format.js';
import { isFinishedRound } from '../../../game/record/shape.js';
import { FileError } from '../../../statechart/errors.js';
import { textOf } from '../../../statechart/page/files.js';
import type { DisplayOptions } from '../../../view/display-options.js';
import { say } from '../../../view/problems.js';
import { PupilSession } from './pupil-session.js';
import { PupilRecord, unlist } from './record.js';
import { PupilStorage } from './storage.js';

const MOST_MEBIBYTES = 4;

/** Who is at the page, and what it has to tell them. */
export class PageState {
  readonly storage: PupilStorage;
  pupilSession: PupilSession | undefined;
  #note = '';
  /** The warning that storage is not working. It shows until it is closed, and never comes back. */
  #warning: string | undefined;
  readonly #content: PageContent;
  readonly #display: DisplayOptions;
  readonly #onChange: () => void;

  constructor(content: PageContent, display: DisplayOptions, onChange: () => void) {
    [this.#content, this.#display, this.#onChange] = [content, display, onChange];
    this.storage = new PupilStorage(() => {
      if (this.#warning === undefined) onChange();
      this.#warning ??= display.text.page.noStorage;
    });
    this.pupilSession = this.#sessionOf(this.storage.place.pupil);
  }

  get note(): string {
    return [this.#warning, this.#note].filter(Boolean).join(' ');
  }

  tell(note: string): void {
    this.#note = note;
    this.#onChange();
  }

  closeNote(): void {
    this.#warning &&= '';
    this.tell('');
  }

  /** Switches to that pupil. An empty name returns to the welcome screen. */
  enter(name: string): void {
    this.storage.place = {};
    this.pupilSession = this.#sessionOf(name);
    if (name) this.storage.askToPersist();
    this.tell('');
  }

  unlist(name: string): void {
    unlist(this.storage, name);
    this.tell('');
  }

  #sessionOf(name: string | undefined): PupilSession | undefined {
    return name
      ? new PupilSession(
          this.#content,
          this.#display,
          new PupilRecord(this.storage, name, this.#content),
          this.#onChange,
        )
      : undefined;
  }

  /** Takes in a pupil's file, and goes on as that pupil. */
  async load(file: File): Promise<void> {
    const { text } = this.#display;
    try {
      const { parts, hasFormatLine, damaged } = parseRecord(
        await textOf(file, MOST_MEBIBYTES),
        isFinishedRound,
      );
      if (!hasFormatLine) throw new ProblemError({ code: 'not-a-record' });
      const [part, ...others] = parts.filter(({ player, rounds }) => player !== null || rounds.length > 0);
      const name = part?.player ?? this.pupilSession?.record.name ?? '';
      if (!part || others.length > 0 || !isName(name)) throw new Error(text.page.notOnePupil);
      const count = new PupilRecord(this.storage, name, this.#content).adopt(part);
      this.enter(name);
      const damage =
        damaged[0] &&
        say({ code: 'damaged-lines', facts: { count: damaged.length, first: damaged[0] } }, text);
      this.tell([text.page.loaded(count), damage].filter(Boolean).join(' '));
    } catch (error) {
      const reason = error instanceof FileError ? error.problem : reasonOf(error);
      this.tell(say({ code: 'about-file', facts: { name: file.name, reason } }, text));
    }
  }
}
