import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf } from '../errors.js';

export interface Site {
  page(): string;
  /** The events with which a page that has just connected catches up. */
  past(): string;
}

export interface PageServer {
  readonly address: string;
  send(event: string): void;
  close(): void;
}

/** A page this far behind has stopped reading, and is dropped. */
const MOST_UNSENT_BYTES = 16 * 1024 * 1024;

export const eventOf = (data: unknown, name = 'message'): string =>
  `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

/** Serves a page, and a stream of events for it, to this computer alone. It takes no input. */
export async function servePage(port: number, site: Site): Promise<PageServer> {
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
    if (path === '/') return start(200, 'text/html').end(site.page());
    if (path !== '/events') return start(404).end('Not found.');
    start(200, 'text/event-stream').write(`retry: 1000\n\n${site.past()}`);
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
    send: (event) => {
      for (const viewer of viewers) {
        if (viewer.writableLength > MOST_UNSENT_BYTES) viewer.destroy();
        else viewer.write(event);
      }
    },
    close: () => {
      server.close();
      for (const viewer of viewers) viewer.end();
      // The last event gets a short time to be sent, but no idle connection may keep the program alive.
      setTimeout(() => server.closeAllConnections(), 200).unref();
    },
  };
}
