#!/usr/bin/env node
// Shipped as dist/cli.cjs. It runs the bundle from V8's code cache, since compiling it would be a third of start-up.
const { existsSync, readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/main.cjs`;
// A cache suits only the Node that made it. Any other finds none, and compiles as usual.
const cacheFile = `${__dirname}/${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
const source = `(function (require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
const script = new Script(source, { filename, cachedData });

// The build takes the cache from these after a practice game.
module.exports = { script, cacheFile };
script.runInThisContext()(require, __dirname);
