import { type Machine, promptOf } from '../../machines/hangman.js';
import { BACK, GIVE_UP, HELP, HINT, PASTED, QUIT, SAY } from '../../machines/input.js';
import type { Prompt } from '../../machines/prompts.js';
import type { Explorer } from '../../statechart/scenario/subject.js';
import type { Turn } from '../session.js';
import { HangmanTrial } from './trial.js';

const OPENINGS = [
  [],
  ...['play', 'reverse', 'daily', 'practice'].map((start) => [`start ${start}`]),
  ...['--lives 1', '--timer 1', '--rules strict', '--rules arcade'].map((option) => [
    `options ${option}`,
    'start play',
  ]),
  ['options --rules arcade', 'start practice'],
];

/** A line for each branch of a prompt. Any other gets its usual answers, or a word and a number. */
const TYPED: Record<string, readonly string[]> = {
  guess: ['a', 'z', 'zz', '1', HINT, GIVE_UP],
  length: ['1', 'x'],
  places: ['1', 'no', 'undo', 'x'],
};

function linesFor(prompt: Prompt): readonly string[] {
  if (prompt.kind === 'menu')
    return prompt.choices.flatMap(({ id }) => (prompt.id === 'wordBank' ? [id, `${PASTED} ${id}`] : id));
  return [...(TYPED[prompt.id] ?? prompt.answers ?? ['ox', '1']), ''];
}

function movesAt({ snapshot, before }: Turn): string[] {
  const prompt = promptOf(snapshot);
  if (!prompt) return [];
  // A practice of many words is played only to lose them all.
  const isLong = prompt.id === 'guess' && (snapshot.context.plan.practice?.total ?? 0) > 1;
  const lines = [...(isLong ? [GIVE_UP] : linesFor(prompt)), BACK];
  // The root's transitions are the same everywhere, and so are nearest at the start.
  const ofRoot = before ? [] : [...['nonsense', HELP, SAY, QUIT].map((line) => `> ${line}`), 'overlong'];
  return [...lines.map((line) => `> ${line}`.trimEnd()), ...ofRoot];
}

/** What the guards of each part of the chart read, less the counters. */
function factsOf({ snapshot }: Turn): string[] {
  const { round, reverse, plan, standing, bank, edit, undo } = snapshot.context;
  const { practice } = plan;
  const sitting = [
    plan.way === 'friend',
    practice && [practice.total, practice.slips.length, practice.total === 1 && plan.from === 'command'],
  ];
  const parts = {
    playing: [
      [round?.rules.name, round?.keeper !== null],
      [round?.lives, round?.timer, round?.timer && round.keeper !== null],
      [round?.entry.clue, round?.isClueShown, round?.isAdviceGiven],
      round?.moves.length === 0,
      sitting,
    ],
    playAgain: [sitting],
    menu: [standing?.waiting, Boolean(bank?.readOnly), practice?.slips.length],
    reverse: [reverse?.replies.length === 0],
    wordBank: [[Boolean(bank?.readOnly), edit?.action, undo !== null]],
  };
  const [, facts = []] =
    Object.entries(parts).find(([state]) => snapshot.matches(state as keyof typeof parts)) ?? [];
  return facts.map((fact) => JSON.stringify(fact));
}

export function explorerOf(machine: Machine): Explorer {
  const varied = new Set<string>();
  return {
    openings: OPENINGS,
    prunes: true,
    trial: () => new HangmanTrial(machine, varied),
    moves: movesAt,
    facts: factsOf,
    doubt: () => 'the search tries only some lines and answers',
  };
}
