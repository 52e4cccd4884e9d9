#!/usr/bin/env node
// Shipped as dist/cli.cjs. It runs the bundle from V8's code cache, since compiling it would be a third of start-up.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const filename = `${__dirname}/main.script`;
// The build leaves it in ASCII, as one function.
const bundle = readFileSync(filename);
// A cache suits only the Node that made it. Any other finds none, and compiles as usual.
const cacheFile = `${__dirname}/${process.version}-${process.platform}-${process.arch}.cache`;

/** V8 trusts a cache, and crashes on a damaged one. So it starts with a checksum of the bundle and of itself. */
const checksumOf = (data) => Buffer.from(Uint32Array.of(crc32(data, crc32(bundle))).buffer);

function readCache() {
  if (!existsSync(cacheFile)) return undefined;
  const stored = readFileSync(cacheFile);
  const data = stored.subarray(4);
  return checksumOf(data).equals(stored.subarray(0, 4)) ? data : undefined;
}

const script = new Script(bundle.toString('latin1'), { filename, cachedData: readCache() });

// The build calls this after a practice game.
exports.saveCache = () => {
  const data = script.createCachedData();
  writeFileSync(cacheFile, Buffer.concat([checksumOf(data), data]));
};

// A `Script` cannot `import()`, so the build has the bundle call this one.
script.runInThisContext()(require, __dirname, (specifier) => import(specifier));
