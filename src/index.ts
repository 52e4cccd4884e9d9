export type { Entry } from './game/entry.js';
export { RULE_SETS as ruleSets, type RuleSet } from './game/rules.js';
export { hangmanMachine } from './machines/hangman.js';
export { createGame, type Game, type GameOptions } from './runner/game.js';
export type { Step } from './runner/step.js';
export { runScenario, type ScenarioResult } from './scenario/run.js';
export type { ReadOptions } from './words/layout.js';
export type { WordList } from './words/read.js';
export { readWordList } from './words/recognise.js';
