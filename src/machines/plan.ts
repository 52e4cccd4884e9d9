import { newPractice, type Practice } from '../game/practice.js';
import type { Way } from './ports.js';

export const STARTS = ['menu', 'play', 'resume', 'daily', 'reverse', 'practice', 'review'] as const;

/** A command that starts the program. The main menu offers the same, and a game with a friend. */
export type Start = (typeof STARTS)[number];

/** How the next round comes about. It holds until the main menu is seen. */
export type Plan = {
  /** After a command there is no menu to return to. */
  readonly from: 'command' | 'menu';
} & (
  | { readonly way: Way | 'friend' | 'reverse'; readonly practice?: never }
  | { readonly way: 'practice'; readonly practice: Practice }
);

export function planFor(choice: Exclude<Start, 'menu'> | 'friend', from: Plan['from']): Plan {
  if (choice === 'practice' || choice === 'review')
    return { from, way: 'practice', practice: newPractice(choice === 'review') };
  return { from, way: choice === 'play' ? 'bank' : choice };
}

export const USUAL_PLAN: Plan = planFor('play', 'menu');

/** A daily word and a resumed round are dealt once, and the bank's words follow. */
export function isOneOff(way: Plan['way']): way is 'daily' | 'resume' {
  return way === 'daily' || way === 'resume';
}

export function withPractice(plan: Plan, change: (practice: Practice) => Practice): Plan {
  return plan.practice ? { ...plan, practice: change(plan.practice) } : plan;
}
