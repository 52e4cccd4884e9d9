import type { GameSource } from '../../../app/game-source.js';
import { serve } from '../../../statechart/page/engine/engine.js';
import { HangmanProgram } from './program.js';

serve((machineSource) => {
  const program = new HangmanProgram(machineSource as GameSource);
  return async () => program;
});
