import type { SnapshotFrom, StateValueFrom } from 'xstate';
import { wordBank } from './bank/word-bank.js';
import { remembering, rules, settings } from './choices.js';
import { failureOf, initialContext } from './context.js';
import { friend } from './friend.js';
import { menu, stats } from './menus.js';
import type { Prompt } from './prompts.js';
import { reverse } from './reverse.js';
import { dealing, lost, playAgain, playing, reviewing, won } from './rounds.js';
import { chart } from './setup.js';

/** A chart that takes more steps than this without resting has a loop, and fails rather than hangs. */
const MAX_STEPS = 100;

/** The statechart. It makes every decision; its ports are plugged in with `provide({ actors })`. */
export const hangmanMachine = chart.createMachine({
  id: 'hangman',
  description:
    'The whole program. Its transitions apply in every state that has none of its own for the event.',
  options: { maxIterations: MAX_STEPS },
  context: ({ input }) => initialContext(input),
  output: ({ context }) => {
    const failure = failureOf(context);
    return { failure: typeof failure === 'string' ? failure : (failure?.code ?? null) };
  },
  initial: 'starting',
  states: {
    starting: {
      description: 'Decides where the program begins, and moves on at once.',
      always: [
        { guard: 'isReverse', target: 'reverse', description: '`hangman reverse` skips the menu.' },
        {
          guard: 'skipsMenu',
          target: 'dealing',
          description: '`play`, `practice`, `resume` and `daily` go straight into a round.',
        },
        { target: 'menu', description: 'Plain `hangman` opens the menu.' },
      ],
    },
    // The diagram draws the states from top to bottom in this order.
    menu,
    rules,
    settings,
    remembering,
    stats,
    wordBank,
    friend,
    reverse,
    dealing,
    playing,
    won,
    lost,
    playAgain,
    reviewing,
    done: { type: 'final', entry: 'clearRound', description: 'The program has ended.' },
  },
  on: {
    QUIT: { target: '.done', description: 'Ends the program from anywhere.' },
    UNKNOWN_CHOICE: {
      actions: 'noteUnknownChoice',
      description: 'A line that the menu does not offer is refused.',
    },
    HELP: {
      actions: { type: 'noteHelp', params: ({ event }) => event },
      description: 'Says what can be typed here, and changes nothing.',
    },
    REVIEW: { actions: 'noteNoReview', description: 'Only a round that has just ended can be reviewed.' },
    SAY: { actions: 'notePosition', description: 'Gives the whole position again, for a screen reader.' },
    LINE_TOO_LONG: { actions: 'noteLineTooLong', description: 'A line over 64 KiB is refused.' },
  },
});

export type Machine = typeof hangmanMachine;
export type Snapshot = SnapshotFrom<Machine>;

type PathsIn<Value> = Value extends string
  ? Value
  : { [Key in keyof Value & string]-?: Key | `${Key}.${PathsIn<NonNullable<Value[Key]>>}` }[keyof Value &
      string];

/** The dotted path of a state, such as `playing` or `playing.guessing`. */
export type StatePath = PathsIn<StateValueFrom<Machine>>;

/** What the waiting state asks for. Null once the program has ended. */
export function promptOf(snapshot: Snapshot): Prompt | null {
  if (snapshot.status !== 'active') return null;
  const prompt = Object.values(snapshot.getMeta()).at(-1)?.prompt(snapshot.context);
  if (!prompt)
    throw new Error(`${JSON.stringify(snapshot.value)} waits for input, but has no asks() or offers().`);
  if (prompt.kind === 'text') return prompt;
  const choices = prompt.choices.filter(({ event }) => snapshot.can(event));
  return { ...prompt, choices, names: snapshot.context.replies?.names };
}
