import { expect, test } from 'vitest';
import { lineScreen } from '../../../src/app/line-screen.js';
import { lookOf } from '../../../src/app/options.js';
import { CUES } from '../../../src/app/scenario/port-lines.js';
import { Script } from '../../../src/app/scenario/script.js';
import { HangmanStage } from '../../../src/app/scenario/stage.js';
import { hangmanSubject } from '../../../src/app/scenario/subject.js';
import { bankOf, portsIn } from '../../../src/app/scenario/surroundings.js';
import { TOURS } from '../../../src/app/scenario/tours.js';
import { bankPorts } from '../../../src/io/files/bank/ports/bank-ports.js';
import { hangmanMachine } from '../../../src/machines/hangman.js';
import { portsFrom } from '../../../src/machines/ports.js';
import { pathOf, statesBelow, transitionsOf } from '../../../src/statechart/model/structure.js';
import { Run } from '../../../src/statechart/scenario/run.js';
import { PathFinder } from '../../../src/statechart/search/paths.js';
import { sandbox } from '../../support/command.js';

const subject = hangmanSubject();

/** The real ports answer, on one bank from start to end. Of a scenario's port lines it heeds only a bare `fail`. */
class Unscripted extends HangmanStage {
  constructor(tour, bank) {
    super(hangmanMachine);
    const failures = new Script();
    for (const name of Object.keys(CUES))
      this.directives[name] = (text) => ({
        kind: 'cue',
        apply: () => name === 'fail' && !text.includes('"') && failures.fail(text),
      });
    this.plug = () => {
      const { ports } = portsIn(tour, bank, this.options);
      const failing = failures.over(ports);
      // A script would answer for the record itself. Any deal starts from a new deck, since the word is the player's luck.
      return portsFrom(async (name, input) => {
        const output = await failing[name](name === 'deal' ? { ...input, deck: this.input.deck } : input);
        return name === 'recall' ? ports.recall(input) : output;
      });
    };
  }
}

async function screensOf(stage, lines) {
  const screens = [];
  await new Run(subject, stage, (turn) => screens.push(lineScreen(turn, lookOf({})))).play(lines);
  return screens.join('\n');
}

test('every way that is found shows, screen for screen, what the real ports would give', async () => {
  const finder = new PathFinder(subject);
  const settings = Object.values(TOURS).flatMap((tour) => tour.banks.map((bank) => [tour, bank]));
  const targets = [
    ...transitionsOf(hangmanMachine).map(({ id }) => id),
    ...statesBelow(hangmanMachine.root).map(pathOf),
  ];
  const impossible = [];
  for (const target of targets) {
    const lines = (await finder.find(target)).scenario.split('\n');
    const shown = await screensOf(subject.stage(hangmanMachine), lines);
    let isPossible = false;
    for (const [tour, bank] of settings)
      isPossible ||= shown === (await screensOf(new Unscripted(tour, bank), lines).catch(() => null));
    if (!isPossible) impossible.push(target);
  }
  expect(impossible).toEqual([]);
}, 180_000);

test("the tours' lists open as files of that text do", async () => {
  const { lists } = TOURS.switching;
  for (const [name, { doubt = null, words }] of Object.entries(lists)) {
    const path = sandbox({ [name]: doubt?.lines.join('\n') ?? words }).path(name);
    const ports = bankPorts(
      () => ({ path, name, savePath: path }),
      { isBankGiven: true },
      () => {},
      () => {},
    );
    expect(await ports.open({ path })).toEqual(doubt);
    expect(await ports.open({ path, way: doubt?.ways[0].way })).toBeNull();
    expect(await ports.list({ from: 0, count: 10 })).toEqual(bankOf(words).entries);
  }
});
