import { misses } from '../game/round.js';
import { count } from '../game/text.js';
import { type Context, livesFor, pageCount } from '../machines/context.js';
import type { Snapshot } from '../machines/hangman.js';
import { noticeLine } from './notices.js';
import { type Art, picture } from './pictures.js';
import { type Prompt, promptOf } from './prompts.js';
import { resultLines, roundPanel, scoreText, standingLines } from './round-panel.js';
import { type Line, padded, span, widthOf } from './spans.js';

export interface Look {
  readonly art: Art;
  readonly screenReader: boolean;
}

/** All that a driver shows for a state, before it is fitted to a width. */
export interface Screen {
  readonly title: string;
  readonly score: string;
  /** How the round before ended, when the next was dealt at once. */
  readonly banner: readonly Line[];
  readonly picture: readonly Line[];
  readonly body: readonly Line[];
  /** Rows that are cut short rather than wrapped. */
  readonly table: readonly Line[];
  readonly messages: readonly Line[];
  readonly prompt: Prompt | null;
}

function settingsLine({ settings }: Context): Line {
  const lives = livesFor(settings);
  const parts = [
    lives === null ? 'unlimited lives' : count(lives, 'life', 'lives'),
    settings.category,
    settings.difficulty,
    settings.evil && 'evil keeper',
  ];
  return [span('Rules: ', 'dim'), span([settings.rules.name, ...parts].filter(Boolean).join(', '))];
}

function bankLines({ bank, bankProblem, notice }: Context): Line[] {
  if (bank) return [[span('Words: ', 'dim'), span(`${bank.name}, ${count(bank.size, 'entry', 'entries')}`)]];
  const isSaidBelow = notice !== null && 'reason' in notice && notice.reason === bankProblem;
  return isSaidBelow ? [] : [[span(bankProblem ?? '', 'bad')]];
}

/** What stands above a menu. */
function menuLines(snapshot: Snapshot): Line[] {
  const { context } = snapshot;
  if (snapshot.matches('wordBank')) return context.page ? [] : bankLines(context);
  const words = context.settings.dictionary
    ? [[span('Words: ', 'dim'), span('the dictionary')]]
    : bankLines(context);
  return [settingsLine(context), ...(snapshot.matches('friend') ? [] : words)];
}

function pageRows(context: Context): Line[] {
  if (!context.page) return [];
  const { index, entries } = context.page;
  const width = Math.min(24, Math.max(0, ...entries.map(({ word }) => widthOf(word))));
  const rows = entries.map(({ word, clue, category }) => [
    span(`${padded(word, width)}  `),
    span([category && `[${category}]`, clue].filter(Boolean).join(' '), 'dim'),
  ]);
  const title = entries.length ? `Page ${index + 1} of ${pageCount(context)}` : 'No entries yet';
  return [[span(title, 'strong'), span(`  ${context.bank?.name ?? ''}`, 'dim')], ...rows];
}

function helpLines(snapshot: Snapshot): Line[] {
  if (snapshot.matches({ friend: 'word' }))
    return [[span('Guesser, look away. Friend, type a word or phrase: it stays hidden.')]];
  if (snapshot.matches('menu') && snapshot.context.settings.evil) {
    return [
      [span('The keeper deals from the dictionary, unless you give --bank or a category.', 'dim')],
      [span('It adds lives when a round needs them, unless you give --lives.', 'dim')],
    ];
  }
  if (snapshot.matches({ wordBank: 'adding' })) {
    return [
      [span('Type a word or phrase. A category and a clue are optional:')],
      [span('[Pets] hamster (runs in a wheel)', 'dim')],
    ];
  }
  return snapshot.matches({ wordBank: 'removing' })
    ? [[span('Type an entry, or part of one to search.')]]
    : [];
}

export function screenOf(snapshot: Snapshot, look: Look): Screen {
  const { context } = snapshot;
  const { round, result, notice, settings } = context;
  const notices = notice && notice.code !== 'clue' ? [noticeLine(notice)] : [];
  const ending = result ? resultLines(result) : [];
  const screen: Screen = {
    title: 'Hangman',
    score: scoreText(context.score),
    banner: [],
    picture: [],
    body: [],
    table: [],
    messages: notices,
    prompt: promptOf(snapshot),
  };
  if (screen.prompt === null) return { ...screen, messages: [[span('Thanks for playing.')]] };
  const banner = settings.rules.afterRound === 'deal' && !round?.moves.length ? ending : [];
  if (round === null) {
    const messages = [...helpLines(snapshot), ...notices];
    return { ...screen, banner, body: menuLines(snapshot), table: pageRows(context), messages };
  }

  const isOver = !snapshot.matches('playing');
  const missed = round.gaveUp ? (round.lives ?? 0) : misses(round).length;
  return {
    ...screen,
    title: ['Hangman', settings.rules.name, round.entry.category].filter(Boolean).join(' · '),
    banner,
    picture: look.screenReader ? [] : picture(look.art, round.lives, missed),
    body: roundPanel(round, look.screenReader),
    messages: [...(isOver ? ending : standingLines(round)), ...notices],
  };
}
