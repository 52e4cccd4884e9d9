import { missCount, positionOf } from '../game/round.js';
import { printable } from '../game/text.js';
import type { Context } from '../machines/context.js';
import { promptOf, type Snapshot } from '../machines/hangman.js';
import { type DisplayOptions, withDisplaySettings } from './display-options.js';
import type { Catalogue } from './locales/en/index.js';
import { noticeText } from './notices.js';
import {
  attemptsText,
  letterName,
  maskText,
  moveText,
  resultText,
  reverseText,
  reviewText,
  sentence,
  sentences,
  spokenSigns,
  wholeRound,
} from './parts/spoken-round.js';
import type { Question } from './question.js';
import { menuHeading } from './render.js';
import { screenOf } from './screen.js';

// A screen reader speaks every line that is printed, so this gives what changed, first and briefly.

const inOneLine = (parts: readonly string[]): string => parts.filter(Boolean).join(' ');

/** What the last input did to the round in which it was given. */
function newsText(
  { notice, round, result }: Context,
  before: Context | undefined,
  text: Catalogue,
): string[] {
  const hasEnded = result !== null && result !== before?.result;
  const news = notice === before?.notice ? null : notice;
  if (news?.code === 'help') return [noticeText({ ...news, signs: [] }, text), spokenSigns(news.signs, text)];
  if (news?.code === 'repeated')
    return [
      text.spoken.repeated(news.parts.map((part) => letterName(part, text)).join(` ${text.spoken.and} `)),
    ];
  if (news?.code === 'advice' && news.advice.letter)
    return [
      noticeText({ ...news, advice: { ...news.advice, letter: letterName(news.advice.letter, text) } }, text),
    ];
  if (news?.code === 'review' && result) return [reviewText(result, news.review, text).join(' ')];
  const played = hasEnded ? result.round : round;
  const moves = played && before?.round ? played.moves.slice(before.round.moves.length) : [];
  if (!played || moves.length === 0) return news && news.code !== 'position' ? [noticeText(news, text)] : [];
  const verdicts = moves.map((move) =>
    move.kind === 'timeout' ? noticeText({ code: 'timeout' }, text) : moveText(move, played, text),
  );
  const position = positionOf(played);
  const mask = moves.some(({ hits }) => hits > 0) ? maskText(position, text) : '';
  return hasEnded ? verdicts : [...verdicts, mask, attemptsText(position, missCount(played), text)];
}

/** The question's lines. Once a menu has been read out, only the choices that come and go are repeated. */
function questionLines(
  { prompt, message, choices }: Question,
  read: 'all' | 'passing' | 'none',
  text: Catalogue,
): string[] {
  if (prompt.kind === 'text') return [message];
  const passing = prompt.choices.flatMap(({ id, comesAndGoes }) => (comesAndGoes ? id : []));
  const rows = choices
    .filter(({ id }) => read === 'all' || (read === 'passing' && passing.includes(id)))
    .map(({ number, name, event, summary }) => {
      // The mask of a round that waits would be read as a run of underscores.
      const about = event.type === 'RESUME' ? text.choices.RESUME.replace(/ ?:$/, '') : summary;
      return sentence(`${number}. ${name}${about && `, ${about}`}`);
    });
  return [menuHeading(message), ...rows];
}

/** What a screen reader is told after a turn. A page labels its own controls, so it turns `asks` off. */
export function spokenText(
  snapshot: Snapshot,
  before: Snapshot | null,
  given: DisplayOptions,
  asks = true,
): string {
  const { context } = snapshot;
  const { round, reverse, result, notice } = context;
  const chosen = withDisplaySettings(given, context.settings);
  const text = { ...chosen.text, spells: chosen.spells };
  const display = { ...chosen, text };
  const screen = screenOf(snapshot, display);
  const { question } = screen;
  const earlier = before?.context;
  const isAsked = notice !== earlier?.notice && notice?.code === 'position';
  const hasTurned =
    context.editor.page !== earlier?.editor.page ||
    (!round && context.dealing.plan.practice !== earlier?.dealing.plan.practice);
  const isNew = isAsked || hasTurned || (before && promptOf(before))?.id !== question?.prompt.id;
  const isEditing =
    !isAsked && snapshot.matches('wordBank') && before?.matches('wordBank') && question?.prompt.id !== 'way';
  const isPlaying = snapshot.matches('playing');
  const hasEnded = result !== null && (result !== earlier?.result || (isAsked && !isPlaying));

  const lines = [
    inOneLine([
      ...newsText(context, earlier, text),
      ...(hasEnded ? resultText(result, context, display) : []),
    ]),
  ];
  if (round && isPlaying && (isNew || hasEnded)) lines.push(inOneLine(wholeRound(round, context, text)));
  if (reverse && (isAsked || reverse !== earlier?.reverse)) {
    const advice = isNew ? sentences(screen.messages.slice(-1)) : [];
    lines.push(inOneLine([...reverseText(reverse, earlier?.reverse ?? null, isAsked, text), ...advice]));
  }
  // The notice is the screen's last message, and has already been spoken.
  const messages = screen.messages.slice(0, notice ? -1 : undefined);
  if (isEditing) lines.push(...sentences(hasTurned ? screen.table : []));
  else if (!round && !reverse && isNew)
    lines.push(
      ...sentences([...(hasEnded ? [] : screen.banner), ...screen.body, ...screen.table, ...messages]),
    );
  if (question && asks)
    lines.push(
      before ? '' : text.spoken.howToAnswer,
      ...questionLines(question, isNew ? (isEditing ? 'passing' : 'all') : 'none', text),
    );
  return lines.filter(Boolean).map(printable).join('\n');
}

const WARNING_SECONDS = 5;

/**
 * A screen reader's one warning that time is short: at five seconds, or half way through a limit under ten.
 */
export function timeWarningText(
  { round, settings }: Context,
  secondsLeft: number | null,
  display: DisplayOptions,
): string {
  const seconds = Math.min(WARNING_SECONDS, Math.floor((round?.timer ?? 0) / 2));
  return secondsLeft === seconds ? withDisplaySettings(display, settings).text.spoken.hurry(seconds) : '';
}
