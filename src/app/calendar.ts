import { dayOf, momentOf } from '../game/record/days.js';

// The real date and time. The rules never read the clock, but are passed these values.

export const now = (): string => momentOf(new Date());

export const today = (): string => dayOf(now());
