import { PLAY_OPTIONS } from '../../app/options.js';
import type { BuiltInMachine } from '../../statechart/commands/built-in.js';
import { packageFile } from '../../statechart/node/files/package-files.js';
import { filesOf } from '../files/bank/location.js';
import { BANK_OPTIONS, bankFileOf } from './bank-options.js';

const { lang, art, seed } = PLAY_OPTIONS;
const examplesFolder = packageFile('examples');

/** All that `test`, `path`, `check` and `chart` know of Hangman. */
export const HANGMAN: BuiltInMachine = {
  title: 'Hangman',
  load: async () => (await import('../../app/scenario/under-test.js')).hangmanUnderTest(),
  workerFile: packageFile('dist/hangman-worker.cjs'),
  examplesFolder,
  helpExamples: {
    test: {
      'test --examples --coverage': 'run the shipped scenarios',
      'test game.scenario': 'replay a run saved with --record',
    },
    path: {
      'path lost': "the way into one of Hangman's states",
      'path playing.guessing/GUESS/2': 'through a transition, by the id that --coverage gives',
    },
    check: { 'check --examples': "prove Hangman's own claims" },
    chart: {
      'chart -o hangman.html': 'a page to play and teach with, offline',
      'chart --collapsed -o chart.svg': 'a picture for a slide',
      'chart --state playing -o playing.svg': 'one part of it',
    },
  },
  watchAdvice: 'To follow a game, run: hangman --watch',
  pageOptions: { ...BANK_OPTIONS, lang, art, seed },
  page: async (options) => (await import('./chart-page.js')).chartPage(options, examplesFolder),
  filesInUse: (options) => filesOf(bankFileOf(options)),
};
