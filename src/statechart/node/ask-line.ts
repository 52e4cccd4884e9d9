import { createInterface } from 'node:readline';
import { printable } from '../text.js';
import { stderr } from './output.js';

/** Asks until `means` accepts a line. Returns null at the end of input. */
export async function askLine<Value>(
  question: string,
  means: (line: string) => Value | null,
): Promise<Value | null> {
  const prompt = `${printable(question)} `;
  const lines = createInterface({ input: process.stdin, output: stderr(), prompt, terminal: false });
  let value: Value | null = null;
  lines.prompt();
  for await (const line of lines) {
    value = means(line.trim());
    if (value !== null) break;
    lines.prompt();
  }
  lines.close();
  return value;
}
