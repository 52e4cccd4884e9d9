import { dayOf, momentOf } from '../game/record/days.js';

// The real calendar, which the core is only ever told.

export const now = (): string => momentOf(new Date());

export const today = (): string => dayOf(now());
