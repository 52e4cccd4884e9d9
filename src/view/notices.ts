import { MAX_WORD_LENGTH } from '../game/entry.js';
import type { Mistake } from '../game/guess.js';
import { reasonOf } from '../game/problem.js';
import type { Move } from '../game/round.js';
import { printable } from '../game/text.js';
import type { Notice } from '../machines/context.js';
import { type Catalogue, en } from './locales/en/index.js';
import { filled } from './locales/wording.js';
import { adviceText } from './parts/advice.js';
import { oneGuess } from './parts/rules.js';
import { signsText } from './parts/signs.js';
import { say, withFacts } from './problems.js';
import { wordingOf } from './question.js';
import { type Line, type Style, span } from './spans.js';

export function errorText(error: unknown): string {
  return say(reasonOf(error));
}

function moveText({ kind, text: guess, hits }: Move, { moves }: Catalogue): string {
  if (hits > 0) return moves.hit(guess, hits);
  return kind === 'word' ? moves.wordMiss : moves.miss(guess);
}

export const mistakeText = (mistake: Mistake | null, { moves }: Catalogue): string | null =>
  mistake && moves.mistakes[mistake];

function helpText(notice: Extract<Notice, { code: 'help' }>, text: Catalogue): string {
  const { prompt, isMenu, rules, signs } = notice;
  const { onHelp = isMenu ? text.help.menu : text.help.line } = wordingOf(prompt, text);
  const help = text.help.inFull(filled(onHelp, { guess: oneGuess(rules, text) }));
  return `${help} ${signsText(signs, text)}`.trimEnd();
}

function worded(notice: Notice, text: Catalogue): string {
  const { moves, edits } = text;
  switch (notice.code) {
    case 'hit':
      return notice.moves.map((move) => moveText(move, text)).join(' ');
    case 'miss': {
      const said =
        mistakeText(notice.mistake, text) ?? notice.moves.map((move) => moveText(move, text)).join(' ');
      return notice.livesLeft ? `${said} ${moves.guessesLeft(notice.livesLeft)}` : said;
    }
    case 'repeated':
      return notice.parts.length > 1 ? moves.bothRepeated : moves.repeated;
    case 'too-long':
      return moves.tooLong(MAX_WORD_LENGTH);
    case 'clue':
      return `${text.round.clue}: ${notice.clue}`;
    case 'help':
      return helpText(notice, text);
    case 'advice':
      return notice.isSure
        ? text.advice.sure(notice.advice.letter ?? '')
        : text.advice.asHint(adviceText(notice.advice, true, text));
    case 'review':
      return text.review.notice;
    case 'added': {
      const { word, given, saved } = notice;
      if (given === 1) return edits.added(word);
      return edits.addedMany(saved) + (saved < given ? ` ${edits.alreadyHad(given - saved)}` : '');
    }
    case 'duplicate':
      return notice.given === 1 ? edits.duplicate(notice.word) : edits.duplicates(notice.given);
    case 'removed':
      return notice.given === 1 ? edits.removed(notice.word) : edits.removedMany(notice.saved);
    case 'absent': {
      const similar = notice.similar.join(', ');
      return edits.absent(notice.word) + (similar && ` ${edits.similar(similar)}`);
    }
    case 'nothing-due':
      return say(notice.why, text);
    case 'bad-reply':
    case 'read-only':
    case 'deal-failed':
    case 'open-failed':
    case 'list-failed':
    case 'advice-failed':
    case 'dodge-failed':
    case 'review-failed':
      return say(notice.reason, text);
    default:
      // A new code does not compile here until the English `notices` has it.
      return withFacts(text.notices[notice.code], notice, text);
  }
}

export function noticeText(notice: Notice, text: Catalogue = en): string {
  return printable(worded(notice, text));
}

export function noticeLine(notice: Notice, text: Catalogue): Line {
  const isGood = ['hit', 'added', 'removed', 'edited'].includes(notice.code);
  const style: Style = isGood
    ? 'good'
    : ['miss', 'timeout'].includes(notice.code) || 'reason' in notice
      ? 'bad'
      : 'accent';
  return [span(noticeText(notice, text), style)];
}
