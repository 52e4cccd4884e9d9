import { newPractice, type Practice } from '../game/practice.js';
import type { DealSource } from './ports.js';

export const STARTS = ['menu', 'play', 'resume', 'daily', 'reverse', 'practice', 'review'] as const;

/** Where the program begins. The main menu offers the same modes, and also a game with a friend. */
export type Start = (typeof STARTS)[number];

/** How the next round is dealt. A plan lasts until the player is back at the main menu. */
export type Plan = {
  /** Where the plan was chosen. A game that was started by a command has no menu to return to. */
  readonly from: 'command' | 'menu';
} & (
  | { readonly way: DealSource | 'friend' | 'reverse'; readonly practice?: never }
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
