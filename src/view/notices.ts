import { MAX_WORD_LENGTH } from '../game/entry.js';
import type { Advice, Move } from '../game/round.js';
import { count, printable } from '../game/text.js';
import type { Notice } from '../machines/context.js';
import { type Line, type Style, span } from './spans.js';

function moveText({ kind, text, hits }: Move): string {
  if (hits > 0) return `Hit: "${text}" appears ${hits === 1 ? 'once' : count(hits, 'time')}.`;
  return kind === 'word' ? 'Miss: that is not the word.' : `Miss: there is no "${text}".`;
}

export function adviceText({ letter, candidates, odds }: Advice): string {
  if (letter === null) return 'Nothing is left to guess.';
  if (odds === null) return `Try "${letter}". No known word fits, but it is a common letter.`;
  if (candidates === 1) return `Try "${letter}". It is in the 1 known word that fits.`;
  // Rounded down, so that 100% is a promise.
  return `Try "${letter}". It is in ${Math.floor(odds * 100 + 1e-9)}% of the ${candidates} known words that fit.`;
}

function wording(notice: Notice): string {
  switch (notice.code) {
    case 'hit':
    case 'miss':
      return notice.moves.map(moveText).join(' ');
    case 'repeated':
      return `You already tried ${notice.parts.length > 1 ? 'both' : 'that'}. No harm done.`;
    case 'not-a-letter':
      return 'Only letters count. No harm done.';
    case 'too-many-letters':
      return 'That is too many letters at once. No harm done.';
    case 'too-long':
      return `No word is longer than ${MAX_WORD_LENGTH} characters. No harm done.`;
    case 'not-the-solution':
      return 'Only one letter or the whole solution counts. No harm done.';
    case 'clue':
      return `Clue: ${notice.clue}`;
    case 'advice':
      return adviceText(notice.advice);
    case 'no-hint':
      return 'No hints are left for this word.';
    case 'unknown-choice':
      return 'That is not on this menu. Give a name or a number.';
    case 'line-too-long':
      return 'That line is over 64 KiB, and was not used.';
    case 'added':
      return `Added "${notice.word}".`;
    case 'duplicate':
      return `"${notice.word}" is already in the bank.`;
    case 'removed':
      return `Removed "${notice.word}".`;
    case 'absent':
      return `"${notice.word}" is not in the bank.${notice.similar.length ? ` It has: ${notice.similar.join(', ')}.` : ''}`;
    case 'bad-entry':
      return `That cannot be used: it ${notice.reason}.`;
    case 'save-failed':
      return `Not saved. ${notice.reason}`;
    case 'read-only':
    case 'deal-failed':
    case 'list-failed':
    case 'advice-failed':
    case 'dodge-failed':
      return notice.reason;
  }
}

export function noticeText(notice: Notice): string {
  return printable(wording(notice));
}

export function noticeLine(notice: Notice): Line {
  const isGood = ['hit', 'added', 'removed'].includes(notice.code);
  const style: Style = isGood ? 'good' : notice.code === 'miss' || 'reason' in notice ? 'bad' : 'accent';
  return [span(wording(notice), style)];
}
