#!/usr/bin/env node
import { CommandLine } from './commands/command-line.js';
import { addToolCommands } from './commands/declare.js';
import { runProgram } from './commands/program.js';

const program = new CommandLine('statechart').description(
  'Test, search, check and draw any XState 5 machine.',
);
addToolCommands(program);

runProgram(program, process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
