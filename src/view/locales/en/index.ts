import { en as englishRule } from 'make-plural/cardinals';
import { type Difficulty, MAX_WORD_LENGTH } from '../../../game/entry.js';
import { formatEntry } from '../../../game/notation.js';
import type { Stats, Streaks } from '../../../game/record/tally.js';
import type { Replies } from '../../../game/replies.js';
import type { Advice, Move } from '../../../game/round.js';
import type { RuleSet } from '../../../game/rules.js';
import type { Edit, Standing } from '../../../machines/ports.js';
import type { PromptId } from '../../../machines/prompts.js';
import { forEachOf, type NoticeWordings, type PlainChoice, pluralsBy, type Questions } from '../wording.js';
import { problems } from './problems.js';
import { spoken } from './spoken.js';

const plural = pluralsBy(englishRule);
const entries = (amount: number): string => plural(amount, { one: '# entry', other: '# entries' });
const lives = (amount: number): string => plural(amount, { one: '# life', other: '# lives' });
const days = (amount: number): string => plural(amount, { one: '# day', other: '# days' });

function move({ kind, text, hits }: Move): string {
  if (hits > 0) return `Hit: "${text}" appears ${plural(hits, { one: 'once', other: '# times' })}.`;
  return kind === 'word' ? 'Miss: that is not the word.' : `Miss: there is no "${text}".`;
}

/** Rounded down, so that 100% is a promise. An estimate never makes one. */
const percent = (odds: number, isOpen: boolean): string =>
  `${Math.min(isOpen ? 99 : 100, Math.floor(odds * 100 + 1e-9))}%`;

/** An open word is one that the solver may not know. */
function advice({ letter, candidates, odds }: Advice, isOpen = false): string {
  if (letter === null) return 'Nothing is left to guess.';
  if (odds === null) return `Try "${letter}". No known word fits, but it is a common letter.`;
  if (isOpen) return `Try "${letter}". Its odds are about ${percent(odds, true)}.`;
  const other = `${percent(odds, false)} of the # known words that fit`;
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

/** What one guess is, as in "a letter or a word". */
function oneGuess({ lettersPerGuess, longerInput }: RuleSet): string {
  const or = { dropped: '', refused: '', solution: ' or the solution', word: ' or a word' }[longerInput];
  return `${lettersPerGuess === 1 ? 'a letter' : 'one or two letters'}${or}`;
}

/** What /help says at each prompt but the guess. */
const TYPED: Record<Exclude<PromptId, 'guess'>, string> = {
  ...forEachOf(
    ['menu', 'rules', 'category', 'difficulty', 'wordBank', 'way'],
    "Type a choice's name or number",
  ),
  secret: 'Type the word for the other player',
  clue: 'Type a clue, or nothing',
  again: 'Type yes or no',
  length: 'Type the number of letters, such as 7, or 3 5 for two words',
  places: 'Type the places of the letter, such as 2 5, or no, or undo',
  add: 'Type a word, or a whole entry: [Pets] hamster (runs in a wheel)',
  remove: 'Type the word to remove',
  search: 'Type part of a word or of its clue',
  change: 'Type the entry as it should be, or nothing to leave it',
  switch: 'Type the name of a file',
  summary: 'Type nothing',
};

const questions: Questions = {
  menu: { ask: 'Menu' },
  rules: { ask: 'Rules' },
  category: { ask: 'Deal from' },
  difficulty: { ask: 'Difficulty' },
  secret: {
    ask: 'Secret word:',
    help: ['Guesser, look away. Friend, type a word or phrase: it stays hidden.'],
  },
  clue: { ask: 'Clue, or Enter for none:' },
  guess: {
    ask: ({ round, settings }, isOneKey) =>
      `${isOneKey ? 'Press' : 'Guess'} ${oneGuess(round?.rules ?? settings.rules)}:`,
  },
  again: { ask: ({ practice }) => (practice ? 'Next word? (y/n)' : 'Play again? (y/n)') },
  summary: { ask: 'Press Enter to go on:' },
  length: {
    ask: 'How many letters?',
    help: ['Think of a word, and I will guess it.', 'For a phrase, give each word: 3 5'],
  },
  places: {
    ask: ({ reverse }) =>
      `Is there ${/^[aefhilmnorsx]$/.test(reverse?.guess?.letter ?? '') ? 'an' : 'a'} "${reverse?.guess?.letter}"? Where?`,
  },
  wordBank: { ask: 'Word bank' },
  add: {
    ask: 'Add:',
    help: ['Type a word or phrase. A category and a clue are optional:', '[Pets] hamster (runs in a wheel)'],
  },
  remove: { ask: 'Remove:', help: ['Type an entry, or part of one to search.'] },
  search: { ask: 'Search:', help: ['Type part of a word or of its clue, and choose an entry to edit it.'] },
  change: { ask: 'Change to:', help: ['Give the whole entry, as in: [Pets] hamster (runs in a wheel)'] },
  switch: { ask: 'File:', help: ['Type the name of a list or a workbook. It is the bank until you quit.'] },
  way: { ask: 'Which column is the word?', help: ['This list could be read in more than one way.'] },
};

const choices: Record<PlainChoice, string> = {
  PLAY: 'start a round',
  RESUME: 'go on with your round:',
  DAILY: "today's word, the same for everyone",
  REVERSE: 'think of a word, and I guess it',
  FRIEND: 'one types a word, the other guesses',
  CHOOSE_RULES: 'choose how to play',
  EDIT_WORDS: 'see and edit the word bank',
  CHOOSE_CATEGORY: 'now:',
  CHOOSE_DIFFICULTY: 'now:',
  ADD: 'a word or phrase',
  REMOVE: 'find an entry and take it out',
  SEARCH: 'find an entry as you type, and edit it',
  SWITCH: 'use another list',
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
  'wrong-alphabet': 'The word is in another alphabet. Check your keyboard. No harm done.',
  help: ({ prompt, rules }) =>
    `${prompt === 'guess' ? `Type ${oneGuess(rules)}, ? for a hint or ! to give up` : TYPED[prompt]}, then Enter. /say repeats the position, /back goes back and /quit ends.`,
  position: 'This is where things stand.',
  'nothing-due': 'No word is due for review. Well done!',
  clue: ({ clue }) => `Clue: ${clue}`,
  advice: (notice) =>
    `Only a guess: ${advice(notice.advice, notice.isOpen).replace(/^./, (first) => first.toLowerCase())}`,
  timeout: 'Time ran out, which counts as a miss.',
  'taken-back': 'Taken back.',
  'bad-reply': ({ reason }, say) => say(reason),
  'no-hint': 'There is no more help for this word.',
  'unknown-choice': 'That is not on this menu. Give a name or a number.',
  'line-too-long': 'That line is over 64 KiB, and was not used.',
  added: ({ word, given, saved }) =>
    given === 1
      ? `Added "${word}".`
      : `Added ${entries(saved)}.${saved < given ? ` The bank already had ${given - saved}.` : ''}`,
  duplicate: ({ word, given }) => `${given === 1 ? `"${word}" is` : `All ${given} are`} already in the bank.`,
  removed: ({ word, given, saved }) => `Removed ${given === 1 ? `"${word}"` : entries(saved)}.`,
  edited: ({ word }) => `Changed "${word}".`,
  absent: ({ word, similar }) =>
    `"${word}" is not in the bank.${similar.length ? ` It has: ${similar.join(', ')}.` : ''}`,
  'bad-entry': ({ reason }, say) => `That cannot be used: ${say(reason)}.`,
  'save-failed': ({ reason }, say) => `Not saved. ${say(reason)}`,
  'read-only': ({ reason }, say) => say(reason),
  'deal-failed': ({ reason }, say) => say(reason),
  'open-failed': ({ reason }, say) => say(reason),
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
  spoken,
  /** Taken beside y, yes, j, ja, n, no, nej, u and undo. */
  replies: { yes: [], no: [], undo: [] } as Replies,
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
    exact: 'accents count',
    practice: 'learn the words of the bank, with their clues',
    review: (due: number): string => plural(due, { one: '# word is due', other: '# words are due' }),
    turnEvil: (isOn: boolean): string => `turn ${isOn ? 'on' : 'off'} the keeper that dodges your guesses`,
    evilHelp: [
      'The keeper deals from the dictionary, unless you give --bank or a category.',
      'It adds lives when a round needs them, unless you give --lives.',
    ],
    timer: (seconds: number): string => `${seconds} s a guess`,
    daily: ({ dailyStreak, isDailyDone }: Standing): string =>
      `${isDailyDone ? "see today's result" : "today's word, the same for everyone"}${dailyStreak ? ` (${days(dailyStreak)} running)` : ''}`,
    list: 'see the entries',
    turnPage: 'page',
    page: (number: number, count: number): string => `Page ${number} of ${count}`,
    found: (text: string): string => `Found for "${text}"`,
    undo: ({ entry, others }: Edit): string =>
      `bring back ${others.length ? entries(others.length + 1) : formatEntry(entry)}`,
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
    keeper: (words: number): string =>
      `The evil keeper dodges your guesses: ${plural(words, { one: '# word', other: '# words' })} left.`,
    won: 'Congratulations, you won!',
    gaveUp: 'You gave up.',
    ranOut: 'You ran out of attempts.',
    wordWas: 'The word was:',
    captions: { won: '★ YOU WON ★', lost: 'OUT OF ATTEMPTS', gaveUp: 'GIVEN UP' },
    next: 'Next word',
    /** `examples` is such as ":a→ä  :o→ö". */
    signs: (examples: string): string => `Accents count. No such key? Type ${examples}`,
    daily: (day: string): string => `daily ${day}`,
    timeLeft: 'Time left',
    timeLimit: 'Time for each guess',
    seconds: (amount: number): string => `${amount} s`,
  },
  practice: {
    name: 'practice',
    review: 'review',
    word: (number: number, total: number, isAgain: boolean): string =>
      `word ${number} of ${total}${isAgain ? ', again' : ''}`,
    summary: (done: number, total: number): string =>
      `You won ${done} of ${plural(total, { one: '# word', other: '# words' })}.`,
    noneMissed: 'No word was missed.',
    missed: 'Words to look at again:',
    slip: (times: number, wrong: string): string =>
      `${times === 1 ? 'lost once' : `lost ${times} times`}${wrong && `, wrong: ${wrong}`}`,
  },
  reverse: {
    name: 'reverse',
    help: 'Answer with its places, such as 2 5, or no. undo takes an answer back.',
    caption: 'GOT IT',
    guessed: (word: string): string => `Your word is "${word}". I win!`,
    beaten: 'You win: I could not find your word.',
  },
  share: {
    title: (day: string): string => `Hangman ${day}`,
    verdict: (isWon: boolean, misses: number, hints: number): string =>
      `${isWon ? 'Won' : 'Lost'} with ${plural(misses, { one: '# miss', other: '# misses' })}${hints ? ` and ${plural(hints, { one: '# hint', other: '# hints' })}` : ''}`,
  },
  stats: {
    none: 'No round has been recorded yet.',
    played: 'Played',
    rounds: ({ played, won, lost }: Stats): string =>
      `${played}, ${won} won (${Math.floor((100 * won) / played)}%), ${lost} lost`,
    streak: 'Streak',
    best: ({ streak, bestStreak }: Streaks): string => `${streak}, best ${bestStreak}`,
    daily: 'Daily',
    dailies: ({ played, streak, bestStreak }: Stats['daily']): string =>
      `${played} played, ${days(streak)} running, best ${bestStreak}`,
    missesPerRound: 'Misses per round',
    missedMost: 'Words missed most',
    wholeClass: (pupils: number): string =>
      `The class: ${plural(pupils, { one: '# pupil', other: '# pupils' })}`,
    missedByClass: 'Words that the class missed most',
    pupils: (amount: number): string => plural(amount, { one: '# pupil', other: '# pupils' }),
    won: 'won',
    lost: 'lost',
  },
  keys: {
    clue: 'clue',
    advice: 'advice',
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
    streak: (rounds: number): string => `Streak: ${rounds}`,
    working: 'Working',
    goodbye: 'Thanks for playing.',
    tooShort: '(More needs a taller window.)',
    scroll: (count: number): string => `(scroll for all ${count})`,
    watchAt: (address: string): string => `Watch at ${address}`,
  },
};

/** What a language has to provide. */
export type Catalogue = typeof en;
