import type { Frame } from '../app/frame.js';
import { Display } from './display.js';
import { byId, element, say } from './dom.js';

// This page runs no machine. It draws the public frames that the terminal's game sends it.
document.body.classList.add('watching');

const display = new Display(({ step }) => {
  byId('offers').replaceChildren(
    ...(step.choices ?? []).map((name, at) => element('div', 'choice', `${at + 1}. ${name}`)),
  );
});
const frames: Frame[] = [];
const events = new EventSource('events');

events.addEventListener('taken', ({ data }: MessageEvent<string>) => {
  for (const id of JSON.parse(data) as string[]) display.taken.add(id);
  say('Following the game in the terminal.');
});

let hasNews = false;
let followed = 0;
events.addEventListener('message', ({ data }: MessageEvent<string>) => {
  frames.push(JSON.parse(data) as Frame);
  if (hasNews) return;
  hasNews = true;
  // Catching up brings many frames at once, and only the last needs drawing.
  setTimeout(() => {
    // Someone who has stepped back is left there.
    display.show(frames, display.index === followed ? frames.length - 1 : display.index);
    [hasNews, followed] = [false, frames.length - 1];
  });
});

events.addEventListener('error', () => {
  events.close();
  say('The game has ended.');
});
