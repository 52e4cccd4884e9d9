import { serve } from '../engine/engine.js';
import { loadUserProgram } from './program.js';

// An app's bundler would provide `process.env`. A check notices a run that reads it.
Object.assign(globalThis, { process: { env: {} } });

serve((project) => (wrapper) => loadUserProgram(project, wrapper));
