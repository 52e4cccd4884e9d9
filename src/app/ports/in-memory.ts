import { FIRST_DAY } from '../../game/record/daily.js';
import type { Ports } from '../../machines/ports.js';
import { say } from '../../view/problems.js';
import { ownFormat } from '../../words/own-format.js';
import { collect } from '../../words/read.js';
import type { PlayOptions } from '../options.js';
import { type Bank, memoryStore } from './bank.js';
import { createPorts } from './real.js';
import { withRecord } from './record.js';

/** Reads a bank that a program wrote out in our format, so a bad entry is an error and not a skip. */
export function bankFrom(text: string, fault: (line: number, message: string) => Error): Bank {
  const { entries, language, skipped, notes } = collect(ownFormat(text));
  const bad = skipped.find(({ mayBeEntry }) => mayBeEntry);
  if (bad) throw fault(bad.line ?? 1, `"${bad.text}" cannot be an entry: ${say(bad.reason)}.`);
  if (notes[0]) throw fault(text.slice(0, text.search(/language/i)).split('\n').length, say(notes[0]));
  return { name: { kind: 'memory' }, entries, language, readOnly: null };
}

/** The real ports, with no file, no record, and a calendar that stands still. */
export function memoryPorts(bank: Bank, { lang, length }: PlayOptions): Ports {
  const ports = createPorts(memoryStore(bank), { lang, length, isBankGiven: bank.entries.length > 0 });
  return withRecord(ports, null, () => `${FIRST_DAY}T12:00:00+00:00`);
}
