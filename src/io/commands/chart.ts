import { extname } from 'node:path';
import fs from 'fs-extra';
import { type PlayOptions, UsageError } from '../../app/options.js';
import { movesOn } from '../../app/scenario/subject.js';
import { hangmanMachine } from '../../machines/hangman.js';
import { chartOf } from '../../statechart/chart.js';
import { collapse, graphOf } from '../../statechart/draw/graph.js';
import { toMermaid } from '../../statechart/draw/mermaid.js';
import { checkIsNotBank } from '../files/bank/location.js';
import { fileError } from '../files/file-errors.js';
import { packageFile } from '../files/package-files.js';
import { writeSafely } from '../files/safe-write.js';
import { note, stdout, toJson } from '../terminal/output.js';
import { type BankOptions, bankFileOf, openBank } from './bank-options.js';

type Format = 'mermaid' | 'svg' | 'html' | 'json';

interface ChartOptions extends BankOptions, Pick<PlayOptions, 'lang' | 'art' | 'seed'> {
  format?: Format;
  output?: string;
  collapsed?: boolean;
}

const FORMAT_BY_EXTENSION: Record<string, Format> = {
  '.mmd': 'mermaid',
  '.mermaid': 'mermaid',
  '.svg': 'svg',
  '.html': 'html',
  '.htm': 'html',
  '.json': 'json',
};

/** Layout and bundling were done by the build. */
const built = (name: string): string => fs.readFileSync(packageFile(`dist/${name}`), 'utf8');

async function page(options: ChartOptions): Promise<string> {
  const bank = await openBank(options).read();
  const setup = {
    bank: { ...bank, name: { kind: 'page' }, readOnly: null },
    options: { lang: options.lang, art: options.art, seed: options.seed },
  };
  // With no "<" in it, no word can end the script element.
  const data = toJson(setup).replaceAll('<', '\\u003c');
  return built('play.html').replace(
    '<!--data-->',
    () => `<script type="application/json" id="setup">${data}</script>`,
  );
}

const WRITERS: Record<Format, (options: ChartOptions) => string | Promise<string>> = {
  mermaid: ({ collapsed }) =>
    toMermaid(collapsed ? collapse(graphOf(hangmanMachine, movesOn)) : graphOf(hangmanMachine, movesOn)),
  svg: ({ collapsed }) => built(collapsed ? 'overview.svg' : 'full.svg'),
  json: () => JSON.stringify(chartOf(hangmanMachine), null, 2),
  html: page,
};

/** `hangman chart`. */
export async function chart(options: ChartOptions): Promise<void> {
  const { output } = options;
  const format =
    options.format ?? (output === undefined ? 'mermaid' : FORMAT_BY_EXTENSION[extname(output).toLowerCase()]);
  if (!format)
    throw new UsageError(
      `End the name in ${Object.keys(FORMAT_BY_EXTENSION).join(', ')}, or give --format mermaid, svg, html or json.`,
    );
  if (options.collapsed && !['mermaid', 'svg'].includes(format))
    throw new UsageError('--collapsed goes with mermaid or svg.');
  const text = `${await WRITERS[format](options)}\n`;
  if (output === undefined) {
    stdout().write(text);
    return;
  }
  try {
    checkIsNotBank(output, bankFileOf(options));
    writeSafely(output, text);
  } catch (error) {
    throw fileError('write', output, error);
  }
  note(`Wrote ${output}`);
}
