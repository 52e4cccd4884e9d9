import { BLANK } from '../user-machine/lines.js';
import type { CheckResult, Finding } from './result.js';

const MOST_UNREACHED = 10;

const TITLES = {
  like: 'It does as the reference does',
  crash: 'No input makes it crash',
  'dead-end': 'It never comes to a dead end',
  load: 'It loads',
};

export const titleOf = ({ kind, claim, line }: Finding): string =>
  kind === 'claim' ? `line ${line}: ${claim}` : TITLES[kind];

/** A message may also begin with a name from the user's code, whose case must stay. */
const OUR_FIRST_WORD =
  /^(an?|the|this|that|its?|no|not|every|each|all|one|some|after|at|from|in|on|when|with|there|nothing|only) /;

export const sentence = (text: string): string =>
  text
    .replace(OUR_FIRST_WORD, (word) => word.charAt(0).toUpperCase() + word.slice(1))
    .replace(/(?<![.?!])$/, '.');

export const snapshotsText = (count: number): string =>
  `${count.toLocaleString('en')} snapshot${count === 1 ? '' : 's'}`;

function unreachedLines(what: string, names: readonly string[] = []): string[] {
  const more = names.length > MOST_UNREACHED ? `, and ${names.length - MOST_UNREACHED} more` : '';
  return names.length > 0 ? [`No run ${what}: ${names.slice(0, MOST_UNREACHED).join(', ')}${more}.`] : [];
}

const PURITY = 'guards and actions depend only on the snapshot and the event';

export const assumedIn = (assumptions: readonly string[]): string =>
  `It is assumed that ${[...assumptions, PURITY].join('; that ')}.`;

/** Introduces a result's suggestions. */
export const suggestionsHeading = (lines: readonly string[]): string =>
  `Add to your claims what is true of these lines${lines.some((line) => line.includes(BLANK)) ? `, with a value for each ${BLANK}` : ''}:`;

/** Sentences that say how far a check's verdicts can be trusted, and what it never reached. */
export function conclusionsOf({ findings, reason, assumptions, unreached }: CheckResult): string[] {
  const isSound = findings.every(
    ({ kind, steps }) => kind !== 'dead-end' && steps.every(({ states }) => states),
  );
  return [
    reason === null
      ? `Every run was tried${isSound ? ', with no crash and no dead end' : ''}.`
      : sentence(`Not every run was tried: ${reason}`),
    assumedIn(assumptions),
    ...unreachedLines('enters', unreached?.states),
    ...unreachedLines('takes', unreached?.transitions),
  ];
}
