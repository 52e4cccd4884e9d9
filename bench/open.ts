import { createHash } from 'node:crypto';
import type { Advice, Position } from '../src/game/round.js';
import { Lexicon } from '../src/solver/lexicon.js';
import { adviseOpen } from '../src/solver/open.js';
import { manyWords } from './banks.js';
import { median, report } from './measure.js';
import { WORDS } from './solver-quality.js';

const DRAWN = 600;

/** The solver's constants were tuned on the seed "tune", less every word that this one draws. */
const SEED = 'report';

interface Move {
  readonly position: Position;
  readonly ms: number;
  readonly odds: number;
  readonly isHit: boolean;
}

interface Game {
  readonly isWon: boolean;
  readonly moves: readonly Move[];
}

function shuffled(words: readonly string[]): string[] {
  return words
    .map((word) => ({ word, key: createHash('sha256').update(`${SEED} ${word}`).digest('hex') }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ word }) => word);
}

function timed(lexicon: Lexicon, position: Position): Advice & { ms: number } {
  const start = performance.now();
  return { ...adviseOpen(lexicon, position), ms: performance.now() - start };
}

/** One game at six lives, with the solver asked afresh at every move. */
function play(lexicon: Lexicon, word: string): Game {
  const [used, moves]: [string[], Move[]] = [[], []];
  for (let livesLeft = 6; livesLeft > 0; ) {
    const slots = [...word].map((letter) => (used.includes(letter) ? letter : null));
    if (!slots.includes(null)) return { isWon: true, moves };
    const position = { slots, used: [...used], wrongWords: [], livesLeft, lang: 'en' };
    const { letter, odds, ms } = timed(lexicon, position);
    if (letter === null || used.includes(letter)) throw new Error(`No new letter was given for "${word}".`);
    moves.push({ position, ms, odds: odds ?? 0, isHit: word.includes(letter) });
    used.push(letter);
    if (!word.includes(letter)) livesLeft--;
  }
  return { isWon: false, moves };
}

/** The first answer builds the model, so its time is the time to load. */
function load(words: readonly string[]): { lexicon: Lexicon; ms: number } {
  const start = performance.now();
  const lexicon = new Lexicon(words, 'en');
  adviseOpen(lexicon, { slots: Array(8).fill(null), used: [], wrongWords: [], livesLeft: 6, lang: 'en' });
  return { lexicon, ms: performance.now() - start };
}

const mean = (values: readonly number[]): number => values.reduce((sum, one) => sum + one, 0) / values.length;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const winRate = (games: readonly Game[]): number => mean(games.map(({ isWon }) => Number(isWon)));

/** For each fifth of the scale, the mean odds given and how often the letter was in fact there. */
function calibration(games: readonly Game[]): string {
  const moves = games.flatMap((game) => game.moves);
  return [0, 1, 2, 3, 4]
    .map((fifth) => moves.filter(({ odds }) => Math.min(4, Math.floor(odds * 5)) === fifth))
    .filter((some) => some.length > 0)
    .map((some) => {
      const [said, hit] = [mean(some.map(({ odds }) => odds)), mean(some.map(({ isHit }) => Number(isHit)))];
      return `${percent(said)}, ${percent(hit)} of ${some.length}`;
    })
    .join('; ');
}

export async function open(): Promise<void> {
  const drawn = shuffled(WORDS);
  const heldOut = new Set(drawn.slice(0, DRAWN));
  const { lexicon, ms } = load(WORDS.filter((word) => !heldOut.has(word)));
  const unseen = [...heldOut].map((word) => play(lexicon, word));
  const known = drawn.slice(DRAWN, 2 * DRAWN).map((word) => play(lexicon, word));
  const moves = [...unseen, ...known].flatMap((game) => game.moves).sort((a, b) => b.ms - a.ms);
  const times = moves.map((move) => move.ms);
  const slowest = Math.max(...times);
  // Asking again tells a hard position from a pause of the machine. No answer is cached.
  const again = moves
    .slice(0, 50)
    .map(({ position }) => median(Array.from({ length: 5 }, () => timed(lexicon, position).ms)));

  report(
    `Open solver: wins on ${DRAWN} unseen words`,
    percent(winRate(unseen)),
    'at least 70%',
    winRate(unseen) >= 0.7,
  );
  report(`Open solver: wins on ${DRAWN} known words`, percent(winRate(known)));
  report('Open solver: odds given, and hits, on unseen words', calibration(unseen));
  report('Open solver: odds given, and hits, on known words', calibration(known));
  report('Open solver: odds given, and hits, on both', calibration([...unseen, ...known]));
  report(`Open solver: median of ${times.length} moves`, `${median(times).toFixed(1)} ms`);
  report('Open solver: slowest move', `${slowest.toFixed(1)} ms`, 'at most 20 ms', slowest <= 20);
  report('Open solver: moves over 20 ms', String(times.filter((time) => time > 20).length));
  report(
    'Open solver: slowest of the 50 slowest, each asked 5 times more',
    `${Math.max(...again).toFixed(1)} ms`,
  );
  report(`Open solver: loading ${lexicon.words.length} words`, `${ms.toFixed(0)} ms`);
  report('Open solver: loading 300,000 words', `${load(manyWords(300_000)).ms.toFixed(0)} ms`);
}
