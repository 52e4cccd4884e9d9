import { sentence } from '../../check/wording.js';
import type { Fault, LoadedChart, PlayResult } from '../engine/api.js';

export function textOfFault({ path, line, message }: Fault): string {
  return `${path ? `${path}${line ? `:${line}` : ''}: ` : ''}${sentence(message)}`;
}

/** Says what went wrong, if anything, with a run that should have had `wanted` steps. */
export function faultIn(
  { known, steps, fault, divergedAt, wantedInput }: PlayResult,
  wanted: number,
): Fault | undefined {
  const played = known + steps.length;
  if (wantedInput)
    return { message: 'It needs input to start. Put your own values in the field, and press Start.' };
  if (fault && played === 0) return { ...fault, message: `It cannot start. ${sentence(fault.message)}` };
  if (fault)
    return {
      ...fault,
      message: `The run stops after ${played - 1} of its ${wanted - 1} inputs. ${sentence(fault.message)}`,
    };
  if (divergedAt === undefined) return undefined;
  const from = divergedAt === 0 ? 'the start' : `input ${divergedAt}`;
  return {
    message: `This run could not be repeated, and went another way from ${from}. The machine depends on more than its inputs.`,
  };
}

/** An imported file that never loaded gets a stand-in, but one that an edit has just broken is an error. */
export const newlyBroken = (now: LoadedChart, before: LoadedChart | undefined): Fault | undefined =>
  now.broken.find(({ path }) => before?.broken.every((old) => old.path !== path));
