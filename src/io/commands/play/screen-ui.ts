import type { Turn } from '../../../app/session.js';
import { formatWord } from '../../../game/notation.js';
import { failureOf } from '../../../machines/context.js';
import type { Ports } from '../../../machines/ports.js';
import { note, stdout } from '../../../statechart/node/output.js';
import { type DisplayOptions, withDisplaySettings } from '../../../view/display-options.js';
import { noticeLine } from '../../../view/notices.js';
import { practiceSummary } from '../../../view/parts/practice.js';
import { shareText } from '../../../view/share.js';
import { inAscii, type Line, span } from '../../../view/spans.js';
import { sittingLines } from '../../../view/stats.js';
import { lacksUnicode, paint } from '../../terminal/colour.js';
import { openTerminal } from '../../terminal/job-control.js';
import { KEY } from '../../terminal/keyboard.js';
import type { TerminalSetup } from '../../terminal/terminal.js';
import type { Ui, UiSetup } from './ui.js';

/** What stays on the shell's screen: the score, the sitting's words, and a daily result to copy. */
function partingLines({ snapshot: { context } }: Turn, usual: DisplayOptions): Line[] {
  const display = withDisplaySettings(usual, context.settings);
  const { text } = display;
  if (failureOf(context)) return [];
  const { score, sitting, result, notice } = context;
  const { practice } = context.dealing.plan;
  if (notice?.code === 'nothing-due') return [noticeLine(notice, text)];
  if (practice?.rounds) return Object.values(practiceSummary(practice, sitting, display)).flat();
  const share = [...sitting, ...(result ? [result] : [])]
    .map((one) => shareText(one, text))
    .findLast(Boolean);
  return [
    [span(text.screen.score(score))],
    ...sittingLines(sitting, (process.stdout.columns || 80) - 1, text),
    ...(share ? `\n${share}`.split('\n').map((line) => [span(line)]) : []),
  ];
}

/** What a search offers as it is typed: files for another list, and else the bank's entries. */
function suggestions(list: Ports['list']): TerminalSetup['suggest'] {
  return async (prompt, containing, count) => {
    if (prompt === 'switch') return (await import('../../files/bank/nearby.js')).listsNear(containing, count);
    const entries = await list({ from: 0, count, containing });
    return entries.map(({ word, clue }) => ({ value: formatWord(word), name: formatWord(word, clue) }));
  };
}

export function openScreen(setup: UiSetup): Ui {
  const display = { ...setup.display, hasKeys: true };
  const driver = openTerminal({ ...setup, suggest: suggestions(setup.list), display });
  const close = (): void => {
    if (!driver.screen.close()) return;
    for (const text of driver.notes) note(text);
    const turn = setup.latest();
    for (const line of turn ? partingLines(turn, display) : [])
      stdout().write(`${paint(lacksUnicode(process.env) ? inAscii(line) : line)}\n`);
    process.stdin.destroy();
  };
  process.on('exit', close);
  return {
    driver,
    note: (text) => driver.note(text),
    during: (work) => driver.during(work),
    redraw: () => driver.press(KEY.redraw),
    close,
  };
}
