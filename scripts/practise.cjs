// Plays a game with the built command and then saves its code cache, since V8 caches only the functions that have run.
// With PRACTISE=terminal, the pipes pass for a terminal.
if (process.env.PRACTISE === 'terminal') {
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => {} });
  process.stdout.isTTY = true;
}
process.on('exit', require('../dist/cli.cjs').saveCache);
