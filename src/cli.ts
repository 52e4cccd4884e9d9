import { run } from './io/commands/declare/program.js';

run(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
