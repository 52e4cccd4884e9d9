import { today } from '../../../app/calendar.js';
import { type GameFrame, gameFrameOf } from '../../../app/frame.js';
import type { GameSource } from '../../../app/game-source.js';
import { LiveRun } from '../../../app/scenario/live-run.js';
import { hangmanUnderTest } from '../../../app/scenario/under-test.js';
import type { Turn } from '../../../app/session.js';
import type { Entry } from '../../../game/entry.js';
import { boardOf } from '../../../game/round.js';
import type { StepLines } from '../../../statechart/page/engine/api.js';
import type { Program } from '../../../statechart/page/engine/program.js';
import type { PlayedStep, Replay } from '../../../statechart/page/engine/replay.js';
import type { Question } from '../../../view/question.js';
import { screenOf } from '../../../view/screen.js';
import { meaningOf } from './line-meanings.js';

/** The date is read before any run starts, or the run would record this as its own use of the clock. */
const TODAY = today();

/** A frame with what the page needs to ask its question. */
export interface AskingFrame extends GameFrame {
  readonly asked: Question | null;
  readonly alphabet: readonly string[];
  readonly secret: string | undefined;
  /** What differs once the secret is shown. */
  readonly revealed: Pick<GameFrame, 'input' | 'context'>;
  /** The scenario lines of this step that have taken effect. */
  readonly used: StepLines;
  /** The bank, while the question is a search of it. */
  readonly searchable: readonly Entry[];
  /** What a search has found, while that is on show above the menu. */
  readonly found: readonly Entry[];
}

export class HangmanProgram implements Program<LiveRun> {
  readonly notes = [];
  readonly underTest = hangmanUnderTest();
  readonly meaningOf = meaningOf;
  readonly #setup: GameSource;

  constructor(setup: GameSource) {
    this.#setup = setup;
  }

  createRun(): LiveRun {
    return new LiveRun(this.#setup.bank, { ...this.#setup.options, date: TODAY });
  }

  frameOf({ turn, stepLines }: PlayedStep, scenarioRun: LiveRun): AskingFrame {
    const { display, lastLive } = scenarioRun;
    const { snapshot }: Turn = turn;
    const { round } = snapshot.context;
    const { page } = snapshot.context.editor;
    const { input, context } = gameFrameOf(turn, display, { showsSecret: true });
    const unused = scenarioRun.warnings().map(({ line }) => line - lastLive);
    return {
      ...gameFrameOf(turn, display),
      asked: screenOf(snapshot, display).question,
      alphabet: round ? boardOf(round) : [],
      secret: round?.entry.word,
      revealed: { input, context },
      used: stepLines.filter((_, at) => !unused.includes(at)),
      searchable: scenarioRun.searchableAt(snapshot),
      found: page?.search ? page.entries : [],
    };
  }

  scenarioOf({ scenarioRun }: Replay<LiveRun>): string {
    return scenarioRun.recording;
  }
}
