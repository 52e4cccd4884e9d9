import type { DisplayOptions } from '../view/display-options.js';
import { renderText } from '../view/render.js';
import { screenOf } from '../view/screen.js';
import { spokenText } from '../view/spoken.js';
import type { Turn } from './session.js';

/** What line mode prints after a turn: the whole screen, or for a screen reader what has changed. */
export function lineScreen({ before, snapshot }: Turn, display: DisplayOptions): string {
  return display.screenReader
    ? spokenText(snapshot, before, display)
    : renderText(screenOf(snapshot, display));
}
