import { signedLetters } from '../game/letters/signs.js';
import { LOST_WORDS_PER_PAGE } from '../game/practice.js';
import type { Art } from '../game/preferences.js';
import { isGuessed, type Reverse, reversePosition } from '../game/reverse.js';
import { maskOf, type Round } from '../game/round.js';
import { type Context, type Result, resultOfRound } from '../machines/context.js';
import { promptOf, type Snapshot } from '../machines/hangman.js';
import type { PlayerStatus } from '../machines/ports.js';
import { picture } from './art/small.js';
import { type DisplayOptions, withDisplaySettings } from './display-options.js';
import type { Catalogue } from './locales/en/index.js';
import { noticeLine } from './notices.js';
import { helpLines, menuLines, pageRows } from './parts/menu-lines.js';
import { practiceSummary, progressText } from './parts/practice.js';
import { resultLines, strokesLine, verdictLine } from './parts/result-lines.js';
import { reviewParts } from './parts/round-review.js';
import {
  guessLines,
  livesLine,
  maskLine,
  type RoundView,
  reverseViewOf,
  roundViewOf,
} from './parts/round-view.js';
import { nameOf } from './parts/rules.js';
import { signsText } from './parts/signs.js';
import { type Question, questionOf } from './question.js';
import { shareText } from './share.js';
import { type Line, labelled, span } from './spans.js';
import { statsLines } from './stats.js';

/** A round as a terminal shows it. */
export interface RoundPanel {
  /** Replaces the screen's title. */
  readonly title?: string;
  readonly roundView: RoundView;
  /** How the round ended, or null while it is in play. */
  readonly caption: { readonly text: string; readonly isGood: boolean } | null;
  readonly messages: readonly Line[];
  readonly share: readonly Line[];
}

/** All that a driver shows for a state, before it is fitted to a width. */
export interface Screen {
  readonly title: string;
  readonly score: string;
  /** Empty when no record is kept. */
  readonly streak: string;
  readonly isDaily: boolean;
  readonly player: string;
  readonly art: Art;
  readonly roundPanel: RoundPanel | null;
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

function endedPanel(result: Result, after: readonly Line[], text: Catalogue): RoundPanel {
  const { outcome, round } = result;
  return {
    roundView: roundViewOf(round, true, text.round),
    caption: { text: text.round.captions[round.gaveUp ? 'gaveUp' : outcome], isGood: outcome === 'won' },
    messages: [verdictLine(result, text), ...after],
    share:
      shareText(result, text)
        ?.split('\n')
        .map((line) => [span(line)]) ?? [],
  };
}

/** The picture and the facts beside it, in their plain form. */
function plainly(
  roundView: RoundView,
  { art, text: { round: words } }: DisplayOptions,
): Pick<Screen, 'picture' | 'body'> {
  const mask = maskLine(roundView, false);
  const time = roundView.timer === null ? [] : [labelled(words.timeLimit, words.seconds(roundView.timer))];
  return {
    picture: picture(art, roundView.lives, roundView.missCount),
    body: [mask, [], ...guessLines(roundView, words), livesLine(roundView, words), ...time],
  };
}

function roundScreen(screen: Screen, snapshot: Snapshot, round: Round, display: DisplayOptions): Screen {
  const { result, notice } = snapshot.context;
  const { practice } = snapshot.context.dealing.plan;
  const { text } = display;
  const notices = screen.messages;
  const ended = resultOfRound(snapshot.context);
  const roundView = roundViewOf(round, ended !== null, text.round);
  const daily = round.stamp?.daily;
  const name = practice
    ? [
        practice.isReview ? text.practice.review : text.practice.name,
        progressText(practice, round, ended !== null, text),
      ]
    : [screen.title, daily ? text.round.daily(daily) : nameOf(round.rules.name, text)];
  const howToType = notice?.code === 'help' ? '' : signsText(signedLetters(round), text);
  const signs = howToType ? [[span(howToType, 'dim')]] : [];
  const titled = (part: string | null): string => [...name, part].filter(Boolean).join(' · ');
  const next = [labelled(text.round.next, maskOf(round), 'strong'), ...(practice ? roundView.wordNotes : [])];
  if (ended && notice?.code === 'review')
    return { ...screen, title: titled(text.review.name), ...reviewParts(ended, notice.review, text) };
  const roundPanel = result
    ? endedPanel(result, [strokesLine(result, display), ...(ended ? [] : next), ...notices], text)
    : { roundView, caption: null, messages: [...notices, ...signs], share: [] };
  return {
    ...screen,
    ...plainly(roundView, display),
    title: titled(round.entry.category),
    roundPanel: { ...roundPanel, title: titled((result?.round ?? round).entry.category) },
    messages: [...(ended ? resultLines(ended, display) : [...roundView.wordNotes, ...signs]), ...notices],
  };
}

function reverseScreen(screen: Screen, game: Reverse, display: DisplayOptions): Screen {
  const roundView = reverseViewOf(game);
  const words = display.text.reverse;
  const word = reversePosition(game).slots.join('');
  const outcome = isGuessed(game) ? [span(words.guessed(word), 'strong')] : [span(words.beaten, 'win')];
  const messages = [...screen.messages, game.guess ? [span(words.help, 'dim')] : outcome];
  const caption = game.guess
    ? null
    : { text: isGuessed(game) ? words.caption : display.text.round.captions.won, isGood: !isGuessed(game) };
  const roundPanel = { roundView, caption, messages, share: [] };
  return {
    ...screen,
    ...plainly(roundView, display),
    title: `${screen.title} · ${words.name}`,
    messages,
    roundPanel,
  };
}

const streakText = (
  { streak, dailyStreak }: PlayerStatus,
  round: Round | null,
  { screen }: Catalogue,
): string => (round?.stamp?.daily ? screen.dailyStreak(dailyStreak) : screen.streak(streak));

/** As much of the statistics as fits a window of 80 by 24. */
const STATS = { width: 76, words: 3 };

function statsScreen(
  screen: Screen,
  { record: { stats }, settings }: Context,
  { screenReader, text }: DisplayOptions,
): Screen {
  if (!stats) return { ...screen, body: [[span(text.screen.noRecord)]] };
  return {
    ...screen,
    streak: '',
    table: statsLines(
      settings.player ?? null,
      {
        ...stats,
        missed: stats.missed.slice(0, STATS.words),
        wrongAnswers: [],
        words: { met: 0, rightFirstTime: 0 },
      },
      STATS.width,
      text,
      !screenReader,
    ),
  };
}

export function screenOf(snapshot: Snapshot, given: DisplayOptions): Screen {
  const { context } = snapshot;
  const display = withDisplaySettings(given, context.settings);
  const { art, text } = display;
  const { round, reverse, result, notice, sitting } = context;
  const { playerStatus } = context.record;
  const { practice } = context.dealing.plan;
  const prompt = promptOf(snapshot);
  const screen: Screen = {
    title: [text.screen.title, prompt?.id === 'menu' && context.settings.player].filter(Boolean).join(' · '),
    score: text.screen.score(context.score),
    streak: playerStatus ? streakText(playerStatus, round, text) : '',
    isDaily: Boolean(round?.stamp?.daily),
    player: context.settings.player ?? '',
    art,
    roundPanel: null,
    banner: prompt && result && !resultOfRound(context) ? resultLines(result, display) : [],
    picture: [],
    body: [],
    table: [],
    messages: notice && notice.code !== 'clue' ? [noticeLine(notice, text)] : [],
    question: prompt && questionOf(prompt, snapshot, text, display.hasKeys),
    text,
  };
  if (practice?.rounds && !round) {
    const { last, head, rows } = practiceSummary(practice, sitting, display);
    return { ...screen, banner: last, body: head, table: prompt ? rows.slice(0, LOST_WORDS_PER_PAGE) : rows };
  }
  if (prompt === null)
    return {
      ...screen,
      streak: '',
      messages: [notice?.code === 'nothing-due' ? noticeLine(notice, text) : [span(text.screen.goodbye)]],
    };
  if (round) return roundScreen(screen, snapshot, round, display);
  if (snapshot.matches('stats')) return statsScreen(screen, context, display);
  if (reverse) return reverseScreen(screen, reverse, display);
  const messages = [...helpLines(prompt, context, text), ...screen.messages];
  return { ...screen, body: menuLines(snapshot, text), table: pageRows(context, text), messages };
}
