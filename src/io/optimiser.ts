// V8's optimising compiler takes 8 MB as soon as it first runs, which buys nothing at the pace of a person's keys.

let state: 'on' | 'off' | 'needed' = 'on';

function set(next: typeof state): void {
  if ((state === 'off') !== (next === 'off'))
    process.getBuiltinModule('node:v8').setFlagsFromString(next === 'off' ? '--no-opt' : '--opt');
  state = next;
}

/** Code that is loaded after this cannot use its code cache. */
export function restOptimiser(): void {
  if (state === 'on') set('off');
}

/** For the solver and for large banks. The setting holds for every thread. */
export function needOptimiser(): void {
  set('needed');
}
