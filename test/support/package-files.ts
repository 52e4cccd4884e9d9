import { join } from 'node:path';

/** Stands in for the real one, which counts on lying in `dist`. */
export const packageFile = (path) => join(import.meta.dirname, '../..', path);
