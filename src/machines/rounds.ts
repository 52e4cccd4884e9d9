import { boardOf, positionOf, timeLimitOf } from '../game/round.js';
import { roundOf } from './context.js';
import { REVIEW } from './input.js';
import { guess, heldGuess, output, reason, text } from './params.js';
import { isOneOff } from './plan.js';
import { asks, asksForGuess, ignoreBlank } from './prompts.js';
import { chart } from './setup.js';

export const dealing = chart.createStateConfig({
  description: 'Asks the deal port for the next word, the daily one, or the round that was left.',
  tags: 'busy',
  always: [
    {
      guard: 'friendDeals',
      target: 'friend',
      description: 'The friend gives each new word, so the port is not asked.',
    },
    { guard: 'endsRun', target: 'done', description: '`hangman practice` ends with its summary.' },
    { guard: 'allWon', target: 'menu', description: 'Every word of the practice has been won.' },
  ],
  invoke: {
    id: 'deal',
    src: 'deal',
    input: ({
      context: {
        settings,
        dealing: { plan, deck },
      },
    }) => ({
      ...settings,
      date: settings.date ?? null,
      way: isOneOff(plan.way) ? plan.way : 'bank',
      deck,
      practice: plan.practice ?? null,
    }),
    onDone: [
      {
        guard: { type: 'isPlayed', params: output },
        target: 'playAgain',
        actions: [{ type: 'startRound', params: output }, 'showResult'],
        description: 'A daily word that has been played shows its result again.',
      },
      {
        target: 'playing',
        actions: { type: 'startRound', params: output },
        description: 'A new round begins, or a resumed round goes on.',
      },
    ],
    onError: [
      {
        guard: 'skipsMenu',
        target: 'done',
        actions: { type: 'noteDealFailed', params: reason },
        description: 'With no word and no menu to return to, the program fails.',
      },
      {
        target: 'menu',
        actions: { type: 'noteDealFailed', params: reason },
        description: 'The menu says why there is no word.',
      },
    ],
  },
});

export const playing = chart.createStateConfig({
  description: 'A round is in play.',
  initial: 'guessing',
  states: {
    guessing: {
      description: 'Waits for a guess.',
      entry: 'releaseGuess',
      ...asksForGuess,
      on: {
        GUESS: [
          ignoreBlank,
          {
            guard: { type: 'isInvalid', params: guess },
            actions: { type: 'noteInvalid', params: guess },
            description: 'A guess that the rules do not allow is refused, at no cost.',
          },
          {
            guard: { type: 'isRepeated', params: guess },
            actions: { type: 'noteRepeated', params: guess },
            description: 'A repeated guess costs nothing.',
          },
          {
            guard: 'keeperMayDodge',
            target: 'dodging',
            actions: { type: 'holdGuess', params: guess },
            description: 'The evil keeper sees the guess before it applies.',
          },
          {
            guard: { type: 'isWrongSolution', params: guess },
            actions: 'noteWrongSolution',
            description: 'If the rules take no word but the solution, a wrong word is refused, at no cost.',
          },
          {
            guard: 'isTimed',
            target: '#hangman.playing',
            actions: { type: 'applyGuess', params: guess },
            description: 'The guess counts, and re-entering `playing` restarts the timer.',
          },
          {
            actions: { type: 'applyGuess', params: guess },
            description: 'A hit reveals every occurrence, and a miss costs a life.',
          },
        ],
        HINT: [
          { guard: 'hasHiddenClue', actions: 'showClue', description: 'The first hint is the clue.' },
          {
            guard: 'mayNameLetter',
            actions: 'nameLetter',
            description:
              'A practice is no test of odds, so its hint names a letter of the word, once a round.',
          },
          {
            guard: 'hasAdviceLeft',
            target: 'advising',
            description: "With no clue left to show, the hint is the solver's advice, once a round.",
          },
          { actions: 'noteNoHint', description: 'No hint is left.' },
        ],
      },
    },
    dodging: {
      description: 'Asks the dodge port for the word that makes the guess cost most.',
      tags: 'busy',
      invoke: {
        id: 'dodge',
        src: 'dodge',
        input: ({ context }) => ({ round: roundOf(context), guess: heldGuess({ context }) }),
        onDone: [
          {
            guard: { type: 'dodgedSolution', params: output },
            target: 'guessing',
            actions: [
              { type: 'swapWord', params: output },
              { type: 'ruleOutWord', params: heldGuess },
              'noteWrongSolution',
            ],
            description: 'If the rules take no word but the solution, a dodged word is refused, at no cost.',
          },
          {
            guard: 'isTimed',
            target: '#hangman.playing',
            actions: [
              { type: 'swapWord', params: output },
              { type: 'applyGuess', params: heldGuess },
            ],
            description: "The guess applies to the keeper's new word, and the timer restarts.",
          },
          {
            target: 'guessing',
            actions: [
              { type: 'swapWord', params: output },
              { type: 'applyGuess', params: heldGuess },
            ],
            description: "The guess applies to the keeper's new word.",
          },
        ],
        onError: {
          target: 'guessing',
          actions: { type: 'noteDodgeFailed', params: reason },
          description: 'The keeper failed, so the guess does not count.',
        },
      },
    },
    advising: {
      description: 'Asks the advise port for a letter, telling it only what the player sees.',
      tags: 'busy',
      invoke: {
        id: 'advise',
        src: 'advise',
        input: ({ context }) => ({
          ...positionOf(roundOf(context)),
          board: boardOf(roundOf(context)),
          isOpen: context.dealing.plan.way === 'friend',
        }),
        onDone: {
          target: 'guessing',
          actions: { type: 'giveAdvice', params: output },
          description: 'Shows the letter and its odds.',
        },
        onError: {
          target: 'guessing',
          actions: { type: 'noteAdviceFailed', params: reason },
          description: 'The solver failed, so the hint is not used up.',
        },
      },
    },
    asBefore: {
      type: 'history',
      description: 'Returns to the state that the timer interrupted, so that no guess is dropped.',
    },
  },
  always: [
    { guard: 'isSolved', target: 'won', description: 'No letter is hidden any more.' },
    { guard: 'isOutOfLives', target: 'lost', description: 'The last life is gone.' },
  ],
  invoke: {
    id: 'timer',
    src: 'timer',
    input: ({ context }) => timeLimitOf(roundOf(context)),
    onDone: {
      target: '.asBefore',
      reenter: true,
      actions: 'loseTime',
      description: 'Running out of time costs a life, and the timer restarts.',
    },
  },
  on: {
    GIVE_UP: { target: 'lost', actions: 'giveUp', description: 'Giving up is a loss.' },
    BACK: { target: 'menu', description: 'Leaves the round, which a record keeps for later.' },
  },
});

// `won` and `lost` are left at once, so no snapshot is ever in them. Listen for `roundEnded` instead.
const afterRound = chart.createStateConfig({
  always: [
    {
      guard: 'dealsAgain',
      target: 'dealing',
      description: 'The rules deal the next word at once, or the practice is over.',
    },
    { target: 'playAgain', description: 'Asks before dealing another word.' },
  ],
});

export const won = chart.createStateConfig({
  ...afterRound,
  entry: ['scoreWin', 'announceResult'],
  description: 'Counts a win.',
});

export const lost = chart.createStateConfig({
  ...afterRound,
  entry: ['scoreLoss', 'announceResult'],
  description: 'Counts a loss.',
});

export const playAgain = chart.createStateConfig({
  description: 'Shows the result and waits for yes or no. Any other answer is ignored.',
  ...asks('again', 'line', ['yes', 'no', REVIEW]),
  on: {
    ANSWER: [
      {
        guard: { type: 'isYes', params: text },
        target: 'dealing',
        actions: 'clearResult',
        description: 'Yes deals a new round.',
      },
      {
        guard: { type: 'isNo', params: text },
        target: 'done',
        description: 'No ends the program.',
      },
    ],
    REVIEW: { target: 'reviewing', description: 'Looks back at the round that has just ended.' },
    BACK: { target: 'menu', description: 'Returns to the menu.' },
  },
});

export const reviewing = chart.createStateConfig({
  description: "Asks the review port for each guess's odds, and for the solver's own round.",
  tags: 'busy',
  invoke: {
    id: 'review',
    src: 'review',
    input: ({ context }) => roundOf(context),
    onDone: {
      target: 'playAgain',
      actions: { type: 'showReview', params: output },
      description: "Shows the round's review in place of its result.",
    },
    onError: {
      target: 'playAgain',
      actions: { type: 'noteReviewFailed', params: reason },
      description: 'Says why the round cannot be reviewed.',
    },
  },
});
