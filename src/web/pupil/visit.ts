import type { Unit } from '../../app/unit.js';
import { isName } from '../../game/player.js';
import { ProblemError, reasonOf } from '../../game/problem.js';
import { parseRecord } from '../../game/record/format.js';
import { isFinishedRound } from '../../game/record/shape.js';
import type { Look } from '../../view/look.js';
import { say } from '../../view/problems.js';
import { textOf } from '../files.js';
import { Lesson } from './lesson.js';
import { PupilRecord } from './record.js';
import { Shelf } from './shelf.js';

const MOST_MEBIBYTES = 4;

/** Who is at the page, and what it has to tell them. */
export class Visit {
  readonly shelf: Shelf;
  lesson: Lesson | undefined;
  note = '';
  readonly #unit: Unit;
  readonly #look: Look;
  readonly #onChange: () => void;

  constructor(unit: Unit, look: Look, onChange: () => void) {
    [this.#unit, this.#look, this.#onChange] = [unit, look, onChange];
    let hasWarned = false;
    this.shelf = new Shelf(() => {
      if (!hasWarned) this.tell(look.text.page.noStorage);
      hasWarned = true;
    });
    if (this.shelf.pupil) this.enter(this.shelf.pupil);
  }

  tell(note: string): void {
    this.note = note;
    this.#onChange();
  }

  /** With no name, nobody is there. */
  enter(name: string): void {
    this.tell(this.note === this.#look.text.page.noStorage ? this.note : '');
    this.shelf.pupil = name;
    this.lesson = name
      ? new Lesson(this.#unit, this.#look, new PupilRecord(this.shelf, name, this.#unit), this.#onChange)
      : undefined;
  }

  /** Takes in a pupil's file, and goes on as that pupil. */
  async load(file: File): Promise<void> {
    const { text } = this.#look;
    try {
      const { parts, hasFormatLine, damaged } = parseRecord(
        await textOf(file, MOST_MEBIBYTES),
        isFinishedRound,
      );
      if (!hasFormatLine) throw new ProblemError({ code: 'not-a-record' });
      const [part, ...others] = parts.filter(({ player, rounds }) => player !== null || rounds.length > 0);
      const name = part?.player ?? this.lesson?.record.name ?? '';
      if (!part || others.length > 0 || !isName(name)) throw new Error(text.page.notOnePupil);
      new PupilRecord(this.shelf, name, this.#unit).adopt(part);
      this.enter(name);
      const damage =
        damaged[0] &&
        say({ code: 'damaged-lines', facts: { count: damaged.length, first: damaged[0] } }, text);
      this.tell([text.page.loaded(part.rounds.length), damage].filter(Boolean).join(' '));
    } catch (error) {
      this.tell(say({ code: 'about-file', facts: { name: file.name, reason: reasonOf(error) } }, text));
    }
  }
}
