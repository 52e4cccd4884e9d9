import { sentence } from '../../statechart/check/wording.js';
import type { Fault, Played } from '../engine/api.js';

export function textOfFault({ path, line, message }: Fault): string {
  // After a place, the message may begin with a name from the code.
  return path ? `${path}${line ? `:${line}` : ''}: ${message.replace(/(?<![.?])$/, '.')}` : sentence(message);
}

/** What is amiss with a run that was to have so many steps, if anything is. */
export function faultIn(
  { known, steps, fault, strayed, wantedInput }: Played,
  wanted: number,
): Fault | undefined {
  const played = known + steps.length;
  if (wantedInput)
    return { message: 'It needs input to start. Put your own values in the field, and press Start.' };
  if (fault && played === 0) return { ...fault, message: `It cannot start: ${fault.message}` };
  if (fault)
    return {
      ...fault,
      message: `The run stops after ${played - 1} of its ${wanted - 1} inputs: ${fault.message}`,
    };
  if (strayed === undefined) return undefined;
  const from = strayed === 0 ? 'the start' : `input ${strayed}`;
  return {
    message: `This run could not be repeated, and went another way from ${from}. The machine depends on more than its inputs.`,
  };
}
