import { en as englishRule } from 'make-plural/cardinals';
import type { Replies } from '../../../game/replies.js';
import {
  type ChoiceWordings,
  type NoticeWordings,
  pluralsBy,
  type QuestionWording,
  uncapitalised,
} from '../wording.js';
import { problemParts, problems } from './problems.js';
import { stats } from './stats.js';

const plural = pluralsBy(englishRule);
const entries = plural({ one: '# entry', other: '# entries' });
const days = plural({ one: '# day', other: '# days' });
const words = plural({ one: '# word', other: '# words' });
const letters = plural({ one: '# letter', other: '# letters' });
const times = plural({ one: 'once', other: '# times' });
const misses = plural({ one: '# miss', other: '# misses' });
const article = (letter: string): string => (/^[aefhilmnorsx]$/.test(letter) ? 'an' : 'a');

/** All that a player reads in a game. It holds only words: the view chooses among them. */
export const en = {
  /** By the id that a state gives to `asks` or `offers`. */
  questions: {
    menu: { ask: 'Menu' },
    rules: { ask: 'Rules' },
    category: { ask: 'Deal from' },
    difficulty: { ask: 'Difficulty' },
    secret: {
      ask: 'Secret word:',
      help: ['Guesser, look away. Friend, type a word or phrase: it stays hidden.'],
      onHelp: 'Type the word for the other player',
    },
    clue: { ask: 'Clue, or Enter for none:', onHelp: 'Type a clue, or nothing' },
    guess: {
      ask: ({ guess }) => `Guess ${guess}:`,
      askForKey: ({ guess }) => `Press ${guess}:`,
      onHelp: ({ guess }) => `Type ${guess}, ? for a hint or ! to give up`,
    },
    again: { ask: 'Play again? (y/n)', askInPractice: 'Next word? (y/n)', onHelp: 'Type yes or no' },
    summary: { ask: 'Press Enter to go on:', onHelp: 'Type nothing' },
    length: {
      ask: 'How many letters?',
      help: ['Think of a word, and I will guess it.', 'For a phrase, give each word: 3 5'],
      onHelp: 'Type the number of letters, such as 7, or 3 5 for two words',
    },
    places: {
      ask: ({ letter }) => `Is there ${article(letter)} "${letter}"? Where?`,
      onHelp: 'Type the places of the letter, such as 2 5, or no, or undo',
    },
    wordBank: { ask: 'Word bank' },
    add: {
      ask: 'Add:',
      help: [
        'Type a word or phrase. A category and a clue are optional:',
        '[Pets] hamster (runs in a wheel)',
      ],
      onHelp: 'Type a word, or a whole entry: [Pets] hamster (runs in a wheel)',
    },
    remove: {
      ask: 'Remove:',
      help: ['Type an entry, or part of one to search.'],
      onHelp: 'Type the word to remove',
    },
    search: {
      ask: 'Search:',
      help: ['Type part of a word or of its clue, and choose an entry to edit it.'],
      onHelp: 'Type part of a word or of its clue',
    },
    change: {
      ask: 'Change to:',
      help: ['Give the whole entry, as in: [Pets] hamster (runs in a wheel)'],
      onHelp: 'Type the entry as it should be, or nothing to leave it',
    },
    switch: {
      ask: 'File:',
      help: ['Type the name of a list or a workbook. It is the bank until you quit.'],
      onHelp: 'Type the name of a file',
    },
    way: {
      ask: 'Which column is the word?',
      help: ['This list could be read in more than one way.'],
    },
  } satisfies Record<string, QuestionWording>,
  /** What a choice on a menu does, by its event. One that is not here has no summary. */
  choices: {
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
  } satisfies ChoiceWordings,
  /** What /help says. `menu` and `line` serve a question that has no `onHelp`. */
  help: {
    menu: "Type a choice's name or number",
    line: 'Type your answer',
    inFull: (what: string): string =>
      `${what}, then Enter. /say repeats the position, /back goes back and /quit ends.`,
  },
  notices: {
    'not-a-letter': 'Only letters count. No harm done.',
    'too-many-letters': 'That is too many letters at once. No harm done.',
    'not-the-solution': 'Only one letter or the whole solution counts. No harm done.',
    'wrong-alphabet': 'The word is in another alphabet. Check your keyboard. No harm done.',
    position: 'This is where things stand.',
    timeout: 'Time ran out, which counts as a miss.',
    'taken-back': 'Taken back.',
    'no-hint': 'There is no more help for this word.',
    'unknown-choice': 'That is not on this menu. Give a name or a number.',
    'pasted-choice': ({ choice }) => `Text that was pasted or typed ahead cannot choose ${choice}.`,
    'line-too-long': 'That line is over 64 KiB, and was not used.',
    edited: ({ word }) => `Changed "${word}".`,
    'bad-entry': ({ reason }) => `That cannot be used: ${reason}.`,
    'save-failed': ({ reason }) => `Not saved. ${reason}`,
  } satisfies NoticeWordings,
  moves: {
    hit: (guess: string, hits: number): string => `Hit: "${guess}" appears ${times(hits)}.`,
    miss: (letter: string): string => `Miss: there is no "${letter}".`,
    wordMiss: 'Miss: that is not the word.',
    repeated: 'You already tried that. No harm done.',
    bothRepeated: 'You already tried both. No harm done.',
    tooLong: (most: number): string => `No word is longer than ${most} characters. No harm done.`,
  },
  advice: {
    nothingLeft: 'Nothing is left to guess.',
    noneFits: (letter: string): string => `Try "${letter}". No known word fits, but it is a common letter.`,
    open: (letter: string, percent: number): string => `Try "${letter}". Its odds are about ${percent}%.`,
    oneFits: (letter: string): string => `Try "${letter}". It is in the 1 known word that fits.`,
    manyFit: (letter: string, percent: number, count: number): string =>
      `Try "${letter}". It is in ${percent}% of the ${count} known words that fit.`,
    asHint: (advice: string): string => `Only a guess: ${uncapitalised(advice)}`,
  },
  edits: {
    added: (word: string): string => `Added "${word}".`,
    addedMany: (count: number): string => `Added ${entries(count)}.`,
    alreadyHad: (count: number): string => `The bank already had ${count}.`,
    duplicate: (word: string): string => `"${word}" is already in the bank.`,
    duplicates: (count: number): string => `All ${count} are already in the bank.`,
    removed: (word: string): string => `Removed "${word}".`,
    removedMany: (count: number): string => `Removed ${entries(count)}.`,
    absent: (word: string): string => `"${word}" is not in the bank.`,
    similar: (list: string): string => `It has: ${list}.`,
  },
  problems,
  problemParts,
  /** Taken beside y, yes, j, ja, n, no, nej, u and undo. */
  replies: { yes: [], no: [], undo: [] } as Replies,
  /** The parts of a rule set's summary. */
  rules: {
    unlimited: 'no limit',
    oneLetter: 'one letter at a time',
    twoLetters: 'one or two letters at a time',
    solution: 'a letter or the whole solution',
    word: 'a letter or a word; a wrong word costs one',
    noEnter: 'no Enter',
    noPause: 'no pause between rounds',
  },
  /** What one guess is, as in "a letter or a word". */
  guess: { one: 'a letter', two: 'one or two letters', solution: 'or the solution', word: 'or a word' },
  entries,
  lives: plural({ one: '# life', other: '# lives' }),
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
    unlimitedLives: 'unlimited lives',
    difficulties: { easy: 'easy', medium: 'medium', hard: 'hard' },
    evil: 'evil keeper',
    exact: 'accents count',
    practice: 'learn the words of the bank, with their clues',
    review: plural({ one: '# word is due', other: '# words are due' }),
    turnEvilOn: 'turn on the keeper that dodges your guesses',
    turnEvilOff: 'turn off the keeper that dodges your guesses',
    evilHelp: [
      'The keeper deals from the dictionary, unless you give --bank or a category.',
      'It adds lives when a round needs them, unless you give --lives.',
    ],
    timer: (seconds: number): string => `${seconds} s a guess`,
    dailyDone: "see today's result",
    /** Stands before a streak, where a language may need to be shorter. */
    daily: "today's word, the same for everyone",
    dailyStreak: (count: number): string => `${days(count)} running`,
    list: 'see the entries',
    turnPage: 'page',
    page: (number: number, count: number): string => `Page ${number} of ${count}`,
    found: (text: string): string => `Found for "${text}"`,
    undo: (entry: string): string => `bring back ${entry}`,
    undoMany: (count: number): string => `bring back ${entries(count)}`,
    noEntries: 'No entries yet',
    actions: { add: 'add', remove: 'remove', edit: 'edit' },
    retry: (action: string, entry: string): string => `${action} ${entry}`,
    andMore: (count: number): string => `and ${count} more`,
  },
  round: {
    used: 'Used',
    missed: 'Missed',
    misses: 'Misses',
    attemptsLeft: 'Attempts left',
    clue: 'Clue',
    hintsUsed: 'Hints used',
    none: 'none',
    keeper: (count: number): string => `The evil keeper dodges your guesses: ${words(count)} left.`,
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
    seconds: (count: number): string => `${count} s`,
  },
  practice: {
    name: 'practice',
    review: 'review',
    word: (number: number, total: number): string => `word ${number} of ${total}`,
    again: 'again',
    summary: (done: number, total: number): string => `You won ${done} of ${words(total)}.`,
    noneMissed: 'No word was missed.',
    missed: 'Words to look at again:',
    lost: (count: number): string => `lost ${times(count)}`,
    wrong: (guesses: string): string => `wrong: ${guesses}`,
  },
  reverse: {
    name: 'reverse',
    help: 'Answer with its places, such as 2 5, or no. undo takes an answer back.',
    caption: 'GOT IT',
    guessed: (word: string): string => `Your word is "${word}". I win!`,
    beaten: 'You win: I could not find your word.',
  },
  share: {
    won: (count: number): string => `Won with ${misses(count)}`,
    lost: (count: number): string => `Lost with ${misses(count)}`,
    andHints: plural({ one: 'and # hint', other: 'and # hints' }),
  },
  stats,
  keys: {
    clue: 'clue',
    advice: 'advice',
    giveUp: 'give up',
    choose: 'Arrows or a number, then Enter',
    pickMatch: 'Arrows pick a match',
    back: 'Esc back',
    quit: 'Ctrl-D quit',
    enterGivesUp: 'Enter gives up.',
    oneLetter: (wordRules: string): string =>
      `Only the first letter counts. The ${wordRules} rules take words.`,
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
  /** What a screen reader is given. Each is a short, whole sentence. */
  spoken: {
    hit: (letter: string, place: string): string => `Yes, ${letter} is letter ${place}.`,
    hits: (letter: string, places: string): string => `Yes, ${letter} is letters ${places}.`,
    miss: (letter: string): string => `No, there is no ${letter}.`,
    wordMiss: 'No, that is not the word.',
    attemptsLeft: plural({ one: '# attempt left.', other: '# attempts left.' }),
    misses: plural({ one: '# miss.', other: '# misses.' }),
    word: (length: number): string => `The word has ${letters(length)}.`,
    phrase: (count: number, lengths: string): string =>
      `The phrase has ${count} words, of ${lengths} letters.`,
    and: 'and',
    category: (name: string): string => `Category: ${name}.`,
    spelt: (letters: string): string => `It is spelt ${letters}.`,
    /** Follows a question that is asked for the first time. */
    howToAnswer: 'Press Enter after each answer. Type /help for help.',
    blank: 'blank',
    punctuation: {
      ' ': 'space',
      '-': 'hyphen',
      "'": 'apostrophe',
      ',': 'comma',
      '.': 'full stop',
      ':': 'colon',
      ';': 'semicolon',
      '?': 'question mark',
      '!': 'exclamation mark',
      '"': 'quotation mark',
      '(': 'opening bracket',
      ')': 'closing bracket',
      '/': 'slash',
      '&': 'ampersand',
      '`': 'grave accent',
      '^': 'caret',
      '~': 'tilde',
      '*': 'star',
      _: 'underscore',
    },
    /** For punctuation that has no name here. */
    symbol: 'symbol',
  },
};

export type Catalogue = typeof en;
