import { keyOf } from '../entry.js';
import { groupBy } from '../group-by.js';
import { ProblemError } from '../problem.js';
import { excerpt, normal, printable } from '../text.js';
import { withoutBadPar } from './shape.js';
import type { StoredRound } from './stored.js';

const VERSION = 1;

export interface RecordPart<Round> {
  readonly player: string | null;
  /**
   * The ids that pupil pages gave this pupil. They show that files from two pages belong to the same pupil.
   */
  readonly owners?: readonly string[];
  readonly rounds: readonly Round[];
}

export interface RecordText<Round> extends RecordPart<Round> {
  /** The same rounds by pupil, since a file may be several records joined. There is at least one part. */
  readonly parts: readonly RecordPart<Round>[];
  /** The numbers of the lines that were skipped. */
  readonly damaged: readonly number[];
  readonly hasFormatLine: boolean;
}

export function recordHeader(player: string | null, owner?: string): string {
  const lines = [
    `format: hangman-record ${VERSION}`,
    player && `player: ${player}`,
    owner && `owner: ${owner}`,
  ];
  return lines.map((line) => (line ? `# ${line}\n` : '')).join('');
}

export const recordLine = (round: StoredRound): string => `${JSON.stringify(round)}\n`;

function parsed(line: string): unknown {
  try {
    return withoutBadPar(JSON.parse(line));
  } catch {
    return null;
  }
}

/** Names that differ in case, or in how an accent is stored, are one player. */
export const playerKey = (player: string | null): string => keyOf(normal(player ?? ''));

/**
 * Yields each line with its number. If a record was joined to one with no final newline, its header is split
 * off.
 */
function* linesOf(text: string): Generator<[string, number]> {
  for (const [at, line] of text.split(/\r\n?|\n/).entries())
    for (const piece of line.split(/(?=# format: hangman-record \d+$)/)) yield [piece.trim(), at + 1];
}

/** Whether a format line names a record's format. Throws for a newer release's. */
function isOurFormat(format: string): boolean {
  const [, version] = /^hangman-record (\d+)/.exec(format) ?? [];
  if (version && Number(version) > VERSION)
    throw new ProblemError({ code: 'newer-format', facts: { version: excerpt(version) } });
  return version !== undefined;
}

/** The lines under one header. */
interface Section<Round> {
  player: string | null;
  owner?: string;
  hasFormatLine: boolean;
  readonly rounds: Round[];
}

const newSection = <Round>(): Section<Round> => ({ player: null, hasFormatLine: false, rounds: [] });

const latestOf = <Round extends StoredRound>(lines: readonly Round[]): Round[] => [
  ...new Map(lines.map((round) => [round.id, round])).values(),
];

/** The sections of one name are one pupil's, unless they name several owners. */
function byOwner<Round>(namesakes: readonly Section<Round>[]): (readonly Section<Round>[])[] {
  const owners = new Set(namesakes.flatMap(({ owner }) => owner || []));
  return owners.size > 1 ? [...groupBy(namesakes, ({ owner }) => owner ?? '').values()] : [namesakes];
}

function partsOf<Round extends StoredRound>(sections: readonly Section<Round>[]): RecordPart<Round>[] {
  return [...groupBy(sections, ({ player }) => playerKey(player)).values()].flatMap(byOwner).map((own) => ({
    player: own[0]?.player ?? null,
    owners: own.flatMap(({ owner }) => owner || []),
    rounds: latestOf(own.flatMap(({ rounds }) => rounds)),
  }));
}

/** Reads a record. If a round has several lines, the last one wins. Throws for a newer release's format. */
export function parseRecord<Round extends StoredRound>(
  text: string,
  isRound: (value: unknown) => value is Round,
): RecordText<Round> {
  let section = newSection<Round>();
  const sections = [section];
  const damaged: number[] = [];
  for (const [line, number] of linesOf(text)) {
    const [, key, value = ''] = /^#\s*(format|player|owner):\s*(.*)/.exec(line) ?? [];
    const isFormat = key === 'format' && isOurFormat(value);
    if (
      isFormat
        ? section.hasFormatLine || section.rounds.length > 0
        : key === 'player' && section.player !== null
    ) {
      section = newSection();
      sections.push(section);
    }
    section.hasFormatLine ||= isFormat;
    if (key === 'player') section.player = printable(value);
    if (key === 'owner') section.owner = printable(value);
    if (line === '' || line.startsWith('#')) continue;
    const round = parsed(line);
    if (isRound(round)) section.rounds.push(round);
    else damaged.push(number);
  }
  return {
    player: sections.findLast(({ player }) => player !== null)?.player ?? null,
    rounds: latestOf(sections.flatMap(({ rounds }) => rounds)),
    parts: partsOf(sections),
    damaged,
    hasFormatLine: sections.some(({ hasFormatLine }) => hasFormatLine),
  };
}
