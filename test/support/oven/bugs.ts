import fs from 'fs-extra';

const read = (name) => fs.readFileSync(new URL(name, import.meta.url), 'utf8');

export const OVEN = read('oven.ts');
export const CLAIMS = read('oven.claims');

export function ovenWith(right, wrong) {
  if (OVEN.split(right).length !== 2) throw new Error(`The oven does not have this once: ${right}`);
  return OVEN.replace(right, wrong);
}

const COOK = ['> SET {"seconds": 3}', '> START'];

/** Each with the line of the claim that it breaks, or else the kind of finding, and the shortest run that shows it. */
export const BUGS = [
  {
    name: 'it goes on with the door open',
    source: ovenWith("guard: 'isShut', ", ''),
    found: 3,
    inputs: [...COOK, '> OPEN', '> START'],
  },
  {
    name: 'it counts past zero',
    source: ovenWith('context.seconds - 1', 'context.seconds - 2'),
    found: 4,
    inputs: [...COOK, 'wait 1s', 'wait 1s'],
  },
  {
    name: 'it beeps for ever',
    source: ovenWith(", after: { 3000: 'off' }", ''),
    found: 6,
    inputs: [...COOK, 'wait 1s', 'wait 1s', 'wait 1s'],
  },
  {
    name: 'it keeps the time after a stop in a pause',
    source: ovenWith("actions: 'clearTime', target", 'target'),
    found: 7,
    inputs: [...COOK, '> OPEN', '> STOP'],
  },
  {
    name: 'it stops a timer that it does not have',
    source: ovenWith('assign({ seconds: 0 })', 'assign({ seconds: ({ context }) => context.timer.stop() })'),
    found: 'crash',
    inputs: [...COOK, '> STOP'],
  },
];
