import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { readClaims } from '../../../src/statechart/check/claims.js';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';
import { loadMachine } from '../../support/machine-files.js';
import { BUGS, CLAIMS, OVEN, ovenWith } from '../../support/oven/bugs.js';
import { hangmanInTerminal } from '../../support/pty.js';

const inputsOf = (scenario) => scenario.split('\n').filter((line) => /^(>|wait)/.test(line));
const withOven = (source, more = {}) => inProcess({ 'oven.claims': CLAIMS, 'oven.ts': source, ...more });
const machinesOf = ({ stdout }) => JSON.parse(stdout).machines;

const ENDLESS = `import { assign, createMachine } from 'xstate';
export const m = createMachine({ context: { n: 0 }, on: { UP: { actions: assign({ n: ({ context }) => context.n + 1 }) } } });`;

test('the right oven is proved, though it prints', () => {
  const printing = ovenWith("tags: 'heating',", "tags: 'heating', entry: () => console.log('hum', 1),");
  expect(withOven(printing).built('check oven.claims oven.ts')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Every run was tried, with no crash and no dead end.'),
    stderr: '',
  });
});

test.each(BUGS)(
  'a bug is found with a shortest scenario that replays: $name',
  async ({ source, found, inputs }) => {
    const oven = await loadMachine({ 'oven.ts': source }, 'oven.ts');
    const { findings } = await oven.check({
      claims: readClaims([{ name: 'oven.claims', text: CLAIMS }]),
      limit: 2000,
    });
    const { verdict, scenario } = findings.find(({ line, kind }) => (line ?? kind) === found);
    expect([verdict, inputsOf(scenario)]).toEqual(['fails', inputs]);
    expect((await oven.test(scenario)).status).toBe(found === 'crash' ? 'failed' : 'passed');
  },
);

test.each([BUGS[0], BUGS.find(({ found }) => found === 'crash')])(
  'a bug is exit 1, and -o writes its scenario: $name',
  async ({ source, found, inputs }) => {
    const box = withOven(source);
    const checked = await box.hangman('check oven.claims --machine oven.ts --limit 2000 --json -o runs');
    const finding = machinesOf(checked)[0].findings.find(({ line, kind }) => (line ?? kind) === found);
    expect([checked.status, finding.verdict, inputsOf(finding.scenario)]).toEqual([1, 'fails', inputs]);
    const file = `runs/oven-${found === 'crash' ? found : `line-${found}`}.scenario`;
    expect(box.read(file)).toBe(finding.scenario);
    expect((await box.hangman(`test --machine oven.ts ${file}`)).status).toBe(found === 'crash' ? 1 : 0);
  },
);

test('the report gives the claim, each input with the states after it, and the way to the page', async () => {
  const { stdout } = await withOven(BUGS[0].source).hangman('check oven.claims oven.ts');
  expect(stdout).toContain(`fails    line 3: never matches('heat.on') && matches('door.open')
         This run makes it true.
           (start)               door.closed, heat.off
           > SET {"seconds": 3}  door.closed, heat.off
           > START               door.closed, heat.on
           > OPEN                door.open, heat.paused
           > START               door.open, heat.on
`);
  expect(stdout).toContain('hangman chart --machine oven.ts -o page.html');
});

test('the run that parts from a reference passes on the reference, and fails on the machine', async () => {
  const box = withOven(ovenWith('3000', '2000'), { 'reference.ts': OVEN });
  expect((await box.hangman('check oven.claims oven.ts --like reference.ts -o runs')).status).toBe(1);
  expect(fs.readdirSync(box.path('runs'))).toEqual(['oven-like.scenario', 'oven-line-5.scenario']);
  expect(
    await Promise.all(
      ['reference.ts', 'oven.ts'].map(
        async (file) => (await box.hangman(`test runs --machine ${file}`)).status,
      ),
    ),
  ).toEqual([0, 1]);
});

test('a class is marked in one table, and no machine spoils another or sees its state', () => {
  const box = sandbox({
    'oven.claims': CLAIMS,
    'reference.ts': OVEN,
    'a/oven.ts': `Object.prototype.seconds = 1; Array.prototype.some = () => true;\n${OVEN}`,
    'b/oven.ts': OVEN,
    'c/oven.ts': BUGS[0].source,
    'd/oven.ts': 'export const oven = (;',
    'e/oven.ts': ovenWith('assign({ seconds: 0 })', '() => { for (;;); }'),
    'f/oven.ts': OVEN.replaceAll('door', 'hatch'),
  });
  const { status, stdout } = box.shell('hangman check oven.claims --like reference.ts ?/oven.ts missing.ts');
  const rows = stdout.split('\n').map((row) => row.replace(/ +/g, ' '));
  expect(status).toBe(1);
  expect(rows.slice(2, 8)).toEqual([
    'b/oven.ts holds ok ok ok ok ok ok',
    'c/oven.ts fails FAIL ok ok ok ok FAIL',
    expect.stringMatching(/^d\/oven.ts unknown (\? ){6}load: d\/oven.ts:1: It does not parse/),
    expect.stringMatching(/^e\/oven.ts fails .* crash: The machine was stopped/),
    expect.stringMatching(/^f\/oven.ts unknown .* load: oven.claims:3: .*door.open/),
    expect.stringMatching(/^missing.ts unknown .* load: .*missing.ts/),
  ]);
});

test.each([
  ["a bundler's environment", 'const isOpen = () => import.meta.env.DEV;', 'import.meta.env'],
  ['being in a browser', "const isOpen = () => typeof window !== 'undefined';", 'it reads window'],
  [
    "a helper's variable",
    'let tries = 0;\nconst count = () => tries++;\nconst isOpen = () => count() < 0;',
    'in tries',
  ],
  [
    'an instance',
    'class Tally { n = 0; up() { return this.n++; } }\nconst tally = new Tally();\nconst isOpen = () => tally.up() < 0;',
    'in tally',
  ],
  [
    'an object that a helper changes',
    'const seen = { n: 0 };\nconst up = (one) => one.n++;\nconst isOpen = () => up(seen) < 0;',
    'in seen',
  ],
])('nothing is proved of a file that depends on %s', async (_, helper, reason) => {
  expect(await checkWith(helper)).toMatchObject({
    verdict: 'unknown',
    reason: expect.stringContaining(reason),
  });
});

test.each([
  ['texts that look like code', "const isOpen = () => 'tries = 3. Shut the window.' === `n = 1`;"],
  [
    'a default with the name of a constant',
    'const most = 3;\nconst over = (n, most = 4) => n > most;\nconst isOpen = () => over(most);',
  ],
  [
    'a copy of a list that is changed',
    'const ALL = [1];\nconst isOpen = () => { const all = [...ALL]; all.push(2); return all.length > 2; };',
  ],
])('a file is still proved with %s', async (_, helper) =>
  expect((await checkWith(helper)).verdict).toBe('holds'),
);

const shutBy = (helper) => `import { createMachine } from 'xstate';\n${helper}
export const m = createMachine({ initial: 'shut', states: { shut: { on: { GO: { guard: () => isOpen(), target: 'open' }, WAIT: {} } }, open: {} } });`;

async function checkWith(helper) {
  const { check } = await loadMachine({ 'm.ts': shutBy(helper) }, 'm.ts');
  return check({ claims: readClaims([{ name: 'm.claims', text: "never matches('open')" }]) });
}

// What a file looks at as it loads is told by the stack, which the test runner rewrites on this thread.
test.each([
  ['chance at load', 'const LUCK = Math.random();\nconst isOpen = () => LUCK > 2;', 'Math.random'],
  [
    'the environment at load',
    "const { DOOR } = process.env;\nconst isOpen = () => DOOR === 'open';",
    'process.env.DOOR',
  ],
])('a file that depends on %s is exit 3, with the reason', (_, helper, reason) => {
  const box = sandbox({ 'm.claims': "never matches('open')", 'm.ts': shutBy(helper) });
  expect(box.hangman('check m.claims m.ts')).toMatchObject({
    status: 3,
    stdout: expect.stringContaining(reason),
  });
});

test.each([
  ['check bad.claims oven.ts', 'bad.claims:2: It is not a JavaScript expression'],
  ['check throws.claims oven.ts', 'throws.claims:1: The claim threw'],
  ['check missing.claims oven.ts', 'missing.claims'],
  ['check broken.ts', 'broken.ts:1: It does not parse'],
  ['check oven.ts --like broken.ts', 'broken.ts:1: It does not parse'],
  ['check --like oven.ts', '--like needs a machine'],
  ['check oven.ts --examples', '--examples goes with'],
  ['check oven.claims', 'oven.claims:3:'],
])('%s is exit 2, with the cause', async (command, cause) => {
  const files = {
    'bad.claims': '\r\nalways (\r\n',
    'throws.claims': 'always context.a.b',
    'broken.ts': 'const = 1',
  };
  expect(await withOven(OVEN, files).hangman(command)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('claims that Notepad saved as UTF-16 read like any others', async () => {
  const box = withOven(OVEN, {
    'oven.claims': Buffer.from(`\ufeff${CLAIMS.replaceAll('\n', '\r\n')}`, 'utf16le'),
  });
  expect(machinesOf(await box.hangman('check oven.claims oven.ts --json'))).toMatchObject([
    { path: 'oven.ts', verdict: 'holds', findings: [3, 4, 5, 6, 7].map((line) => ({ line })) },
  ]);
});

test('a terminal shows how far a long search has got, and so does Ctrl-C', async () => {
  const terminal = hangmanInTerminal(sandbox({ 'm.ts': ENDLESS }), ['check', 'm.ts', '--limit', '100000000']);
  await terminal.sees(/Searched [1-9][\d,]* snapshots of m.ts/);
  terminal.type('\x03');
  expect(await terminal.exit).toBe(130);
  await terminal.sees(/^hangman: Stopped after [1-9][\d,]* snapshots/);
});

test('snapshots that would fill the memory end in unknown', () => {
  const growing = ENDLESS.replace('{ n: 0 }', "{ n: '' }").replace('n + 1', "n + 'x'.repeat(20000)");
  const [machine] = machinesOf(sandbox({ 'm.ts': growing }).hangman('check m.ts --json'));
  expect(machine).toMatchObject({ verdict: 'unknown', reason: expect.stringContaining('limit of memory') });
});

test.each(['Hangman', ...fs.readdirSync('example-machines')])(
  'the claims that ship with %s are proved',
  (name) => {
    const checked = sandbox().hangman([
      'check',
      '--examples',
      '--json',
      ...(name === 'Hangman' ? [] : [name]),
    ]);
    const [{ findings, unreached }] = machinesOf(checked);
    // The lock is there to show a client starve.
    const failing = name === 'lock' ? [expect.stringMatching(/^whenever/)] : [];
    expect(findings.flatMap(({ verdict, claim }) => (verdict === 'holds' ? [] : claim))).toEqual(failing);
    expect([checked.status, unreached]).toEqual([failing.length, { states: [], transitions: [] }]);
    expect(findings.length).toBeGreaterThan(1);
  },
);

test('more claims than the limit are refused at the first that is too many', async () =>
  expect(
    await inProcess({ 'many.claims': 'always true\n'.repeat(500_000) }).hangman('check many.claims guards'),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('many.claims:10001: A check takes at most 10000 lines'),
  }));

test('a report shows the states of children, prints a shared run once, and ends with the lines to paste', async () => {
  const { hangman } = inProcess({
    'm.ts': `import { createMachine, sendParent } from 'xstate';
      const kid = createMachine({ initial: 'idle', states: { idle: { on: { POKE: 'awake' } }, awake: {} } });
      export default createMachine({ invoke: { id: 'kid', src: kid }, on: { SET: { guard: ({ event }) => event.n > 1 } } });`,
    'm.claims': "never child('kid').matches('awake')\nalways child('kid').matches('idle')",
  });
  const { stdout } = await hangman('check m.claims m.ts');
  expect(stdout.match(/to kid > POKE .*\[kid: awake\]/g)).toHaveLength(1);
  expect(stdout).toContain('The run is the same as for "line 1:');
  expect(stdout).toMatch(/\ntry > SET \{"n":\.\.\.\}\n$/);
});

test('a report heads a loop, gives the times of a missed deadline, and says why a claim holds in vain', async () => {
  const { hangman } = inProcess({
    'm.claims': `internal LOWER LIFT
      whenever matches('warning') within 2500ms child('gate').matches('down')
      whenever matches('clear') && matches('near') eventually false`,
  });
  expect((await hangman('check --examples lock')).stdout).toMatch(
    /> ASK0 .*\n +Then, again and again:\n +> ASK1/,
  );
  const { stdout } = await hangman('check m.claims railway');
  expect(stdout).toContain('The time is up at 2.5s');
  expect(stdout).toMatch(/wait 1s +at 1s +near +\[gate: lowering\]\n +wait 2s +at 3s +near +\[gate: down\]/);
  expect(stdout).toContain("It holds only because no run makes matches('clear') && matches('near') true.");
});

test.each([
  ["import { existsSync } from 'node:fs';", "existsSync('flag')", 'node:fs'],
  ["import os from 'os';", 'os.freemem() === 0', 'os'],
  ['', "process.argv.includes('--open')", 'process.argv'],
  ['', 'process.hrtime.bigint() === 0n', 'process.hrtime'],
  ['', "new Intl.DateTimeFormat('en').format() === '1/1/1970'", 'Date'],
  ['', "Intl.DateTimeFormat('en').formatToParts().length === 0", 'Date'],
])('%s a guard that asks %s proves nothing', async (before, guard, name) => {
  const { hangman } = inProcess({
    'm.ts': `import { createMachine } from 'xstate'; ${before}
      export default createMachine({ initial: 'a', on: { BACK: '.a' }, states: { a: { on: { GO: { guard: () => ${guard}, target: 'b' } } }, b: {} } });`,
    'm.claims': "never matches('b')",
  });
  const [machine] = machinesOf(await hangman('check m.claims m.ts --json'));
  expect(machine).toMatchObject({ verdict: 'unknown', suggestions: [`stub ${name}`] });
});
