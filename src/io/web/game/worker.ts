import type { GameSetup } from '../../../statechart/load/machine-source.js';
import { serve } from '../../../statechart/page/engine/engine.js';
import { HangmanProgram } from './program.js';

serve(({ game }) => {
  const program = new HangmanProgram(game as GameSetup);
  return async () => program;
});
