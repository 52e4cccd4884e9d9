// Plays a game with the built command and then saves its code cache, since V8 caches only the functions that have run.
// With PRACTISE=terminal, the pipes pass for a terminal.
if (process.env.PRACTISE === 'terminal') {
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => {} });
  process.stdout.isTTY = true;
}
const { saveCaches } = require('../dist/cli.cjs');
process.on('exit', () => {
  // A cache holds the flags that it was saved under, and a game starts with the usual ones.
  require('node:v8').setFlagsFromString('--opt');
  saveCaches();
});
