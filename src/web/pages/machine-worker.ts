import { serve } from '../engine/engine.js';
import { loadForeignProgram } from '../foreign/program.js';

serve((project) => (around) => loadForeignProgram(project, around));
