import { gameFrameOf, inTerminal } from '../../../app/frame.js';
import { WATCH_PAGE } from '../../../app/pages.js';
import type { Turn } from '../../../app/session.js';
import { hangmanMachine } from '../../../machines/hangman.js';
import { chartOf } from '../../../statechart/model/chart.js';
import { pageOf } from '../../../statechart/node/page-html.js';
import { eventOf, servePage } from '../../../statechart/node/page-server.js';
import { takenIn } from '../../../statechart/run/coverage.js';
import type { DisplayOptions } from '../../../view/display-options.js';

export interface Watch {
  readonly address: string;
  /** Sends a turn. If it is the one that was sent last, it replaces that. */
  publish(turn: Turn, display: DisplayOptions): void;
  close(): void;
}

/** How many past steps are sent to a page that opens late. The page's coverage still counts every step. */
const HISTORY = 1000;

/** Serves a page that follows the game. Its frames hide the secret word. */
export async function startWatch(port: number): Promise<Watch> {
  const page = pageOf({
    kind: WATCH_PAGE,
    title: 'Hangman',
    data: { chart: chartOf(hangmanMachine) },
    follows: 'a game',
  });
  const history: string[] = [];
  const taken = new Set<string>();
  const { address, send, close } = await servePage(port, {
    page: () => page,
    past: () => eventOf([...taken], 'taken') + history.join(''),
  });
  let latest: Turn | undefined;
  const publish: Watch['publish'] = (turn, display) => {
    if (turn === latest && history.pop()) send(eventOf(null, 'redraw'));
    latest = turn;
    for (const { id } of takenIn(turn)) taken.add(id);
    const event = eventOf(gameFrameOf(turn, display, { fit: inTerminal }));
    if (history.push(event) > HISTORY) history.shift();
    send(event);
  };
  return { address, publish, close };
}
