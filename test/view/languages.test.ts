import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import { readWordList } from '../../src/app/library/words.js';
import { displayOf } from '../../src/app/options.js';
import { categoriesOf } from '../../src/app/ports/bank.js';
import { isNo, isUndo, isYes } from '../../src/game/replies.js';
import { newRound, safeClue } from '../../src/game/round.js';
import { DEFAULT_RULES } from '../../src/game/rules.js';
import { widthOf } from '../../src/statechart/text.js';
import { compose } from '../../src/view/compose.js';
import { en } from '../../src/view/locales/en/index.js';
import { catalogueFor, TRANSLATIONS, UI_LANGUAGES } from '../../src/view/locales/languages.js';
import { overEnglish } from '../../src/view/locales/translation.js';
import { noticeText } from '../../src/view/notices.js';
import { keysText, questionOf } from '../../src/view/question.js';
import { choiceLabels } from '../../src/view/render.js';
import { screenOf } from '../../src/view/screen.js';
import { textOf } from '../../src/view/spans.js';
import { RULE_NAMES, run } from '../support/session.js';

const bank = ['[Tiere] Eichhörnchen (klettert flink und versteckt Nüsse für den Winter)', 'ox'];
const playerStatus = { streak: 12, dailyStreak: 21, isDailyDone: false, waiting: '_ _ a _', due: 22 };
const menu = { start: 'menu', bank, ports: { recall: async () => playerStatus } };
const round = { bank, word: 'Eichhörnchen' };

/** Between them, these pass through every prompt. */
const FIXTURES = [
  [
    menu,
    'what',
    'rules',
    'category',
    'back',
    'difficulty',
    'hard',
    'words',
    'list',
    'add',
    '42',
    'remove',
    'ox',
    'search',
    'e',
    '/back',
    'switch',
    'x',
  ],
  [
    menu,
    'friend',
    '/help',
    'ox',
    '',
    'z',
    '/back',
    'reverse',
    'x',
    '2',
    '/help',
    'x',
    'no',
    'undo',
    '1',
    '2',
  ],
  [{ ...menu, ...round, exact: true, lang: 'fr' }, 'practice', 'z', '/help', '!', '/back', ''],
  [{ word: ['학교', 'नमस्ते'] }, 'ㅏ', 'ㅋ', '!', 'y', 'त'],
  [
    menu,
    'settings',
    'timer',
    '5s',
    'settings',
    'language',
    'back',
    'picture',
    'none',
    'settings',
    'player',
    'x'.repeat(31),
    'Ann',
    'stats',
  ],
  [{ ...round, lang: 'de', rules: 'arcade', start: 'practice' }, '/review', '!'],
  [{ start: 'daily' }, 'e', '!'],
  [{ ...round, timer: 30, oneAlphabet: true }, 30_000, 'ж', '?', '?', '?'],
  [{ bank: ['bat', 'cat'], evil: true }, 'a'],
  ...RULE_NAMES.map((rules) => [{ ...round, rules }, '/help', 'e', 'e', 'z', '5', 'zzz', '!']),
];

describe.each(UI_LANGUAGES)('in %s', (tag) => {
  test('every screen fits 80 by 24, with nothing cut', async () => {
    const text = await catalogueFor(tag);
    for (const [setup, ...inputs] of FIXTURES) {
      for (const { snapshot } of (await run(setup, ...inputs)).turns) {
        const screen = screenOf(snapshot, { ...displayOf({}, text), hasKeys: true });
        const { question } = screen;
        const labels = choiceLabels(question).map((label) => `> ${label}`);
        const height = 21 - (labels.length || (question.prompt.entry === 'search' ? 8 : 1));
        const rows = compose(screen, { width: 80, height }).map(textOf);
        const all = [
          ...rows,
          ...labels,
          ` ${question.message} x`,
          ` ${keysText(question, 'terminal', text)}`,
        ];
        expect(
          all.filter(
            (row) =>
              widthOf(row) > 79 || row.includes(text.screen.tooShort) || /undefined|\S\.\.\. {2}/.test(row),
          ),
        ).toEqual([]);
        expect(rows.length).toBeLessThanOrEqual(height);
        if (screen.roundPanel && snapshot.context.notice?.code !== 'help')
          expect(rows.join('\n')).toContain('╭');
      }
    }
  });

  test('no two choices have one name, and none is left in English', async () => {
    const { names } = await catalogueFor(tag);
    expect(new Set(Object.values(names)).size).toBe(Object.keys(names).length);
    expect(Object.keys(names).filter((id) => names[id] === id).length).toBe(
      tag === 'en' ? Object.keys(names).length : 0,
    );
  });

  test('no reply has two meanings', async () => {
    const { replies } = await catalogueFor(tag);
    for (const reply of Object.values(replies).flat())
      expect([isYes, isNo, isUndo].filter((means) => means(reply, replies))).toHaveLength(1);
  });
});

/** The paths of the English words that a translation lacks. */
function gapsIn(translated, english = en, path = []) {
  if (typeof english !== 'object' || Array.isArray(english))
    return translated === undefined ? [path.join('.')] : [];
  return Object.keys(english).flatMap((key) => gapsIn(translated?.[key], english[key], [...path, key]));
}

test('a gap is listed, and English shows in its place', async () => {
  const de = await TRANSLATIONS.de();
  const planted = { ...de, questions: { ...de.questions, again: { onHelp: de.questions.again.onHelp } } };
  expect(gapsIn(planted).filter((gap) => !gapsIn(de).includes(gap))).toEqual([
    'questions.again.ask',
    'questions.again.askInPractice',
  ]);
  const { snapshot } = (await run({ word: 'ox' }, '!')).turns.at(-1);
  const screen = screenOf(snapshot, displayOf({}, overEnglish(planted)));
  expect([screen.question.message, screen.score]).toEqual(['Play again? (y/n)', '0 gewonnen, 1 verloren']);
});

describe('a new state', async () => {
  const { snapshot } = (await run(menu)).turns.at(-1);
  const prompt = { kind: 'menu', id: 'credits', choices: [{ id: 'more', event: { type: 'MORE' } }] };
  const wordedAs = (credits) => ({ ...en, questions: { ...en.questions, credits } });

  test('is told where its question goes', () =>
    expect(() => questionOf(prompt, snapshot, en)).toThrow(/"credits".*src\/view\/locales\/en\/index\.ts/));

  test('needs no summary for a choice', () =>
    expect(questionOf(prompt, snapshot, wordedAs({ ask: 'Credits' }))).toMatchObject({
      message: 'Credits',
      choices: [{ id: 'more', summary: '' }],
    }));

  test.each([
    [true, "Type a choice's name or number, then Enter."],
    [false, 'Type your answer, then Enter.'],
  ])('with isMenu %s answers /help with: %s', (isMenu, help) => {
    const notice = { code: 'help', prompt: 'credits', isMenu, rules: DEFAULT_RULES, signs: [] };
    expect(noticeText(notice, wordedAs({ ask: 'Credits' }))).toContain(help);
  });
});

/** Names, symbols and punctuation, which a language gives only if it writes them otherwise. */
const WORDLESS = [
  'screen.title',
  'round.seconds',
  'problems.about-file',
  'problemParts.layouts.json',
  'problemParts.layouts.kvtml',
];

describe.each(Object.keys(TRANSLATIONS))('%s', async (tag) => {
  const translation = await TRANSLATIONS[tag]();
  for (const gap of gapsIn(translation)) if (!WORDLESS.includes(gap)) test.todo(`translate ${gap}`);

  test('has no sentence copied from English', () => {
    const sentences = (part) =>
      typeof part === 'object'
        ? Object.values(part).flatMap(sentences)
        : / \w+ /.test(part) && typeof part === 'string'
          ? part
          : [];
    expect(sentences(translation).filter((one) => sentences(en).includes(one))).toEqual([]);
  });

  test('has a bank of 200 entries or more, each in a category, with a clue that does not give it away', () => {
    const { entries, language, skipped } = readWordList(fs.readFileSync(`banks/${tag}.txt`, 'utf8'));
    expect([language, skipped, entries.length >= 200, categoriesOf(entries).length > 5]).toEqual([
      tag,
      [],
      true,
      true,
    ]);
    expect(
      entries.filter((entry) => !entry.category || !entry.clue || safeClue(newRound(entry)) !== entry.clue),
    ).toEqual([]);
  });
});
