import { frameOf } from '../app/frame.js';
import type { PlayOptions } from '../app/options.js';
import type { Bank } from '../app/ports/bank.js';
import { LIVE, LiveStage } from '../app/scenario/live.js';
import { quoteWord } from '../app/scenario/option-line.js';
import { hangmanSubject } from '../app/scenario/subject.js';
import { alphabetOf } from '../game/letters/alphabets.js';
import { DEFAULT_LANGUAGE, lettersOf } from '../game/letters/letters.js';
import { dayOf, momentOf } from '../game/record/days.js';
import { excerpt } from '../game/text.js';
import type { Input } from '../machines/context.js';
import { PORT_NAMES } from '../machines/ports.js';
import { testScenario } from '../statechart/scenario/test.js';
import { errorText } from '../view/notices.js';
import { screenOf } from '../view/screen.js';
import { Controls } from './controls.js';
import { Display } from './display.js';
import { byId, element, onClick, pageData, say } from './dom.js';
import { type Move, movesOf, Replay } from './replay.js';

const MAX_SCENARIO_BYTES = 1024 * 1024;

const { bank, options } = pageData<{ bank: Bank; options: Pick<PlayOptions, 'lang' | 'art' | 'seed'> }>(
  'setup',
);
// Whole alphabets, since the letters of a small bank would give its words away.
const samples = new Set(bank.entries.slice(0, 2000).map(({ word }) => lettersOf(word)[0] ?? 'a'));
const language = options.lang ?? bank.language ?? DEFAULT_LANGUAGE;
const alphabet = [...new Set(['a', ...samples].flatMap((sample) => alphabetOf(language, sample)))];

for (const port of PORT_NAMES.filter((name) => name !== 'save').reverse()) {
  const box = Object.assign(element('input', ''), { type: 'checkbox' });
  box.dataset.fault = port;
  byId('faults').prepend(element('label', '', box, ` Make the next ${port} fail`));
}
const faultBoxes = [...document.querySelectorAll<HTMLInputElement>('[data-fault]')];
const reveal = byId<HTMLInputElement>('reveal');

const subject = hangmanSubject();
let replay: Replay<LiveStage>;
async function replayOf(moves: readonly Move[]): Promise<Replay<LiveStage>> {
  const made = new Replay(subject, new LiveStage(bank));
  for (const move of moves) await made.make(move);
  return made;
}
let queue = Promise.resolve();

/** Ports answer later, so actions wait their turn however fast they come. */
function act(action: () => Promise<void>): void {
  queue = queue.then(action).catch((error: unknown) => say(errorText(error)));
}

const controls = new Controls((line) => act(() => send(`> ${line}`)));
const display = new Display(({ step }) => {
  const turn = replay.moments[display.index]?.turn;
  const question = turn ? screenOf(turn.snapshot, replay.stage.look).question : null;
  controls.offer({ question, alphabet, used: step.used ?? [] });
  byId('secret').textContent = (reveal.checked && turn?.snapshot.context.round?.entry.word) || '';
});

function draw(index = replay.moments.length - 1): void {
  const look = replay.stage.look;
  display.show(
    replay.moments.map(({ turn }) => frameOf(turn, look, reveal.checked)),
    index,
  );
}

async function make(lines: Move): Promise<void> {
  const armed = faultBoxes.filter((box) => box.checked);
  const cues = armed.map(({ dataset }) =>
    dataset.fault === 'read-only' ? 'bank {"editable": false}' : `fail ${dataset.fault}`,
  );
  await replay.make([LIVE, ...cues, ...lines]);
  if (replay.stage.warnings().length < armed.length) for (const box of armed) box.checked = false;
  say('');
  draw();
}

async function send(line: string): Promise<void> {
  if (replay.moments[display.index]?.turn?.snapshot.status !== 'active') return;
  if (display.index < replay.moments.length - 1)
    replay = await replayOf(replay.moves.slice(0, display.index + 1));
  await make([line]);
}

async function restart(start: Input['start']): Promise<void> {
  replay = await replayOf([]);
  const given = {
    ...options,
    date: dayOf(momentOf(new Date())),
    seed: options.seed ?? String(Math.random()),
  };
  await make([
    ...Object.entries(given).map(([name, value]) => `options --${name} ${quoteWord(value)}`),
    `start ${start}`,
  ]);
  controls.focus();
}

async function saveScenario(): Promise<void> {
  const text = replay.stage.recording;
  const link = Object.assign(element('a', ''), {
    download: 'hangman.scenario',
    href: URL.createObjectURL(new Blob([text])),
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

async function openScenario(file: File): Promise<void> {
  if (file.size > MAX_SCENARIO_BYTES) return say(`${file.name} is over this page's limit of 1 MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8').decode(bytes);
  const { status, problem } = await testScenario(subject, text);
  const trouble =
    problem &&
    `${file.name}:${problem.line}: ${excerpt(problem.message.split('\nlast transitions')[0] ?? '', 160)}`;
  if (status !== 'malformed') {
    replay = await replayOf(movesOf(subject, text));
    draw(0);
  }
  say(trouble ?? `${file.name} passes. Step through it with Forward.`);
}

onClick('restart', () => act(() => restart('menu')));
onClick('restart-round', () => act(() => restart('play')));
onClick('overlong', () => act(() => send('overlong')));
onClick('save', () => act(saveScenario));
onClick('reveal', () => draw(display.index));
const picker = byId<HTMLInputElement>('file');
onClick('open', () => picker.click());
picker.addEventListener('change', () => {
  const [file] = picker.files ?? [];
  if (file) act(() => openScenario(file));
  picker.value = '';
});

act(() => restart('menu'));
