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
const START_BUDGET = Number.parseInt(process.versions.node, 10) < 24 ? 3.5 : 2.2;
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

/** Fourteen rounds a day up to today, with the daily word of each day. */
function writeRecord(player: string, rounds: number): void {
  const lines = Array.from({ length: rounds }, (_, at) => {
    const dealt = `${new Date(Date.now() - (rounds - at) * 6_307_200).toISOString().slice(0, 19)}+00:00`;
    const stamp = { id: `r${at}`, dealt, daily: at % 13 === 0 ? dealt.slice(0, 10) : null };
    const start = newRound(makeEntry('otter', 'river mammal', 'Animals'), 'en', 6);
    const round = [...'eatoinsr'].reduce((now, letter) => makeMove(now, 'letter', letter), start);
    return recordLine(finishRound(round, stamp, 'won', dealt));
  });
  fs.outputFileSync(
    runNode([CLI, 'stats', '--path', '--player', player]).stdout.trim(),
    recordHeader(player) + lines.join(''),
  );
}

export async function record(): Promise<void> {
  const menu = (player: string) => (): Promise<number> => firstScreen(['--player', player], 'Words:');
  for (const rounds of [2_000, 50_000]) {
    writeRecord(`old${rounds}`, rounds);
    const work = `The menu with ${rounds.toLocaleString('en')} rounds, against none`;
    reportRatio(work, await paired(9, menu(`old${rounds}`), menu('new')), null);
  }
}

export async function game(): Promise<void> {
  reportRatio(
    'Start to the first round, in a pseudo-terminal',
    await paired(RUNS, () => firstScreen(['play'], 'Attempts left'), bareNode),
    START_BUDGET,
  );
  reportRatio(
    'Start to the menu screen',
    await paired(RUNS, () => firstScreen([], 'Words:'), bareNode),
    START_BUDGET,
  );
  reportRatio(
    "Start to Inquirer's first prompt",
    await paired(RUNS, () => firstScreen(['play'], 'Guess a letter'), bareNode),
    null,
  );
  reportRatio(
    'A whole piped game',
    await paired(RUNS, () => runNode([CLI, 'play'], GAME).ms, bareNode),
    START_BUDGET,
  );

  const keys = 'etaoinshrdlucmfwypvbgkjqxz'.repeat(6);
  // The prompt is drawn last, so this times the whole screen.
  const ours = await keyToRedraw(
    inTerminal(NODE, [CLI, 'play', '--rules', 'arcade']),
    'Press a letter:',
    /Score:.*Press a letter:/s,
    keys,
    '\x04',
  );
  const echo = await keyToRedraw(inTerminal(NODE, ['-e', ECHO]), 'ready', 'key', keys, '\x04');
  report(
    'Key to the end of the redraw, against a bare raw-mode echo',
    `${(ours / echo).toFixed(2)}× (${ours.toFixed(2)} against ${echo.toFixed(2)} ms)`,
    'at most 20×',
    ours <= 20 * echo,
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
  reportRatio('Peak memory of a game in a terminal', await paired(9, terminalMemory, bareMemory), null, 'MB');
  reportRatio(
    'Peak memory of a piped game',
    await paired(9, () => runNode([...WITH_MEMORY, CLI, 'play'], GAME) && peakMemory(), bareMemory),
    null,
    'MB',
  );
}
