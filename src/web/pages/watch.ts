import type { GameFrame } from '../../app/frame.js';
import type { Chart } from '../../statechart/chart.js';
import { Display } from '../display.js';
import { byId, element, pageData, say } from '../dom.js';
import { showScreen } from '../game/screen.js';

// This page runs no machine. It draws the public frames that the terminal's game sends it.
document.body.dataset.kind = 'watch';

let frames: GameFrame[] = [];
let isFollowing = true;
// The browser tries again by itself, and so finds a new game on the same port.
const events = new EventSource('events');

function tell(): void {
  if (events.readyState !== EventSource.OPEN)
    say('The game has ended. This page will follow the next one on the same port.');
  else
    say(
      isFollowing
        ? 'Following the game in the terminal.'
        : 'Paused at an earlier step. Go forward to the last one to follow again.',
    );
}

const display = new Display<GameFrame>(pageData<{ chart: Chart }>().chart, {
  onShow: (frame, index) => {
    showScreen(frame);
    byId('offers').replaceChildren(
      ...(frame.step.choices ?? []).map((name, at) => element('div', 'choice', `${at + 1}. ${name}`)),
    );
    isFollowing = index === frames.length - 1;
    tell();
  },
});

events.addEventListener('taken', ({ data }: MessageEvent<string>) => {
  for (const id of JSON.parse(data) as string[]) display.taken.add(id);
  [frames, isFollowing] = [[], true];
});

let hasNews = false;
events.addEventListener('message', ({ data }: MessageEvent<string>) => {
  frames.push(JSON.parse(data) as GameFrame);
  if (hasNews) return;
  hasNews = true;
  // Catching up brings many frames at once, and only the last needs drawing.
  setTimeout(() => {
    hasNews = false;
    display.show(frames, isFollowing ? frames.length - 1 : display.index);
  });
});

events.addEventListener('error', tell);
