import { type BankName, type Reason, reasonOf } from '../game/problem.js';
import { printable } from '../game/text.js';
import type { Notice } from '../machines/context.js';
import { type Catalogue, en } from './locales/en/index.js';
import type { Wording } from './locales/wording.js';
import { everySign, signsText } from './parts/signs.js';
import { type Line, type Style, span } from './spans.js';

/** The catalogue's type pairs each code with its facts, which TypeScript cannot follow through a look-up. */
function worded(wording: Wording<never>, facts: unknown, text: Catalogue): string {
  return typeof wording === 'string' ? wording : wording(facts as never, (inner) => say(inner, text));
}

export function say(what: Reason | BankName, text: Catalogue = en): string {
  if (typeof what === 'string') return what;
  if ('kind' in what) return text.banks[what.kind];
  return worded(text.problems[what.code], 'facts' in what ? what.facts : undefined, text);
}

export function errorText(error: unknown): string {
  return say(reasonOf(error));
}

export function noticeText(notice: Notice, text: Catalogue = en): string {
  const signs =
    notice.code === 'help' && notice.isExact && notice.prompt === 'guess'
      ? ` ${text.round.signs(signsText(everySign()))}`
      : '';
  return printable(worded(text.notices[notice.code], notice, text) + signs);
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
