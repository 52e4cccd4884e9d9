#!/usr/bin/env node
// Shipped as dist/cli.cjs. It runs the command's chunks from V8's code cache, since compiling them would be a third of start-up.
const { isAscii } = require('node:buffer');
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

// A cache suits only the Node that made it. Any other finds none, and compiles as usual.
const cacheFileOf = (filename) => `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

/** V8 trusts a cache, and crashes on a damaged one. So it starts with a checksum of the code and of itself. */
const checksumOf = (data, code) => Buffer.from(Uint32Array.of(crc32(data, crc32(code))).buffer);

function readCache(filename, code) {
  if (!existsSync(cacheFileOf(filename))) return undefined;
  const stored = readFileSync(cacheFileOf(filename));
  const data = stored.subarray(4);
  return checksumOf(data, code).equals(stored.subarray(0, 4)) ? data : undefined;
}

const chunks = new Map();

function load(name) {
  if (!name.endsWith('.script')) return require(name);
  if (!chunks.has(name)) {
    const filename = `${__dirname}/${name}`;
    const code = readFileSync(filename);
    const script = new Script(code.toString(isAscii(code) ? 'latin1' : 'utf8'), {
      filename,
      cachedData: readCache(filename, code),
    });
    chunks.set(name, { filename, script, exports: {} });
    script.runInThisContext()(chunks.get(name).exports, load, __dirname);
  }
  return chunks.get(name).exports;
}

// The build calls this after a practice game.
exports.saveCaches = () => {
  for (const { filename, script } of chunks.values()) {
    const data = script.createCachedData();
    writeFileSync(cacheFileOf(filename), Buffer.concat([checksumOf(data, readFileSync(filename)), data]));
  }
};

load('./main.script');
