import { expect, test } from 'vitest';
import { lineScreen } from '../../../src/app/line-screen.js';
import { displayOf } from '../../../src/app/options.js';
import { STUBS } from '../../../src/app/scenario/port-lines.js';
import { PortStubs } from '../../../src/app/scenario/port-stubs.js';
import { HangmanRun } from '../../../src/app/scenario/run.js';
import { hangmanUnderTest } from '../../../src/app/scenario/under-test.js';
import { bankOf, fixturePorts } from '../../../src/app/search/fixture-data.js';
import { FIXTURES } from '../../../src/app/search/fixtures.js';
import { bankPorts } from '../../../src/io/files/bank/ports/bank-ports.js';
import { hangmanMachine } from '../../../src/machines/hangman.js';
import { portsFrom } from '../../../src/machines/ports.js';
import { pathOf, statesBelow, transitionsOf } from '../../../src/statechart/model/structure.js';
import { ScenarioRunner } from '../../../src/statechart/scenario/runner.js';
import { PathFinder } from '../../../src/statechart/search/paths.js';
import { sandbox } from '../../support/command.js';

const underTest = hangmanUnderTest();

/** The real ports answer, on one bank from start to end. Of a scenario's port lines it heeds only a bare `fail`. */
class Unscripted extends HangmanRun {
  constructor(fixture, bank) {
    super(hangmanMachine);
    const failures = new PortStubs();
    for (const name of Object.keys(STUBS))
      this.commands[name] = (text) => ({
        kind: 'stub',
        apply: () => name === 'fail' && !text.includes('"') && failures.fail(text),
      });
    this.plug = () => {
      const { ports } = fixturePorts(fixture, bank, this.options);
      const failing = failures.over(ports);
      // A script would answer for the record itself. Any deal starts from a new deck, since the word is the player's luck.
      return portsFrom(async (name, input) => {
        const output = await failing[name](name === 'deal' ? { ...input, deck: this.input.deck } : input);
        return name === 'recall' ? ports.recall(input) : output;
      });
    };
  }
}

async function screensOf(scenarioRun, lines) {
  const screens = [];
  await new ScenarioRunner(underTest, scenarioRun, (turn) =>
    screens.push(lineScreen(turn, displayOf({}))),
  ).play(lines);
  return screens.join('\n');
}

test('every way that is found shows, screen for screen, what the real ports would give', async () => {
  const finder = new PathFinder(underTest);
  const settings = Object.values(FIXTURES).flatMap((fixture) => fixture.banks.map((bank) => [fixture, bank]));
  const targets = [
    ...transitionsOf(hangmanMachine).map(({ id }) => id),
    ...statesBelow(hangmanMachine.root).map(pathOf),
  ];
  const impossible = [];
  for (const target of targets) {
    const lines = (await finder.find(target)).scenario.split('\n');
    const shown = await screensOf(underTest.createRun(hangmanMachine), lines);
    let isPossible = false;
    for (const [fixture, bank] of settings)
      isPossible ||= shown === (await screensOf(new Unscripted(fixture, bank), lines).catch(() => null));
    if (!isPossible) impossible.push(target);
  }
  expect(impossible).toEqual([]);
}, 180_000);

test("the tours' lists open as files of that text do", async () => {
  const { lists } = FIXTURES.switching;
  for (const [name, { ambiguity = null, words }] of Object.entries(lists)) {
    const path = sandbox({ [name]: ambiguity?.lines.join('\n') ?? words }).path(name);
    const ports = bankPorts(
      () => ({ path, name, savePath: path }),
      { isBankGiven: true },
      () => {},
      () => {},
    );
    expect(await ports.open({ path })).toEqual(ambiguity);
    expect(await ports.open({ path, way: ambiguity?.ways[0].way })).toBeNull();
    expect(await ports.list({ from: 0, count: 10 })).toEqual(bankOf(words).entries);
  }
});
