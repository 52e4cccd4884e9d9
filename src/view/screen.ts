import { misses } from '../game/round.js';
import { type Context, livesFor, pageCount } from '../machines/context.js';
import { promptOf, type Snapshot } from '../machines/hangman.js';
import type { Prompt } from '../machines/prompts.js';
import type { Catalogue } from './locales/en.js';
import { noticeLine, say } from './notices.js';
import { type Art, picture } from './pictures.js';
import { type Question, questionOf } from './question.js';
import { resultLines, roundPanel, standingLines } from './round-panel.js';
import { type Line, labelled, padded, span, widthOf } from './spans.js';

export interface Look {
  readonly art: Art;
  readonly screenReader: boolean;
  readonly text: Catalogue;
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
  readonly question: Question | null;
  /** The catalogue that it is worded from. */
  readonly text: Catalogue;
}

function settingsLine({ settings }: Context, { menus }: Catalogue): Line {
  const { rules, category, difficulty, evil } = settings;
  const parts = [
    menus.lives(livesFor(settings)),
    category,
    difficulty && menus.difficulty(difficulty),
    evil && menus.evil,
  ];
  return labelled(menus.rules, [rules.name, ...parts].filter(Boolean).join(', '));
}

function bankLines({ bank, bankProblem, notice }: Context, text: Catalogue): Line[] {
  if (bank) return [labelled(text.menus.words, `${say(bank.name, text)}, ${text.entries(bank.size)}`)];
  const problem = say(bankProblem ?? '', text);
  const isSaidBelow = notice !== null && 'reason' in notice && say(notice.reason, text) === problem;
  return isSaidBelow ? [] : [[span(problem, 'bad')]];
}

/** What stands above a menu. */
function menuLines(snapshot: Snapshot, text: Catalogue): Line[] {
  const { context } = snapshot;
  if (snapshot.matches('wordBank')) return context.page ? [] : bankLines(context, text);
  const words = context.settings.dictionary
    ? [labelled(text.menus.words, text.banks.dictionary)]
    : bankLines(context, text);
  return [settingsLine(context, text), ...(snapshot.matches('friend') ? [] : words)];
}

function pageRows(context: Context, text: Catalogue): Line[] {
  if (!context.page) return [];
  const { index, entries } = context.page;
  const width = Math.min(24, Math.max(0, ...entries.map(({ word }) => widthOf(word))));
  const rows = entries.map(({ word, clue, category }) => [
    span(`${padded(word, width)}  `),
    span([category && `[${category}]`, clue].filter(Boolean).join(' '), 'dim'),
  ]);
  const title = entries.length ? text.menus.page(index + 1, pageCount(context)) : text.menus.noEntries;
  return [[span(title, 'strong'), span(`  ${say(context.bank?.name ?? '', text)}`, 'dim')], ...rows];
}

function helpLines({ id }: Prompt, { settings }: Context, text: Catalogue): Line[] {
  if (id === 'menu' && settings.evil) return text.menus.evilHelp.map((help) => [span(help, 'dim')]);
  return (text.questions[id].help ?? []).map((help, at) => [span(help, at === 0 ? 'plain' : 'dim')]);
}

export function screenOf(snapshot: Snapshot, { art, screenReader, text }: Look): Screen {
  const { context } = snapshot;
  const { round, result, notice, settings } = context;
  const prompt = promptOf(snapshot);
  const notices = notice && notice.code !== 'clue' ? [noticeLine(notice, text)] : [];
  const ending = result ? resultLines(result, text.round) : [];
  const screen: Screen = {
    title: text.screen.title,
    score: text.screen.score(context.score),
    banner: [],
    picture: [],
    body: [],
    table: [],
    messages: notices,
    question: prompt && questionOf(prompt, context, text),
    text,
  };
  if (prompt === null) return { ...screen, messages: [[span(text.screen.goodbye)]] };
  const banner = settings.rules.afterRound === 'deal' && !round?.moves.length ? ending : [];
  if (round === null) {
    const messages = [...helpLines(prompt, context, text), ...notices];
    return { ...screen, banner, body: menuLines(snapshot, text), table: pageRows(context, text), messages };
  }

  const isOver = !snapshot.matches('playing');
  const missed = round.gaveUp ? (round.lives ?? 0) : misses(round).length;
  return {
    ...screen,
    title: [screen.title, settings.rules.name, round.entry.category].filter(Boolean).join(' · '),
    banner,
    picture: screenReader ? [] : picture(art, round.lives, missed),
    body: roundPanel(round, screenReader, text.round),
    messages: [...(isOver ? ending : standingLines(round, text.round)), ...notices],
  };
}
