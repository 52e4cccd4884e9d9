export { createGame, type Game, type GameOptions } from './app/library/game.js';
export {
  type CheckOptions,
  checkMachine,
  coverageOf,
  findAllPaths,
  findPath,
  type MachineOptions,
  type PathOptions,
  runScenario,
  testMutants,
} from './app/library/tools.js';
export { type RuleSet, readWordList, ruleSets } from './app/library/words.js';
export type { Step } from './app/step.js';
export type { Entry } from './game/entry.js';
export { maskOf } from './game/round.js';
export type { RuleSetName } from './game/rules.js';
export type { GameEvent, RoundEnded } from './machines/events.js';
export { hangmanMachine, promptOf, type StatePath } from './machines/hangman.js';
export { eventFor } from './machines/input.js';
export type { CheckResult, Finding, Verdict } from './statechart/check/result.js';
export { type Chart, type ChartState, chartOf } from './statechart/model/chart.js';
export type { Transition } from './statechart/model/structure.js';
export type { Coverage } from './statechart/run/coverage.js';
export type { TraceEntry } from './statechart/run/trace.js';
export type { MutantResult } from './statechart/scenario/mutants.js';
export type { ScenarioResult } from './statechart/scenario/test.js';
export type { Path } from './statechart/search/paths.js';
export type { ReadOptions } from './words/layout.js';
export type { WordList } from './words/read.js';
