import type { GameSetup } from '../../app/exhibit.js';
import { serve } from '../engine/engine.js';
import { HangmanProgram } from '../game/program.js';

serve(({ game }) => {
  const program = new HangmanProgram(game as GameSetup);
  return async () => program;
});
