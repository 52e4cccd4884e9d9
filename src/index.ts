export { createGame, type Game, type GameOptions } from './app/game.js';
export { runScenario, type ScenarioResult } from './app/scenario/run.js';
export type { Step } from './app/step.js';
export { type RuleSet, readWordList, ruleSets } from './app/worded.js';
export type { Entry } from './game/entry.js';
export { hangmanMachine } from './machines/hangman.js';
export type { ReadOptions } from './words/layout.js';
export type { WordList } from './words/read.js';
