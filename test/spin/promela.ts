import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fs from 'fs-extra';

// Writes an explored graph as Promela, in which `s` is the node, and asks SPIN with its own weak fairness.

/**
 * Each fair event is a process, and one more sends anything or nothing. A timer or a fair promise may also be
 * cancelled, so its process only watches: if it can move for ever, it goes to a node that excuses the run.
 */
function modelOf({ nodes }, fair, conditions) {
  const numbers = new Map(nodes.map(({ key }, at) => [key, at]));
  const [crashed, excused] = [nodes.length, nodes.length + 1];
  const watched = [...new Set(nodes.flatMap(({ waiting }) => waiting))].filter(
    (id) => id.startsWith('xstate.after') || fair.includes(id),
  );
  const marks = (ids) => watched.map((id, at) => `; kept${at} = ${Number(ids.includes(id))}`).join('');
  const moves = new Map([['others', nodes.map((node, at) => `s == ${at}${marks(node.waiting)}`)]]);
  moves.get('others').push(`s >= ${crashed}`);
  for (const [at, { next, edges }] of nodes.entries())
    for (const [index, to] of edges.entries()) {
      const [verb, what, type] = next[index];
      const isFair = fair.includes(verb === 'to' ? type : verb === 'send' && what) && (!to || to.isTaken);
      const sender = isFair ? next[index].join() : 'others';
      const isOver = to?.snapshot.status !== 'active';
      const move = `s == ${at}; s = ${to ? numbers.get(to.key) : crashed}${marks(isOver ? [] : to.untouched)}`;
      moves.set(sender, [...(moves.get(sender) ?? []), move]);
    }
  for (const [at, id] of watched.entries()) moves.set(id, [`kept${at}; s = ${excused}${marks([])}`]);
  return [
    'short s = 0;',
    ...watched.map((_, at) => `bit kept${at};`),
    ...conditions.map(
      ({ isTrue }, at) =>
        `hidden byte c${at}[${excused + 1}] = {${[...nodes.map((node) => Number(isTrue(node))), 0, 1]}};`,
    ),
    ...[...moves.values()].map(
      (all, at) =>
        `active proctype p${at}() { do\n${all.map((move) => `:: d_step { ${move} }\n`).join('')}od }`,
    ),
  ].join('\n');
}

/** Whether each claim holds. A claim is a pair of conditions, of which the first is null for a plain `eventually`. */
export function spinVerdicts(explored, fair, claims) {
  const conditions = [...new Set(claims.flat().filter(Boolean))];
  const at = (condition) => `(c${conditions.indexOf(condition)}[s] == 1)`;
  const formulas = claims.map(
    ([p, q], n) => `ltl claim${n} { ${p ? `[] (${at(p)} -> <> ${at(q)})` : `<> ${at(q)}`} }`,
  );
  const cwd = fs.mkdtempSync(join(tmpdir(), 'hangman-spin-'));
  const run = (command, args) => execFileSync(command, args.split(' '), { cwd, encoding: 'utf8' });
  try {
    fs.writeFileSync(
      join(cwd, 'model.pml'),
      [modelOf(explored, fair, conditions), ...formulas, ''].join('\n'),
    );
    run('spin', '-a model.pml');
    run('gcc', '-w -DNOREDUCE -DNFAIR=8 -o pan pan.c');
    return claims.map((_, n) => {
      const report = run('./pan', `-a -f -n -w16 -m100000 -N claim${n}`);
      if (/too small|VECTORSZ/.test(report)) throw new Error(report);
      return /errors: (\d+)/.exec(report)[1] === '0';
    });
  } finally {
    fs.removeSync(cwd);
  }
}
