import { frameOf } from '../app/frame.js';
import { lookOf } from '../app/options.js';
import { parseScenario } from '../app/scenario/parse.js';
import { runScenario } from '../app/scenario/run.js';
import { alphabetOf } from '../game/letters/alphabets.js';
import { DEFAULT_LANGUAGE, lettersOf } from '../game/letters/letters.js';
import { dayOf, momentOf } from '../game/record/days.js';
import { excerpt } from '../game/text.js';
import type { Input } from '../machines/context.js';
import { hangmanMachine } from '../machines/hangman.js';
import { OVERLONG_LINE } from '../machines/input.js';
import { PORT_NAMES } from '../machines/ports.js';
import { errorText } from '../view/notices.js';
import { screenOf } from '../view/screen.js';
import { Controls } from './controls.js';
import { Display } from './display.js';
import { byId, element, onClick, pageData, say } from './dom.js';
import { type Fault, type Move, movesOf, Replay } from './replay.js';

const MAX_SCENARIO_BYTES = 1024 * 1024;

const { bank, options } = pageData<Pick<Replay['setup'], 'bank' | 'options'>>('setup');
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

let replay: Replay;
let queue = Promise.resolve();

/** Ports answer later, so actions wait their turn however fast they come. */
function act(action: () => Promise<void>): void {
  queue = queue.then(action).catch((error: unknown) => say(errorText(error)));
}

const controls = new Controls((line) => act(() => send(line)));
const display = new Display(({ step }) => {
  const turn = replay.turns[display.index];
  const question = turn ? screenOf(turn.snapshot, lookOf(replay.setup.options)).question : null;
  controls.offer({ question, alphabet, used: step.used ?? [] });
  byId('secret').textContent = (reveal.checked && turn?.snapshot.context.round?.entry.word) || '';
});

function draw(index = replay.turns.length - 1): void {
  const look = lookOf(replay.setup.options);
  display.show(
    replay.turns.map((turn) => frameOf(turn, look, reveal.checked)),
    index,
  );
}

async function make(line: Move['line']): Promise<void> {
  const faultOf = (box: HTMLInputElement): Fault => box.dataset.fault as Fault;
  await replay.make({ line, cues: [], faults: faultBoxes.filter((box) => box.checked).map(faultOf) });
  for (const box of faultBoxes) box.checked = replay.unusedFaults.has(faultOf(box));
  say('');
  draw();
  if (replay.hasEnded) controls.focus();
}

async function send(line: string): Promise<void> {
  if (replay.turns[display.index]?.snapshot.status !== 'active') return;
  replay = await replay.upTo(display.index);
  await make(line);
}

async function restart(start: Input['start']): Promise<void> {
  replay = await Replay.of(
    {
      bank,
      start,
      options: { ...options, date: dayOf(momentOf(new Date())), seed: options.seed ?? String(Math.random()) },
    },
    [],
  );
  await make(null);
  controls.focus();
}

async function saveScenario(): Promise<void> {
  const text = (await replay.upTo(display.index)).recorder.text ?? '';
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
  const { status, problem } = await runScenario(text);
  const trouble =
    problem &&
    `${file.name}:${problem.line}: ${excerpt(problem.message.split('\nlast transitions')[0] ?? '', 160)}`;
  if (status !== 'malformed') {
    const scenario = parseScenario(text, hangmanMachine);
    replay = await Replay.of(scenario, movesOf(scenario));
    draw(0);
  }
  say(trouble ?? `${file.name} passes. Step through it with Forward.`);
}

onClick('restart', () => act(() => restart('menu')));
onClick('restart-round', () => act(() => restart('play')));
onClick('overlong', () => act(() => send(OVERLONG_LINE)));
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
