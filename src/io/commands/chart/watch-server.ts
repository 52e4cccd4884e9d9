import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gameFrameOf } from '../../../app/frame.js';
import type { Turn } from '../../../app/session.js';
import { hangmanMachine } from '../../../machines/hangman.js';
import { chartOf } from '../../../statechart/chart.js';
import { takenIn } from '../../../statechart/coverage.js';
import type { Look } from '../../../view/screen.js';
import { codeOf } from '../../files/file-errors.js';
import { pageOf } from './page.js';

export interface Watch {
  readonly address: string;
  publish(turn: Turn): void;
  close(): void;
}

/** How many steps a page that opens late is sent. Its coverage is whole regardless. */
const HISTORY = 1000;
/** A page this far behind has stopped reading, and is dropped. */
const MOST_UNSENT_BYTES = 16 * 1024 * 1024;

/** Serves the page, and the game's public frames as an event stream. It takes no input. */
export async function startWatch(port: number, look: Look): Promise<Watch> {
  const page = pageOf({ kind: 'watch', title: 'Hangman', data: { chart: chartOf(hangmanMachine) } });
  const history: string[] = [];
  const taken = new Set<string>();
  const viewers = new Set<ServerResponse>();
  let hosts: string[] = [];

  const respond = (request: IncomingMessage, response: ServerResponse): unknown => {
    const start = (status: number, type = 'text/plain'): ServerResponse =>
      response.writeHead(status, {
        'content-type': `${type}; charset=utf-8`,
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
        connection: 'close',
      });
    // Another site could point a name of its own at 127.0.0.1 and read the stream.
    if (!hosts.includes(request.headers.host ?? '')) return start(403).end('Unknown host.');
    if (request.method !== 'GET') return start(405).end('Only GET is served.');
    const [path] = (request.url ?? '').split('?');
    if (path === '/') return start(200, 'text/html').end(page);
    if (path !== '/events') return start(404).end('Not found.');
    start(200, 'text/event-stream').write(
      `retry: 1000\nevent: taken\ndata: ${JSON.stringify([...taken])}\n\n${history.join('')}`,
    );
    viewers.add(response);
    return response.on('close', () => viewers.delete(response));
  };

  const server = createServer(respond).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : `it is not allowed (${codeOf(error)})`;
    throw new Error(`Cannot listen on port ${port}: ${cause}. Leave out --port to get a free one.`);
  });
  const bound = (server.address() as AddressInfo).port;
  hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${bound}`).host);

  return {
    address: `http://127.0.0.1:${bound}/`,
    publish: (turn) => {
      const frame = gameFrameOf(turn, look);
      for (const { id } of takenIn(turn)) taken.add(id);
      const event = `data: ${JSON.stringify(frame)}\n\n`;
      if (history.push(event) > HISTORY) history.shift();
      for (const viewer of viewers) {
        if (viewer.writableLength > MOST_UNSENT_BYTES) viewer.destroy();
        else viewer.write(event);
      }
    },
    close: () => {
      server.close();
      for (const viewer of viewers) viewer.end();
      // The last frame gets a moment to leave, but no idle connection may keep the program alive.
      setTimeout(() => server.closeAllConnections(), 200).unref();
    },
  };
}
