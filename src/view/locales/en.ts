import { en as englishRule } from 'make-plural/cardinals';
import { type Difficulty, MAX_WORD_LENGTH } from '../../game/entry.js';
import type { Advice, Move } from '../../game/round.js';
import type { RuleSet } from '../../game/rules.js';
import type { Edit } from '../../machines/ports.js';
import type { PromptId } from '../../machines/prompts.js';
import { problems } from './en-problems.js';
import { type NoticeWordings, type PlainChoice, pluralsBy } from './wording.js';

const plural = pluralsBy(englishRule);
const entries = (amount: number): string => plural(amount, { one: '# entry', other: '# entries' });
const lives = (amount: number): string => plural(amount, { one: '# life', other: '# lives' });

function move({ kind, text, hits }: Move): string {
  if (hits > 0) return `Hit: "${text}" appears ${plural(hits, { one: 'once', other: '# times' })}.`;
  return kind === 'word' ? 'Miss: that is not the word.' : `Miss: there is no "${text}".`;
}

function advice({ letter, candidates, odds }: Advice): string {
  if (letter === null) return 'Nothing is left to guess.';
  if (odds === null) return `Try "${letter}". No known word fits, but it is a common letter.`;
  // Rounded down, so that 100% is a promise.
  const other = `${Math.floor(odds * 100 + 1e-9)}% of the # known words that fit`;
  return `Try "${letter}". It is in ${plural(candidates, { one: 'the # known word that fits', other })}.`;
}

function ruleSummary(rules: RuleSet): string {
  const letters = rules.lettersPerGuess === 1 ? 'one letter at a time' : 'one or two letters at a time';
  const guess = {
    dropped: letters,
    refused: letters,
    solution: 'a letter or the whole solution',
    word: 'a letter or a word; a wrong word costs one',
  }[rules.longerInput];
  const limit = rules.lives === null ? 'no limit' : lives(rules.lives);
  const pace = rules.afterRound === 'deal' ? ', no pause between rounds' : '';
  return `${limit}, ${rules.sentBy === 'key' ? 'no Enter' : guess}${pace}`;
}

function guessQuestion({ lettersPerGuess, longerInput, sentBy }: RuleSet): string {
  const or = { dropped: '', refused: '', solution: ' or the solution', word: ' or a word' }[longerInput];
  return `${sentBy === 'key' ? 'Press' : 'Guess'} ${lettersPerGuess === 1 ? 'a letter' : 'one or two letters'}${or}:`;
}

const questions: Record<PromptId, { ask: string | ((rules: RuleSet) => string); help?: string[] }> = {
  menu: { ask: 'Menu' },
  rules: { ask: 'Rules' },
  category: { ask: 'Deal from' },
  difficulty: { ask: 'Difficulty' },
  secret: {
    ask: 'Secret word:',
    help: ['Guesser, look away. Friend, type a word or phrase: it stays hidden.'],
  },
  clue: { ask: 'Clue, or Enter for none:' },
  guess: { ask: guessQuestion },
  again: { ask: 'Play again? (y/n)' },
  wordBank: { ask: 'Word bank' },
  add: {
    ask: 'Add:',
    help: ['Type a word or phrase. A category and a clue are optional:', '[Pets] hamster (runs in a wheel)'],
  },
  remove: { ask: 'Remove:', help: ['Type an entry, or part of one to search.'] },
};

const choices: Record<PlainChoice, string> = {
  PLAY: 'start a round',
  FRIEND: 'one types a word, the other guesses',
  CHOOSE_RULES: 'choose how to play',
  EDIT_WORDS: 'see and edit the word bank',
  CHOOSE_CATEGORY: 'now:',
  CHOOSE_DIFFICULTY: 'now:',
  ADD: 'a word or phrase',
  REMOVE: 'find an entry and take it out',
  BACK: '',
  QUIT: '',
};

const notices: NoticeWordings = {
  hit: ({ moves }) => moves.map(move).join(' '),
  miss: ({ moves }) => moves.map(move).join(' '),
  repeated: ({ parts }) => `You already tried ${parts.length > 1 ? 'both' : 'that'}. No harm done.`,
  'not-a-letter': 'Only letters count. No harm done.',
  'too-many-letters': 'That is too many letters at once. No harm done.',
  'too-long': `No word is longer than ${MAX_WORD_LENGTH} characters. No harm done.`,
  'not-the-solution': 'Only one letter or the whole solution counts. No harm done.',
  clue: ({ clue }) => `Clue: ${clue}`,
  advice: (notice) => advice(notice.advice),
  'no-hint': 'No hints are left for this word.',
  'unknown-choice': 'That is not on this menu. Give a name or a number.',
  'line-too-long': 'That line is over 64 KiB, and was not used.',
  added: ({ word, given, saved }) =>
    given === 1
      ? `Added "${word}".`
      : `Added ${entries(saved)}.${saved < given ? ` The bank already had ${given - saved}.` : ''}`,
  duplicate: ({ word, given }) => `${given === 1 ? `"${word}" is` : `All ${given} are`} already in the bank.`,
  removed: ({ word, given, saved }) => `Removed ${given === 1 ? `"${word}"` : entries(saved)}.`,
  absent: ({ word, similar }) =>
    `"${word}" is not in the bank.${similar.length ? ` It has: ${similar.join(', ')}.` : ''}`,
  'bad-entry': ({ reason }, say) => `That cannot be used: ${say(reason)}.`,
  'save-failed': ({ reason }, say) => `Not saved. ${say(reason)}`,
  'read-only': ({ reason }, say) => say(reason),
  'deal-failed': ({ reason }, say) => say(reason),
  'list-failed': ({ reason }, say) => say(reason),
  'advice-failed': ({ reason }, say) => say(reason),
  'dodge-failed': ({ reason }, say) => say(reason),
};

/** All that a player reads in a game. */
export const en = {
  questions,
  choices,
  notices,
  problems,
  ruleSummary,
  advice,
  entries,
  banks: {
    builtIn: 'the built-in bank',
    dictionary: 'the dictionary',
    memory: 'the bank in memory',
    page: 'a copy in this page',
  },
  menus: {
    rules: 'Rules',
    words: 'Words',
    any: 'any',
    wholeBank: 'the whole bank',
    lives: (amount: number | null): string => (amount === null ? 'unlimited lives' : lives(amount)),
    difficulty: (level: Difficulty): string => level,
    evil: 'evil keeper',
    turnEvil: (isOn: boolean): string => `turn ${isOn ? 'on' : 'off'} the keeper that dodges your guesses`,
    evilHelp: [
      'The keeper deals from the dictionary, unless you give --bank or a category.',
      'It adds lives when a round needs them, unless you give --lives.',
    ],
    list: 'see the entries',
    turnPage: 'page',
    page: (number: number, count: number): string => `Page ${number} of ${count}`,
    noEntries: 'No entries yet',
    retry: ({ action, others }: Edit, entry: string): string =>
      `${action} ${entry}${others.length ? ` and ${others.length} more` : ''}`,
  },
  round: {
    used: 'Used',
    missed: 'Missed',
    misses: 'Misses',
    attemptsLeft: 'Attempts left',
    clue: 'Clue',
    hintsUsed: 'Hints used',
    none: 'none',
    blank: 'blank',
    space: 'space',
    keeper: (words: number): string =>
      `The evil keeper dodges your guesses: ${plural(words, { one: '# word', other: '# words' })} left.`,
    won: 'Congratulations, you won!',
    gaveUp: 'You gave up.',
    ranOut: 'You ran out of attempts.',
    wordWas: 'The word was:',
  },
  keys: {
    hint: 'hint',
    giveUp: 'give up',
    choose: 'Arrows or a number, then Enter',
    pickMatch: 'Arrows pick a match',
    back: 'Esc back',
    quit: 'Ctrl-D quit',
    enterGivesUp: 'Enter gives up.',
    oneLetter: (wordRules: string | undefined): string =>
      `Only the first letter counts.${wordRules ? ` The ${wordRules} rules take words.` : ''}`,
    notAhead: (choice: string): string => `Text that was pasted or typed ahead cannot choose ${choice}.`,
  },
  screen: {
    title: 'Hangman',
    score: ({ won, lost }: { won: number; lost: number }): string => `Score: ${won} won, ${lost} lost`,
    goodbye: 'Thanks for playing.',
    tooShort: '(More needs a taller window.)',
    scroll: (count: number): string => `(scroll for all ${count})`,
    watchAt: (address: string): string => `Watch at ${address}`,
  },
};

/** What a language has to provide. */
export type Catalogue = typeof en;
