import { categoryNames } from '../../game/deck.js';
import { categoriesIn } from '../../game/entry.js';
import { formatCategory } from '../../game/notation.js';
import { type Context, pageCount } from '../../machines/context.js';
import type { Snapshot } from '../../machines/hangman.js';
import type { Prompt } from '../../machines/prompts.js';
import { livesFor } from '../../machines/settings.js';
import { columnWidth, padded } from '../../statechart/text.js';
import type { Catalogue } from '../locales/en/index.js';
import { say } from '../problems.js';
import { wordingOf } from '../question.js';
import { type Line, labelled, span } from '../spans.js';
import { nameOf } from './rules.js';

function settingsLine({ settings }: Context, text: Catalogue): Line {
  const { menus } = text;
  const { rules, category, difficulty, evil, timer, exact } = settings;
  const lives = livesFor(settings);
  const parts = [
    lives === null ? menus.unlimitedLives : text.lives(lives),
    ...categoryNames(category),
    difficulty && nameOf(difficulty, text),
    evil && menus.evil,
    exact && menus.exact,
    timer && menus.timer(timer),
  ];
  return labelled(menus.rules, [nameOf(rules.name, text), ...parts].filter(Boolean).join(', '));
}

function bankLines(
  { bank: { summary: bank, problem: bankProblem }, notice }: Context,
  text: Catalogue,
): Line[] {
  if (bank) return [labelled(text.menus.words, `${say(bank.name, text)}, ${text.entries(bank.size)}`)];
  const problem = say(bankProblem ?? '', text);
  const isSaidBelow = notice !== null && 'reason' in notice && say(notice.reason, text) === problem;
  return isSaidBelow ? [] : [[span(problem, 'bad')]];
}

/** What stands above a menu. */
export function menuLines(snapshot: Snapshot, text: Catalogue): Line[] {
  const { context } = snapshot;
  if (snapshot.matches({ wordBank: { switching: 'clarifying' } }))
    return context.editor.opening?.ambiguity?.lines.map((line) => [span(line, 'dim')]) ?? [];
  if (snapshot.matches('wordBank')) return context.editor.page ? [] : bankLines(context, text);
  const words = context.settings.dictionary
    ? [labelled(text.menus.words, text.banks.dictionary)]
    : bankLines(context, text);
  return [
    settingsLine(context, text),
    ...(snapshot.matches('friend') || snapshot.matches('reverse') ? [] : words),
  ];
}

export function pageRows(context: Context, text: Catalogue): Line[] {
  if (!context.editor.page) return [];
  const { index, entries, search } = context.editor.page;
  const width = columnWidth(entries.map(({ word }) => word));
  const rows = entries.map((entry) => [
    span(`${padded(entry.word, width)}  `),
    span([...categoriesIn(entry).map(formatCategory), entry.clue ?? []].flat().join(' '), 'dim'),
  ]);
  const title = search
    ? text.menus.found(search)
    : entries.length
      ? text.menus.page(index + 1, pageCount(context))
      : text.menus.noEntries;
  return [[span(title, 'strong'), span(`  ${say(context.bank.summary?.name ?? '', text)}`, 'dim')], ...rows];
}

export function helpLines({ id }: Prompt, { settings }: Context, text: Catalogue): Line[] {
  if (id === 'menu' && settings.evil) return text.menus.evilHelp.map((help) => [span(help, 'dim')]);
  return (wordingOf(id, text).help ?? []).map((help, at) => [span(help, at === 0 ? 'plain' : 'dim')]);
}
