import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { displayOf } from '../../src/app/options.js';
import { LineMode } from '../../src/io/terminal/line-mode.js';
import { Terminal } from '../../src/io/terminal/terminal.js';

function streams() {
  const input = Object.assign(new PassThrough(), { setRawMode: () => {} });
  const output = Object.assign(new PassThrough(), { columns: 80, rows: 24 });
  let written = '';
  output.on('data', (chunk) => {
    written += chunk;
  });
  return { input, output, written: () => written };
}

/** The real terminal driver, Inquirer and key parsing included, on streams in memory. */
export function memoryTerminal(suggest = async () => []) {
  const { input, output, written } = streams();
  const driver = new Terminal({ input, output, suggest, display: displayOf({}) });
  /** Types once the prompt has been waiting, as a person does. */
  const type = async (keys) => {
    for (let turn = 0; turn < 4; turn++) await nextTurn();
    input.write(keys);
  };
  return { driver, type, written };
}

export function memoryLineMode(json) {
  const { input, output, written } = streams();
  return { driver: new LineMode({ input, output, json, display: displayOf({}) }), input, written };
}
