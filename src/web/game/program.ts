import { type GameFrame, gameFrameOf } from '../../app/frame.js';
import type { PlayOptions } from '../../app/options.js';
import type { Bank } from '../../app/ports/bank.js';
import { LIVE, LiveStage } from '../../app/scenario/live.js';
import { quoteWord } from '../../app/scenario/option-line.js';
import { typedLine } from '../../app/scenario/record.js';
import { hangmanSubject } from '../../app/scenario/subject.js';
import type { Turn } from '../../app/session.js';
import type { Entry } from '../../game/entry.js';
import { dayOf, momentOf } from '../../game/record/days.js';
import { boardOf } from '../../game/round.js';
import { printable } from '../../game/text.js';
import type { Input } from '../../machines/context.js';
import type { Question } from '../../view/question.js';
import { screenOf } from '../../view/screen.js';
import type { Program } from '../run/program.js';
import type { Moment, Replay, Stanza } from '../run/replay.js';
import { Faults } from './faults.js';
import { meaningOf } from './needs.js';

export interface GamePageData {
  readonly bank: Bank;
  readonly options: Pick<PlayOptions, 'lang' | 'art' | 'seed'>;
}

/** A frame with what the page needs to ask its question. */
export interface AskingFrame extends GameFrame {
  readonly asked: Question | null;
  readonly alphabet: readonly string[];
  readonly secret: string | undefined;
  /** The bank, while the question is a search of it. */
  readonly searchable: readonly Entry[];
  /** What a search has found, while that is on show above the menu. */
  readonly found: readonly Entry[];
}

export class HangmanProgram implements Program<LiveStage, AskingFrame> {
  readonly name = 'hangman';
  readonly subject = hangmanSubject();
  readonly meaningOf = meaningOf;
  readonly faults = new Faults();
  showsSecret = false;
  readonly #setup: GamePageData;

  constructor(setup: GamePageData) {
    this.#setup = setup;
  }

  stage(): LiveStage {
    return new LiveStage(this.#setup.bank, { ...this.#setup.options, date: dayOf(momentOf(new Date())) });
  }

  opening(start: Input['start'] = 'menu'): Stanza {
    const { options } = this.#setup;
    const all = {
      ...options,
      date: dayOf(momentOf(new Date())),
      seed: options.seed ?? String(Math.random()),
    };
    const flags = Object.entries(all).map(([name, value]) => `--${name}=${quoteWord(printable(value))}`);
    return [...this.stanzaFor(`options ${flags.join(' ')}`), `start ${start}`];
  }

  stanzaFor(line: string): Stanza {
    return [LIVE, ...this.faults.take(), line.startsWith('> ') ? typedLine(line.slice(2)) : line];
  }

  settle(stage: LiveStage): void {
    this.faults.settle(stage.warnings(), stage.lastLive + 1);
  }

  frameOf({ turn }: Moment, stage: LiveStage): AskingFrame {
    const { look } = stage;
    const { snapshot }: Turn = turn;
    const { round, page } = snapshot.context;
    return {
      ...gameFrameOf(turn, look, this.showsSecret),
      asked: screenOf(snapshot, look).question,
      alphabet: round ? boardOf(round) : [],
      secret: this.showsSecret ? round?.entry.word : undefined,
      searchable: stage.searchableAt(snapshot),
      found: page?.search ? page.entries : [],
    };
  }

  scenarioOf({ stage }: Replay<LiveStage>): string {
    return stage.recording;
  }
}
