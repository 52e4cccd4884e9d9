import { today } from '../../../app/calendar.js';
import { type GameFrame, gameFrameOf } from '../../../app/frame.js';
import type { GameSource } from '../../../app/game-source.js';
import { LiveStage } from '../../../app/scenario/live.js';
import { hangmanSubject } from '../../../app/scenario/subject.js';
import type { Turn } from '../../../app/session.js';
import type { Entry } from '../../../game/entry.js';
import { boardOf } from '../../../game/round.js';
import type { Stanza } from '../../../statechart/page/engine/api.js';
import type { Program } from '../../../statechart/page/engine/program.js';
import type { Moment, Replay } from '../../../statechart/page/engine/replay.js';
import type { Question } from '../../../view/question.js';
import { screenOf } from '../../../view/screen.js';
import { meaningOf } from './needs.js';

/** Read before any run, which would count it as its own look at the clock. */
const TODAY = today();

/** A frame with what the page needs to ask its question. */
export interface AskingFrame extends GameFrame {
  readonly asked: Question | null;
  readonly alphabet: readonly string[];
  readonly secret: string | undefined;
  /** What differs once the secret is shown. */
  readonly revealed: Pick<GameFrame, 'input' | 'context'>;
  /** The lines of its stanza that have had their effect. */
  readonly used: Stanza;
  /** The bank, while the question is a search of it. */
  readonly searchable: readonly Entry[];
  /** What a search has found, while that is on show above the menu. */
  readonly found: readonly Entry[];
}

export class HangmanProgram implements Program<LiveStage> {
  readonly notes = [];
  readonly subject = hangmanSubject();
  readonly meaningOf = meaningOf;
  readonly #setup: GameSource;

  constructor(setup: GameSource) {
    this.#setup = setup;
  }

  stage(): LiveStage {
    return new LiveStage(this.#setup.bank, { ...this.#setup.options, date: TODAY });
  }

  frameOf({ turn, stanza }: Moment, stage: LiveStage): AskingFrame {
    const { look, lastLive } = stage;
    const { snapshot }: Turn = turn;
    const { round } = snapshot.context;
    const { page } = snapshot.context.editor;
    const { input, context } = gameFrameOf(turn, look, true);
    const unused = stage.warnings().map(({ line }) => line - lastLive);
    return {
      ...gameFrameOf(turn, look),
      asked: screenOf(snapshot, look).question,
      alphabet: round ? boardOf(round) : [],
      secret: round?.entry.word,
      revealed: { input, context },
      used: stanza.filter((_, at) => !unused.includes(at)),
      searchable: stage.searchableAt(snapshot),
      found: page?.search ? page.entries : [],
    };
  }

  scenarioOf({ stage }: Replay<LiveStage>): string {
    return stage.recording;
  }
}
