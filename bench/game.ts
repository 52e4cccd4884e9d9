import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { makeEntry } from '../src/game/entry.js';
import { recordHeader, recordLine } from '../src/game/record/format.js';
import { finishRound } from '../src/game/record/stored.js';
import { makeMove, newRound } from '../src/game/round.js';
import {
  bareNode,
  CLI,
  folder,
  inTerminal,
  median,
  NODE,
  paired,
  peakMemory,
  report,
  reportRatio,
  runNode,
  type Terminal,
  WITH_MEMORY,
} from './measure.js';

const RUNS = 31;
const BSD_HANGMAN = '/usr/games/hangman';
const GAME = `${[...'etaoinshrdlucmfwypvbgkjqxz'].join('\n')}\nno\n`;
const ECHO =
  "process.stdin.setRawMode(true).on('data', (key) => key[0] === 4 ? process.exit() : process.stdout.write('key')); console.log('ready')";

async function firstScreen(args: string[], text: string): Promise<number> {
  const game = inTerminal(NODE, [CLI, ...args]);
  const ms = await game.until(text);
  await game.end('\x04');
  return ms;
}

/** The median time from a key to the text, at a fast typist's pace. */
async function keyToRedraw(
  terminal: Terminal,
  ready: string,
  text: string | RegExp,
  keys: string,
  quit: string,
): Promise<number> {
  await terminal.until(ready);
  const times: number[] = [];
  for (const key of keys) {
    await sleep(30);
    times.push(await terminal.until(text, key));
  }
  await terminal.end(quit);
  return median(times);
}

/** Ten years of play: 50,000 rounds, with the daily word of each day. */
function writeLongRecord(): void {
  const lines = Array.from({ length: 50_000 }, (_, at) => {
    const dealt = `${new Date(Date.now() - (50_000 - at) * 6_307_200).toISOString().slice(0, 19)}+00:00`;
    const stamp = { id: `r${at}`, dealt, daily: at % 13 === 0 ? dealt.slice(0, 10) : null };
    const start = newRound(makeEntry('otter', 'river mammal', 'Animals'), 'en', 6);
    const round = [...'eatoinsr'].reduce((now, letter) => makeMove(now, 'letter', letter), start);
    return recordLine(finishRound(round, stamp, 'won', dealt));
  });
  fs.outputFileSync(
    runNode([CLI, 'stats', '--path', '--player', 'old']).stdout.trim(),
    recordHeader('old') + lines.join(''),
  );
}

export async function record(): Promise<void> {
  writeLongRecord();
  const menu = (player: string) => (): Promise<number> => firstScreen(['--player', player], 'Words:');
  reportRatio(
    'The menu with 50,000 rounds, before they have been summed',
    await paired(1, menu('old'), menu('new')),
    null,
  );
  reportRatio('The menu with 50,000 rounds, against none', await paired(RUNS, menu('old'), menu('new')), 1.1);
}

export async function game(): Promise<void> {
  reportRatio(
    'Start to the first round, in a pseudo-terminal',
    await paired(RUNS, () => firstScreen(['play'], 'Attempts left'), bareNode),
    2.2,
  );
  reportRatio('Start to the menu screen', await paired(RUNS, () => firstScreen([], 'Words:'), bareNode), 2.2);
  reportRatio(
    "Start to Inquirer's first prompt",
    await paired(RUNS, () => firstScreen(['play'], 'Guess a letter'), bareNode),
    null,
  );
  reportRatio('A whole piped game', await paired(RUNS, () => runNode([CLI, 'play'], GAME).ms, bareNode), 2.5);

  const keys = 'etaoinshrdlucmfwypvbgkjqxz'.repeat(6);
  // The prompt is drawn last, so this times the whole screen.
  const ours = await keyToRedraw(
    inTerminal(NODE, [CLI, 'play', '--rules', 'arcade']),
    'Ctrl-D',
    /Score:.*Press a letter:/s,
    keys,
    '\x04',
  );
  const echo = await keyToRedraw(inTerminal(NODE, ['-e', ECHO]), 'ready', 'key', keys, '\x04');
  report(
    'Key to the end of the redraw, against a bare raw-mode echo',
    `${(ours / echo).toFixed(2)}× (${ours.toFixed(2)} against ${echo.toFixed(2)} ms)`,
    'at most 5×',
    ours <= 5 * echo,
  );
  if (fs.existsSync(BSD_HANGMAN)) {
    // It seeks to a random byte and takes the next line, so a file of one line would never deal.
    fs.writeFileSync(join(folder, 'words'), 'international\n'.repeat(9));
    const times: number[] = [];
    for (let run = 0; run < 9; run++)
      times.push(await keyToRedraw(inTerminal(BSD_HANGMAN, ['-d', 'words']), 'Guess:', '', 'etaoi', '\x03'));
    report('The same for BSD hangman', `${median(times).toFixed(2)} ms`);
  }

  const bareMemory = (): number => runNode([...WITH_MEMORY, '-e', '0']) && peakMemory();
  const terminalMemory = async (): Promise<number> => {
    const terminal = inTerminal(NODE, [...WITH_MEMORY, CLI, 'play']);
    await terminal.until('Guess a letter');
    // The alphabet holds y and j, which may have begun another round.
    await terminal.end(`${GAME.replaceAll('\n', '\r')}\x04`);
    return peakMemory();
  };
  reportRatio('Peak memory of a game in a terminal', await paired(9, terminalMemory, bareMemory), 1.6, 'MB');
  reportRatio(
    'Peak memory of a piped game',
    await paired(9, () => runNode([...WITH_MEMORY, CLI, 'play'], GAME) && peakMemory(), bareMemory),
    1.5,
    'MB',
  );
}
