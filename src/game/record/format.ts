import { ProblemError } from '../problem.js';
import { excerpt, printable } from '../text.js';
import type { StoredRound } from './stored.js';

const VERSION = 1;

export interface RecordText<Round> {
  readonly player: string | null;
  readonly rounds: readonly Round[];
  /** The numbers of the lines that were skipped. */
  readonly damaged: readonly number[];
  readonly hasFormatLine: boolean;
}

export function recordHeader(player: string | null): string {
  return `# format: hangman-record ${VERSION}\n${player === null ? '' : `# player: ${player}\n`}`;
}

export const recordLine = (round: StoredRound): string => `${JSON.stringify(round)}\n`;

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** Reads a record. Of the lines that one round has, the last stands. Throws for a newer release's format. */
export function parseRecord<Round extends StoredRound>(
  text: string,
  isRound: (value: unknown) => value is Round,
): RecordText<Round> {
  const rounds = new Map<string, Round>();
  const damaged: number[] = [];
  const headers = new Map<string, string>();
  for (const [at, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim();
    const [, key, value = ''] = /^#\s*(format|player):\s*(.*)/.exec(line) ?? [];
    if (key) headers.set(key, printable(value));
    if (line === '' || line.startsWith('#')) continue;
    const round = parsed(line);
    if (!isRound(round)) damaged.push(at + 1);
    else rounds.set(round.id, round);
  }
  const [, version] = /^hangman-record (\d+)/.exec(headers.get('format') ?? '') ?? [];
  if (version && Number(version) > VERSION)
    throw new ProblemError({ code: 'newer-format', facts: { version: excerpt(version) } });
  return {
    player: headers.get('player') ?? null,
    rounds: [...rounds.values()],
    damaged,
    hasFormatLine: version !== undefined,
  };
}
