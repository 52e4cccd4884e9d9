import { namesOf } from '../game/deck.js';
import { categoriesIn } from '../game/entry.js';
import { formatCategory } from '../game/notation.js';
import { isUntouched } from '../game/record/stored.js';
import { isGuessed, type Reverse, reversePosition } from '../game/reverse.js';
import { hintsUsed, maskOf, type Round } from '../game/round.js';
import { type Context, livesFor, pageCount, type Result } from '../machines/context.js';
import { promptOf, type Snapshot } from '../machines/hangman.js';
import type { Prompt } from '../machines/prompts.js';
import { type Art, picture } from './art/small.js';
import type { Catalogue } from './locales/en.js';
import { noticeLine, say } from './notices.js';
import { type Question, questionOf } from './question.js';
import { shareText } from './share.js';
import { type Line, labelled, padded, span, widthOf } from './spans.js';
import {
  guessLines,
  livesLine,
  maskLine,
  reverseStage,
  roundStage,
  type Stage,
  spokenMask,
} from './stage.js';

export interface Look {
  readonly art: Art;
  readonly screenReader: boolean;
  readonly text: Catalogue;
}

/** A round as a terminal shows it. */
export interface Scene {
  /** When it is not the screen's own. */
  readonly title?: string;
  readonly stage: Stage;
  /** How it ended. */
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
  readonly art: Art;
  readonly scene: Scene | null;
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
  const { rules, category, difficulty, evil, timer } = settings;
  const parts = [
    menus.lives(livesFor(settings)),
    ...namesOf(category),
    difficulty && menus.difficulty(difficulty),
    evil && menus.evil,
    timer && menus.timer(timer),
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
  if (snapshot.matches({ wordBank: { switching: 'clarifying' } }))
    return context.opening?.doubt?.lines.map((line) => [span(line, 'dim')]) ?? [];
  if (snapshot.matches('wordBank')) return context.page ? [] : bankLines(context, text);
  const words = context.settings.dictionary
    ? [labelled(text.menus.words, text.banks.dictionary)]
    : bankLines(context, text);
  return [
    settingsLine(context, text),
    ...(snapshot.matches('friend') || snapshot.matches('reverse') ? [] : words),
  ];
}

function pageRows(context: Context, text: Catalogue): Line[] {
  if (!context.page) return [];
  const { index, entries, search } = context.page;
  const width = Math.min(24, Math.max(0, ...entries.map(({ word }) => widthOf(word))));
  const rows = entries.map((entry) => [
    span(`${padded(entry.word, width)}  `),
    span([...categoriesIn(entry).map(formatCategory), entry.clue ?? []].flat().join(' '), 'dim'),
  ]);
  const title = search
    ? text.menus.found(search)
    : entries.length
      ? text.menus.page(index + 1, pageCount(context))
      : text.menus.noEntries;
  return [[span(title, 'strong'), span(`  ${say(context.bank?.name ?? '', text)}`, 'dim')], ...rows];
}

function helpLines({ id }: Prompt, { settings }: Context, text: Catalogue): Line[] {
  if (id === 'menu' && settings.evil) return text.menus.evilHelp.map((help) => [span(help, 'dim')]);
  return (text.questions[id].help ?? []).map((help, at) => [span(help, at === 0 ? 'plain' : 'dim')]);
}

function verdictLine({ outcome, round }: Result, { round: words }: Catalogue): Line {
  const verdict =
    outcome === 'won' ? span(words.won, 'win') : span(round.gaveUp ? words.gaveUp : words.ranOut, 'bad');
  return [verdict, span(` ${words.wordWas} `), span(round.entry.word, 'strong')];
}

const hintsLine = ({ round }: Result, text: Catalogue): Line =>
  labelled(text.round.hintsUsed, String(hintsUsed(round)));

function resultLines(result: Result, text: Catalogue): Line[] {
  const { clue } = result.round.entry;
  return [
    verdictLine(result, text),
    ...(clue ? [labelled(text.round.clue, clue)] : []),
    hintsLine(result, text),
  ];
}

function endedScene(result: Result, after: readonly Line[], text: Catalogue): Scene {
  const { outcome, round } = result;
  return {
    stage: roundStage(round, true, text.round),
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
  stage: Stage,
  { art, screenReader, text: { round: words } }: Look,
): Pick<Screen, 'picture' | 'body'> {
  const mask = screenReader ? spokenMask(stage, words) : maskLine(stage, false);
  const time = stage.timer === null ? [] : [labelled(words.timeLimit, words.seconds(stage.timer))];
  return {
    picture: screenReader ? [] : picture(art, stage.lives, stage.missCount),
    body: [mask, [], ...guessLines(stage, words), livesLine(stage, words), ...time],
  };
}

function roundScreen(screen: Screen, snapshot: Snapshot, round: Round, look: Look): Screen {
  const [{ result, notice }, { text }, notices] = [snapshot.context, look, screen.messages];
  const ended = snapshot.matches('playing') ? null : result;
  const stage = roundStage(round, ended !== null, text.round);
  const daily = round.stamp?.daily;
  // Where the next round is dealt at once, the last stays on show until a key is pressed in the new one.
  const lingering =
    screen.banner.length > 0 && isUntouched(round) && (!notice || notice.code === 'timeout') && result;
  const { category } = (lingering || { round }).round.entry;
  const name = [screen.title, daily ? text.round.daily(daily) : round.rules.name];
  const titled = (part: string | null): string => [...name, part].filter(Boolean).join(' · ');
  const scene = ended
    ? endedScene(ended, [...notices, hintsLine(ended, text)], text)
    : lingering
      ? endedScene(lingering, [labelled(text.round.next, maskOf(round), 'strong')], text)
      : { stage, caption: null, messages: notices, share: [] };
  return {
    ...screen,
    ...plainly(stage, look),
    title: titled(round.entry.category),
    // The new round's clock is the one that runs.
    scene: { ...scene, title: titled(category), stage: { ...scene.stage, timer: stage.timer } },
    messages: [...(ended ? resultLines(ended, text) : stage.standing), ...notices],
  };
}

function reverseScreen(screen: Screen, game: Reverse, look: Look): Screen {
  const [stage, words] = [reverseStage(game), look.text.reverse];
  const word = reversePosition(game).slots.join('');
  const outcome = isGuessed(game) ? [span(words.guessed(word), 'strong')] : [span(words.beaten, 'win')];
  const messages = [...screen.messages, game.guess ? [span(words.help, 'dim')] : outcome];
  const caption = game.guess
    ? null
    : { text: isGuessed(game) ? words.caption : look.text.round.captions.won, isGood: !isGuessed(game) };
  const scene = { stage, caption, messages, share: [] };
  return { ...screen, ...plainly(stage, look), title: `${screen.title} · ${words.name}`, messages, scene };
}

export function screenOf(snapshot: Snapshot, look: Look): Screen {
  const [{ context }, { art, text }] = [snapshot, look];
  const { round, reverse, result, notice, settings, standing } = context;
  const prompt = promptOf(snapshot);
  const isDealtAtOnce =
    result && settings.rules.afterRound === 'deal' && !snapshot.matches('playAgain') && !round?.moves.length;
  const screen: Screen = {
    title: text.screen.title,
    score: text.screen.score(context.score),
    streak: standing ? text.screen.streak(standing.streak) : '',
    art,
    scene: null,
    banner: prompt && isDealtAtOnce ? resultLines(result, text) : [],
    picture: [],
    body: [],
    table: [],
    messages: notice && notice.code !== 'clue' ? [noticeLine(notice, text)] : [],
    question: prompt && questionOf(prompt, snapshot, text),
    text,
  };
  if (prompt === null) return { ...screen, streak: '', messages: [[span(text.screen.goodbye)]] };
  if (round) return roundScreen(screen, snapshot, round, look);
  if (reverse) return reverseScreen(screen, reverse, look);
  const messages = [...helpLines(prompt, context, text), ...screen.messages];
  return { ...screen, body: menuLines(snapshot, text), table: pageRows(context, text), messages };
}
