import { type GameFrame, gameFrameOf } from '../../app/frame.js';
import type { PlayOptions } from '../../app/options.js';
import type { Bank } from '../../app/ports/bank.js';
import { LIVE, LiveStage } from '../../app/scenario/live.js';
import { quoteWord } from '../../app/scenario/option-line.js';
import { hangmanSubject } from '../../app/scenario/subject.js';
import type { Turn } from '../../app/session.js';
import { dayOf, momentOf } from '../../game/record/days.js';
import { boardOf } from '../../game/round.js';
import { printable } from '../../game/text.js';
import type { Input } from '../../machines/context.js';
import { screenOf } from '../../view/screen.js';
import { byId, onClick } from '../dom.js';
import type { Commands, Program } from '../run/program.js';
import type { Move } from '../run/replay.js';
import { Controls } from './controls.js';
import { Faults } from './faults.js';
import { meaningOf } from './needs.js';
import { showScreen } from './screen.js';

export interface GameSetup {
  readonly bank: Bank;
  readonly options: Pick<PlayOptions, 'lang' | 'art' | 'seed'>;
}

/** Hangman's own panel. */
export function hangmanProgram(
  { bank, options }: GameSetup,
  commands: Commands,
): Program<LiveStage, GameFrame> {
  const controls = new Controls((line) => commands.send(`> ${line}`));
  const faults = new Faults();
  const reveal = byId<HTMLInputElement>('reveal');
  const openingAs = (start: Input['start']): Move => {
    const all = {
      ...options,
      date: dayOf(momentOf(new Date())),
      seed: options.seed ?? String(Math.random()),
    };
    const flags = Object.entries(all).map(([name, value]) => `--${name}=${quoteWord(printable(value))}`);
    return [LIVE, ...faults.take(), `options ${flags.join(' ')}`, `start ${start}`];
  };
  onClick('restart-round', () => commands.restart(openingAs('play')));
  onClick('overlong', () => commands.send('overlong'));
  onClick('reveal', () => commands.redraw());

  return {
    name: 'hangman',
    subject: hangmanSubject(),
    stage: () => new LiveStage(bank),
    opening: () => openingAs('menu'),
    moveFor: (line) => [LIVE, ...faults.take(), line],
    frameOf: ({ turn }, stage) => gameFrameOf(turn, stage.look, reveal.checked),
    meaningOf,
    scenarioOf: ({ stage }) => stage.recording,
    offer: (frame, { turn }, stage) => {
      const { snapshot }: Turn = turn;
      const { round } = snapshot.context;
      faults.settle(stage.warnings(), stage.lastLive + 1);
      showScreen(frame);
      controls.offer({
        question: screenOf(snapshot, stage.look).question,
        alphabet: round ? boardOf(round) : [],
        used: frame.step.used ?? [],
      });
      byId('secret').textContent = (reveal.checked && round?.entry.word) || '';
    },
  };
}
