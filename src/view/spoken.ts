import { hasLetter, isExact } from '../game/letters/letters.js';
import { missedLetters, reversePosition } from '../game/reverse.js';
import { type Move, missCount, type Position, placesOf, positionOf, type Round } from '../game/round.js';
import { graphemes, printable } from '../game/text.js';
import type { Context, Result } from '../machines/context.js';
import { promptOf, type Snapshot } from '../machines/hangman.js';
import type { Catalogue } from './locales/en/index.js';
import { noticeText } from './notices.js';
import { progressText } from './parts/practice.js';
import { verdictLine } from './parts/result-lines.js';
import { signExamples } from './parts/signs.js';
import { guessLines, roundStage } from './parts/stage.js';
import type { Question } from './question.js';
import { type Look, screenOf } from './screen.js';
import { type Line, textOf } from './spans.js';

// A screen reader speaks every line that is printed, so this gives what changed, first and briefly.

const sentence = (text: string): string => (text === '' || /[.!?:]$/.test(text) ? text : `${text}.`);
const sentences = (lines: readonly Line[]): string[] =>
  lines.map((line) =>
    sentence(
      textOf(line)
        .trim()
        .replace(/ {2,}(?!\s*\()/g, ', ')
        .replace(/ +/g, ' '),
    ),
  );

function nameOf(character: string | null, { spoken }: Catalogue): string {
  if (character === null || hasLetter(character) || /\d/.test(character)) return character ?? spoken.blank;
  const names: Partial<Record<string, string>> = spoken.punctuation;
  return (
    names[
      character
        .replace(/[‘’ʼ]/, "'")
        .replace(/[–—‐]/, '-')
        .replace(/[“”„«»]/, '"')
        .replace('¿', '?')
        .replace('¡', '!')
    ] ?? spoken.symbol
  );
}

function maskText({ slots }: Position, text: Catalogue): string {
  const mask = `${slots.map((slot) => nameOf(slot, text)).join(', ')}.`;
  // A letter keeps its case, which may be all that tells two words apart.
  return hasLetter(slots[0] ?? '') ? mask : mask.charAt(0).toUpperCase() + mask.slice(1);
}

function shapeText({ slots }: Position, { spoken }: Catalogue): string {
  const words = slots
    .map((slot) => (slot === null || hasLetter(slot) ? '_' : slot === ' ' ? ' ' : ''))
    .join('');
  return spoken.shape(words.split(' ').flatMap((word) => word.length || []));
}

function attemptsText({ livesLeft }: Position, misses: number, { spoken }: Catalogue): string {
  return livesLeft === null ? spoken.misses(misses) : spoken.attemptsLeft(livesLeft);
}

function moveText({ kind, text: guess, hits }: Move, round: Round, { spoken }: Catalogue): string {
  if (kind === 'word') return hits > 0 ? '' : spoken.wordMiss;
  return hits > 0 ? spoken.hit(guess, placesOf(round, guess)) : spoken.miss(guess);
}

function signsText({ lang }: Round, text: Catalogue): string {
  const spelt = ([keys, letter]: [string, string]): string =>
    `${[...keys].map((key) => nameOf(key, text)).join(' ')}, ${letter}`;
  return isExact(lang) ? sentence(text.round.signs(signExamples(lang).map(spelt).join('; '))) : '';
}

/** All of a round. A mask of nothing but blanks says no more than the word's length. */
function wholeRound(round: Round, { practice, sitting }: Context, text: Catalogue): string[] {
  const [position, stage, { category }] = [
    positionOf(round),
    roundStage(round, false, text.round),
    round.entry,
  ];
  const title = practice
    ? progressText(practice, round, false, text)
    : round.stamp?.daily
      ? text.round.daily(round.stamp.daily)
      : '';
  return [
    sentence(title.charAt(0).toUpperCase() + title.slice(1)),
    shapeText(position, text),
    position.slots.some(Boolean) ? maskText(position, text) : '',
    category ? text.spoken.category(category) : '',
    ...sentences([...stage.standing, ...(round.moves.length > 0 ? guessLines(stage, text.round) : [])]),
    attemptsText(position, missCount(round), text),
    round.timer ? `${text.round.timeLimit}: ${sentence(text.round.seconds(round.timer))}` : '',
    sitting.length + round.moves.length === 0 ? signsText(round, text) : '',
  ];
}

function resultText(result: Result, { score }: Context, text: Catalogue): string[] {
  const { word, clue } = result.round.entry;
  const spelt = text.spoken.spelt(
    graphemes(word)
      .map((character) => nameOf(character, text))
      .join(', '),
  );
  const told = clue && !result.round.isClueShown ? `${text.round.clue}: ${sentence(clue)}` : '';
  return [
    ...sentences([verdictLine(result, text)]),
    result.outcome === 'lost' ? spelt : '',
    told,
    sentence(text.screen.score(score)),
  ];
}

/** What the last input did to the round in which it was given. */
function newsText(
  { notice, round, result }: Context,
  before: Context | undefined,
  text: Catalogue,
): string[] {
  const hasEnded = result !== null && result !== before?.result;
  if (notice?.code === 'help' && notice !== before?.notice)
    return [
      noticeText({ ...notice, isExact: false }, text),
      round && notice.prompt === 'guess' ? signsText(round, text) : '',
    ];
  const played = hasEnded ? result.round : round;
  const moves = played && before?.round ? played.moves.slice(before.round.moves.length) : [];
  if (!played || moves.length === 0)
    return notice && notice !== before?.notice && notice.code !== 'position'
      ? [noticeText(notice, text)]
      : [];
  const verdicts = moves.map((move) =>
    move.kind === 'timeout' ? noticeText({ code: 'timeout' }, text) : moveText(move, played, text),
  );
  const position = positionOf(played);
  const mask = moves.some(({ hits }) => hits > 0) ? maskText(position, text) : '';
  return hasEnded ? verdicts : [...verdicts, mask, attemptsText(position, missCount(played), text)];
}

function questionLines(
  { prompt, message, choices }: Question,
  isNew: boolean,
  isFirst: boolean,
  text: Catalogue,
): string[] {
  const advice = isFirst ? [text.spoken.howToAnswer] : [];
  if (prompt.kind === 'text') return [...advice, message];
  const rows = choices.map(({ id, summary }, at) =>
    sentence(
      `${at + 1}. ${[id, summary.replace(/( [_\p{L}])* _( [_\p{L}])*$/u, '')].filter(Boolean).join(', ')}`,
    ),
  );
  return [...advice, message.replace(/(?<!\?)$/, ':'), ...(isNew ? rows : [])];
}

export function spokenText(snapshot: Snapshot, before: Snapshot | null, look: Look): string {
  const [{ context }, { text }, screen] = [snapshot, look, screenOf(snapshot, look)];
  const [{ round, reverse, result, notice }, { question }, earlier] = [context, screen, before?.context];
  const isAsked = notice !== earlier?.notice && notice?.code === 'position';
  const idOf = (one: Snapshot | null): string | undefined => (one ? promptOf(one)?.id : undefined);
  const isNew =
    isAsked ||
    idOf(before) !== idOf(snapshot) ||
    context.page !== earlier?.page ||
    (!round && context.practice !== earlier?.practice);
  const isPlaying = snapshot.matches('playing');
  const hasEnded = result !== null && (result !== earlier?.result || (isAsked && !isPlaying));
  const position = reverse && (isAsked || reverse !== earlier?.reverse) ? reversePosition(reverse) : null;

  const ending = hasEnded ? resultText(result, context, text) : [];
  const lines = [[...newsText(context, earlier, text), ...ending].filter(Boolean).join(' ')];
  if (round && isPlaying && (isNew || hasEnded))
    lines.push(wholeRound(round, context, text).filter(Boolean).join(' '));
  if (hasEnded) lines.push(...(screen.scene?.share ?? []).map(textOf));
  if (reverse && position) {
    const [missed, last] = [missedLetters(reverse), reverse.replies[earlier?.reverse?.replies.length ?? 0]];
    const isMiss = !isAsked && last?.places.length === 0;
    const shown = isMiss
      ? text.spoken.miss(last.letter)
      : position.slots.some(Boolean)
        ? maskText(position, text)
        : shapeText(position, text);
    const tried = isAsked && missed[0] ? [`${text.round.missed}: ${missed.join(', ')}.`] : [];
    lines.push(
      [
        shown,
        ...tried,
        attemptsText(position, missed.length, text),
        ...(isNew ? sentences(screen.messages.slice(-1)) : []),
      ].join(' '),
    );
  }
  const standing = screen.messages.slice(0, notice && question ? -1 : undefined);
  if (!round && !reverse && isNew)
    lines.push(
      ...sentences([
        ...(hasEnded ? [] : screen.banner),
        ...screen.body,
        ...screen.table,
        ...(notice?.code === 'nothing-due' && !question ? [] : standing),
      ]),
    );
  if (question) lines.push(...questionLines(question, isNew, before === null, text));
  return lines.filter(Boolean).map(printable).join('\n');
}
