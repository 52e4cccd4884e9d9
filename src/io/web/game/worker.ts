import type { GameSource } from '../../../app/game-source.js';
import { serve } from '../../../statechart/page/engine/engine.js';
import { HangmanProgram } from './program.js';

serve((exhibit) => {
  const program = new HangmanProgram(exhibit as GameSource);
  return async () => program;
});
