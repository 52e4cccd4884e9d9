import { join } from 'node:path';
import fs from 'fs-extra';
import { CLI, folder, paired, reportRatio, runNode } from './measure.js';

/** Writes a machine in which each state has a guarded arrow to the next, and another to one that is far away. */
function tangle(size: number): string {
  const states = Array.from({ length: size }, (_, at) => {
    const next = `{ guard: ({ event }) => event.n !== ${at}, target: 's${(at + 1) % size}' }`;
    return `s${at}: { on: { NEXT: ${next}, JUMP: 's${(at * 7 + 3) % size}' } }`;
  });
  const file = join(folder, `tangle${size}.ts`);
  fs.writeFileSync(
    file,
    `import { createMachine } from 'xstate';\nexport default createMachine({ initial: 's0', states: { ${states} } });`,
  );
  runNode([CLI, 'path', '--all', '--machine', file, '-o', `${file}.tests`]);
  // With these, every mutant is noticed.
  for (let at = 0; at < size; at++)
    fs.writeFileSync(
      `${file}.tests/stays-${at}.scenario`,
      `${'> NEXT\n'.repeat(at)}> NEXT {"n": ${at}}\nstate s${at}\n`,
    );
  return file;
}

/** How the tools grow with a machine's size. */
export async function size(): Promise<void> {
  const [small, large] = [tangle(30), tangle(300)];
  const commands = {
    'An SVG': (file: string) => ['chart', '--format', 'svg', '--machine', file],
    '`test --mutate`': (file: string) => ['test', '--mutate', '--machine', file, `${file}.tests`],
  };
  for (const [work, argsFor] of Object.entries(commands)) {
    const timeOf = (file: string) => (): number => runNode([CLI, ...argsFor(file)]).ms;
    reportRatio(`${work}, 300 states against 30`, await paired(3, timeOf(large), timeOf(small)), null);
  }
}
