#!/usr/bin/env node
import { run } from './io/program.js';

process.exitCode = await run(process.argv.slice(2));
