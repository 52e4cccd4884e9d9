import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameFrame } from '../../../app/frame.js';
import type { Chart } from '../../../statechart/model/chart.js';
import { Page } from '../../../statechart/page/page.js';
import { pageData } from '../../../statechart/page/page-data.js';
import { idsTakenIn } from '../../../statechart/run/frame.js';
import { GameScreen } from './screen.js';

const ENDED = 'The game has ended. This page will follow the next one on the same port.';
const PAUSED = 'Paused at an earlier step. Go forward to the last one to follow again.';
const FOLLOWING = 'Following the game in the terminal.';

/** This page runs no machine. It draws the public frames that the terminal's game sends it. */
function WatchPage({ chart }: { chart: Chart }): VNode {
  const [frames, setFrames] = useState<readonly GameFrame[]>([]);
  const [taken] = useState(new Set<string>());
  const [pausedAt, setPausedAt] = useState<number | null>(null);
  const [hasEnded, setHasEnded] = useState(false);

  useEffect(() => {
    // The browser tries again by itself, and so finds a new game on the same port.
    const events = new EventSource('events');
    let received: GameFrame[] = [];
    let timer = 0;
    events.addEventListener('taken', ({ data }: MessageEvent<string>) => {
      for (const id of JSON.parse(data) as string[]) taken.add(id);
      received = [];
      setPausedAt(null);
      setHasEnded(false);
    });
    events.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const frame: GameFrame = JSON.parse(data);
      for (const id of idsTakenIn(frame)) taken.add(id);
      received.push(frame);
      // Catching up brings many frames at once, and only the last needs drawing.
      clearTimeout(timer);
      timer = window.setTimeout(() => setFrames([...received]));
    });
    events.addEventListener('redraw', () => received.pop());
    events.addEventListener('error', () => setHasEnded(true));
    return () => events.close();
  }, []);

  const index = pausedAt ?? Math.max(0, frames.length - 1);
  const frame = frames[index];
  const status = hasEnded ? ENDED : pausedAt === null ? FOLLOWING : PAUSED;
  const goTo = (step: number): void => {
    if (frames[step]) setPausedAt(step === frames.length - 1 ? null : step);
  };
  return (
    <Page playback={{ chart, frames, index, taken, status, goTo }} brand={<h1>Hangman</h1>}>
      {frame && <GameScreen screen={frame.screen} />}
    </Page>
  );
}

render(
  <WatchPage chart={pageData<{ chart: Chart }>().chart} />,
  document.getElementById('root') as HTMLElement,
);
