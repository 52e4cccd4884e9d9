import { missCount, positionOf } from '../game/round.js';
import { printable } from '../game/text.js';
import type { Context } from '../machines/context.js';
import { promptOf, type Snapshot } from '../machines/hangman.js';
import type { Catalogue } from './locales/en/index.js';
import { noticeText } from './notices.js';
import {
  attemptsText,
  maskText,
  moveText,
  resultText,
  reverseText,
  sentence,
  sentences,
  spokenSigns,
  wholeRound,
} from './parts/spoken-round.js';
import type { Question } from './question.js';
import { menuHeading } from './render.js';
import { type Look, screenOf } from './screen.js';
import { textOf } from './spans.js';

// A screen reader speaks every line that is printed, so this gives what changed, first and briefly.

const inOneLine = (parts: readonly string[]): string => parts.filter(Boolean).join(' ');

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
      round && notice.prompt === 'guess' ? spokenSigns(round, text) : '',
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

function questionLines({ prompt, message, choices }: Question, isNew: boolean, text: Catalogue): string[] {
  if (prompt.kind === 'text') return [message];
  const rows = choices.map(({ id, summary }, at) => {
    // The mask of a round that waits would be read as a run of underscores.
    const about =
      prompt.choices[at]?.event.type === 'RESUME' ? text.choices.RESUME.replace(/ ?:$/, '') : summary;
    return sentence(`${at + 1}. ${id}${about && `, ${about}`}`);
  });
  return [menuHeading(message), ...(isNew ? rows : [])];
}

export function spokenText(snapshot: Snapshot, before: Snapshot | null, look: Look): string {
  const { context } = snapshot;
  const { round, reverse, result, notice } = context;
  const { text } = look;
  const screen = screenOf(snapshot, look);
  const { question } = screen;
  const earlier = before?.context;
  const isAsked = notice !== earlier?.notice && notice?.code === 'position';
  const hasTurned =
    context.page !== earlier?.page || (!round && context.plan.practice !== earlier?.plan.practice);
  const isNew = isAsked || hasTurned || (before && promptOf(before))?.id !== question?.prompt.id;
  const isPlaying = snapshot.matches('playing');
  const hasEnded = result !== null && (result !== earlier?.result || (isAsked && !isPlaying));

  const lines = [
    inOneLine([...newsText(context, earlier, text), ...(hasEnded ? resultText(result, context, text) : [])]),
  ];
  if (hasEnded) lines.push(...(screen.scene?.share ?? []).map(textOf));
  if (round && isPlaying && (isNew || hasEnded)) lines.push(inOneLine(wholeRound(round, context, text)));
  if (reverse && (isAsked || reverse !== earlier?.reverse)) {
    const advice = isNew ? sentences(screen.messages.slice(-1)) : [];
    lines.push(inOneLine([...reverseText(reverse, earlier?.reverse ?? null, isAsked, text), ...advice]));
  }
  // The notice is a screen's last message, and has been said.
  const messages = screen.messages.slice(0, notice ? -1 : undefined);
  if (!round && !reverse && isNew)
    lines.push(
      ...sentences([...(hasEnded ? [] : screen.banner), ...screen.body, ...screen.table, ...messages]),
    );
  if (question) lines.push(before ? '' : text.spoken.howToAnswer, ...questionLines(question, isNew, text));
  return lines.filter(Boolean).map(printable).join('\n');
}
