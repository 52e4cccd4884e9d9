import { request } from 'node:http';
import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';

async function watched(args = 'play --word quokka') {
  const box = sandbox();
  const game = box.start(`${args} --watch`);
  await expect.poll(() => game.seen.stderr).toMatch(/^Watch at http:\/\/127\.0\.0\.1:\d+\/\n$/);
  const address = game.seen.stderr.trim().split(' ').at(-1);
  return { ...game, box, address, port: new URL(address).port };
}

const statusOf = (url, options) =>
  new Promise((done, fail) =>
    request(url, options, (response) => done(response.resume().statusCode))
      .on('error', fail)
      .end(),
  );

test('the server serves only the page and the stream, to its own host name, on 127.0.0.1', async () => {
  const { address, port } = await watched();
  const asked = [
    [''],
    ['cli.cjs'],
    ['..%2fpackage.json'],
    ['events', { method: 'POST' }],
    ['events', { headers: { host: `example.com:${port}` } }],
  ];
  expect(await Promise.all(asked.map(([path, options = {}]) => statusOf(address + path, options)))).toEqual([
    200, 404, 404, 405, 403,
  ]);
  await expect(statusOf(`http://127.0.0.2:${port}/`, {})).rejects.toThrow();
});

test('the stream catches up, never has the secret, and ends with the game', async () => {
  const { address, child, seen, exit } = await watched();
  child.stdin.write('k\n');
  await expect.poll(() => seen.stdout).toContain('k k');
  const response = await fetch(`${address}events`);
  child.stdin.end('z\n');
  const stream = await response.text();
  expect(stream.match(/"input":[^,]*/g)).toEqual(
    ['"start"', '"k"', '"z"', '"/quit"'].map((input) => `"input":${input}`),
  );
  expect(stream).not.toContain('quo');
  expect(await exit).toBe(0);
});

test('a port in use is a clear failure, and --port alone is wrong usage', async () => {
  const { box, port } = await watched();
  expect(box.hangman(`--watch --port ${port}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
  expect(box.hangman('--port 8000').status).toBe(2);
});

test("no frame has a friend's word or clue: not as the input, nor while it waits for its clue, nor in its round", async () => {
  const { address, child } = await watched('--seed 1');
  const response = await fetch(`${address}events`);
  child.stdin.end('friend\nquokka\nsmiles\nz\n');
  const stream = await response.text();
  expect(stream).toMatch(/friend\.clue.*playing\.guessing/s);
  expect(stream).not.toMatch(/quokka|smiles/);
});

test.each([
  ['chart --watch', '--machine'],
  ['chart --machine guards --watch -o page.html', '--watch'],
  ['chart --machine guards --port 8000', '--watch'],
])('`%s` is wrong usage, which names %s', (line, option) => {
  expect(sandbox().hangman(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(option) });
});
